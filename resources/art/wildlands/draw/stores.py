"""The crate, the barrel and the powder keg."""

import math

import palette as p
from canvas import TILE, Canvas, painted, points
from furniture import TIMBER, boards
from palette import Ramp

CRATE_FRAME = """
    5555455555545554
    4d434434434344d2
    4200000000005532
    420........55432
    420.......554042
    420......5540.42
    420.....5540..32
    320....5540...42
    420...5540....42
    420..5540.....42
    420.5540......42
    3205540.......32
    425540........42
    4554555554555542
    4d434433443434d2
    2111111111111111
"""
HOOP = "2232222322232232 1111111111111111"
WARNING = """
    ....00....
    ...0dd0...
    ...0dc0...
    ..0d00c0..
    ..0d00c0..
    .0dc00cc0.
    .0dccccc0.
    0dcc00ccb0
    0ccccccbb0
    .00000000.
"""
BUNG = ".11. 1541 1421 .11."
POWDER_HOLE = ".000.c 0110b. 01b0.. .00..."


def staves(hoop: Ramp, hoop_tops: tuple[int, ...]) -> Canvas:
    """Upright staves that darken towards both ends, held by hoops."""
    across = boards("2321433143313321", 72)
    canvas = painted(lambda x, y: TIMBER[max(TIMBER.index(across[y, x]) - (y in (0, TILE - 1)), 0)])
    for top in hoop_tops:
        canvas.stamp(HOOP, hoop, at=(0, top))
    return canvas


def head(hoop: Ramp) -> Canvas:
    """The end of a cask: a round lid of boards, sunk within a hoop."""
    canvas = boards("3331533153315333", 73)
    centre = (TILE - 1) / 2
    for x, y in points():
        radius, lit = math.hypot(x - centre, y - centre), x + y < TILE
        if radius > 8.2:
            canvas[x, y] = TIMBER[1 if radius < 9.5 else 0]
        elif radius > 6.6:
            canvas[x, y] = hoop[2 if lit else 1]
        elif radius > 5.6 and lit:
            canvas[x, y] = TIMBER[1]
    return canvas


def crate() -> Canvas:
    backing = boards("2221222122212221", 74)
    return backing.stamp(CRATE_FRAME, TIMBER, p.METAL[::-1])


def textures() -> dict[str, Canvas]:
    return {
        "crate": crate(),
        "barrel_side": staves(p.METAL, (2, 12)),
        "barrel_top": head(p.METAL).stamp(BUNG, TIMBER, at=(8, 8)),
        "keg_side": staves(p.RED_PETAL, (1, 13)).stamp(WARNING, p.COAL, p.YELLOW_PETAL, (3, 3)),
        "keg_top": head(p.RED_PETAL).stamp(POWDER_HOLE, p.COAL, p.STALK, (6, 6)),
    }
