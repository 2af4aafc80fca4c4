"""What is found in old mines: beams, rails, cobwebs and the nests of monsters."""

import palette as p
from canvas import TILE, Canvas, painted
from patterns import strew

SLEEPER = "34443443444343 22322232232221"
RAIL = "ec db db dc"
COBWEB = """
    2......3......2.
    .3...22422...3..
    ..422..3..224...
    ..23...3...32...
    ..2.3.242.3.2...
    .2...4.3.4...2..
    .2..2.333.2..2..
    3433433433433432
    .2..2.333.2..2..
    .2...4.3.4...2..
    ..2.3.242.3.2...
    ..23...3...32...
    ..422..3..224...
    .3...22422...3..
    2......3......2.
    .......2.......2
"""
NEST = """
    3432123443213432
    4210012211002421
    321..0321...0321
    210...0431..3210
    320.a..032a4310.
    0431ba.a043210.3
    10432bcb2310..43
    21.0342dcb0..431
    32..b21edc3a4320
    42.a3bcdc243210.
    31.432abb0321..3
    214310.a..0431.4
    34210..43..04323
    4310..4210..0432
    3213343103432121
    1101221001210010
"""
EMBERS = ((3, 2), (12, 11), (13, 4), (2, 9), (6, 14))


def timber() -> Canvas:
    beam = painted(lambda x, y: p.OLD_WOOD[int("2543343243343321"[x])])
    strew(beam, p.OLD_WOOD, ("1 1 1 1 2", "4 4 5 4", "2 2 2", "1. 0. 04 .1 .1"), 91, 9)
    for at in ((3, 2), (11, 2), (3, 12), (11, 12)):
        beam.stamp("32 10", p.RUST, at=at)
    return beam


def rail() -> Canvas:
    canvas = Canvas()
    for top in range(0, TILE, 4):
        canvas.stamp(SLEEPER, p.OAK_BARK, at=(1, top + 1))
        for left in (3, 11):
            canvas.stamp(RAIL, (), p.METAL[:2] + p.IRON_BAR[:3], (left, top))
    return canvas


def gloom_nest() -> Canvas:
    canvas = Canvas().stamp(NEST, p.ROOT, p.EMBER)
    for index, at in enumerate(EMBERS):
        canvas[at] = p.EMBER[2 + index % 2]
    return canvas


def textures() -> dict[str, Canvas]:
    return {"timber": timber(), "rail": rail(), "cobweb": Canvas().stamp(COBWEB, p.SNOW), "gloom_nest": gloom_nest()}
