"""Building materials and lights."""

import palette as p
from canvas import TILE, Canvas, painted, points
from palette import with_alpha

PLANKS = """
    3444433344044433
    3332223333133333
    2233333222122112
    0001000000000100
    4404443334444334
    3313333222333333
    2212211233332222
    0000000100000010
    4433444443334044
    2333333223333133
    2221122333222122
    0100000000100000
    4443340444433444
    3222331333332233
    2333221222112222
    0000100000000100
"""
BRICKS = ("4443343b 3332222b 2222111a aabbbaaa", "3433332b 2222221a 1211110a abbaaaba")
STONE_BRICK = """
    4555445554445430
    5333333344333320
    4334433333332320
    4333333233333320
    4333322333443320
    4233333333333220
    3222122222212210
    0000000000000000
"""
LAMP_QUARTER = """
    12333333
    21000000
    300abbbb
    30abcccc
    30bccddd
    30bcddde
    30bcddee
    30bcdeee
"""


def bricks() -> Canvas:
    canvas = Canvas()
    for course, pair in enumerate(("01", "00", "10", "01")):
        for column, kind in enumerate(pair):
            canvas.stamp(BRICKS[int(kind)], p.BRICK, p.MORTAR, (column * 8 + course % 2 * 4, course * 4))
    return canvas


def stone_bricks() -> Canvas:
    return Canvas().stamp(STONE_BRICK, p.STONE).stamp(STONE_BRICK, p.STONE, at=(8, 8))


def lamp() -> Canvas:
    quarter = Canvas().stamp(LAMP_QUARTER, p.OAK_BARK[1:], p.FLAME)
    return painted(lambda x, y: quarter[min(x, TILE - 1 - x), min(y, TILE - 1 - y)])


def torch() -> Canvas:
    return Canvas().stamp("ed dd cb 00 42 32 42 31 31 21", p.OAK_BARK[:2] + p.OAK_WOOD[:3], p.FLAME, (7, 6))


def torch_top() -> Canvas:
    return painted(lambda x, y: p.FLAME[4 if abs(x - 7.5) + abs(y - 7.5) < 8 else 3])


def glass() -> Canvas:
    canvas = Canvas(with_alpha(p.GLASS[0], 40))
    for x, y in points():
        if {x, y} & {0, TILE - 1}:
            canvas[x, y] = with_alpha(p.GLASS[1 if TILE - 1 in (x, y) else 2], 235)
    glint = (with_alpha(p.GLASS[3], 130),)
    canvas.stamp("...0 ..0. .0.. 0...", glint, at=(3, 3))
    return canvas.stamp("..0 .0. 0..", glint, at=(10, 10))


def textures() -> dict[str, Canvas]:
    return {
        "planks": Canvas().stamp(PLANKS, p.OAK_WOOD),
        "bricks": bricks(),
        "stone_bricks": stone_bricks(),
        "lamp": lamp(),
        "torch": torch(),
        "torch_top": torch_top(),
        "glass": glass(),
    }
