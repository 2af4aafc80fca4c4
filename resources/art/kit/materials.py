"""Seamless 16-pixel surfaces, for both the side view's tiles and the voxel blocks."""

import math
from functools import cache

from picture import Picture

from kit.palette import GRASS, ICE, STONE, WOOD

CLOD_CENTRES = ((2, 2.5), (8, 1), (13, 4), (6.5, 6.5), (0.5, 9), (11, 10), (5, 12.5), (14, 14.5))

BRICKS = """
    4555554145555551 4444443154444431 4443443144444331 3333332133333321
    1111111111111111 4441455555414444 3331544444314333 3321444344314333
    3321444444313332 2221333333213222 1111111111111111 4444444145555541
    4333333154444431 4332333144443431 3222222133333321 1111111111111111
"""
MOSS = """
    ..3443.......34. .233322......221 ..2212........1. ...1............
    ..........344... 3........23332.. 2.........221..2 ..........21....
    ................ ....34.......... ...23433........ ...123322.....3.
    ....1221.....232 .....1........1. ................ ...33...........
"""
BLOCK = """
    0111111111111110 1555555555555541 1544444444444321 1544444444444321
    1544222222224321 1544233333354321 1544233443354321 1544234543254321
    1544234432254321 1544233222354321 1544233333354321 1544455555554321
    1544444444444321 1433333333333321 1322222222222221 0000000000000000
"""
ICE_BLOCK = """
    4555555555555554 5444444444444432 5433344333333221 5333443343333221
    5334433433332221 4344334333322221 4443343333222221 4433433332222321
    4334333322223221 4333333222232221 4333332222322321 4333322222223221
    3333222222232221 3322222222222211 3222222222222111 1111111111111110
"""
LADDER = """
    .0430......0430. .04300000000430. .04255555554320. .04233333332320.
    .04300000000430. .0430......0430. .0330......0420. .0430......0430.
"""


@cache
def clod(x: int, y: int) -> tuple[int, float, float, bool]:
    """The lump of earth that a pixel is part of: its index, the way to its centre, and whether this is its edge."""
    offsets = [((cx - x + 8) % 16 - 8, (cy - y + 8) % 16 - 8) for cx, cy in CLOD_CENTRES]
    near, second = sorted(range(len(offsets)), key=lambda n: math.hypot(*offsets[n]))[:2]
    return near, *offsets[near], math.hypot(*offsets[second]) - math.hypot(*offsets[near]) < 0.9


def relief(x: int, y: int) -> int:
    """The light on a lump of earth: -2 in a crack, -1 on its underside, 1 on its top, and else 0."""
    _, dx, dy, crack = clod(x % 16, y % 16)
    if crack:
        return -2
    if clod(x % 16, (y - 1) % 16)[3] and dy > 0 and dx > -1.5:
        return 1
    return -1 if clod(x % 16, (y + 1) % 16)[3] and dy < 0 else 0


def bricks() -> Picture:
    return Picture().stamp(BRICKS, STONE)


def mossy_bricks() -> Picture:
    return bricks().stamp(MOSS, GRASS)


def carved_block() -> Picture:
    return Picture().stamp(BLOCK, STONE)


def ice() -> Picture:
    return Picture().stamp(ICE_BLOCK, ICE)


def ladder() -> Picture:
    return Picture().stamp(LADDER * 2, WOOD)
