"""Grass-topped earth seen from the side: blob tiles, slopes, and the wall behind caves."""

import math
from collections.abc import Callable

from picture import Picture, shade

from kit.brush import blend, painted
from kit.materials import clod, relief
from kit.palette import EARTH, GOLD, GRASS, STONE

# A tile's mask has a bit for each neighbour that is ground, clockwise from the top as in a Wang id.
NEIGHBOURS = ((0, -1), (1, -1), (1, 0), (1, 1), (0, 1), (-1, 1), (-1, 0), (-1, -1))
SURROUNDED = 255

# How far the turf hangs, and how far the rock is worn back, along a tile's edge.
TURF = (6, 7, 6, 5, 5, 6, 7, 8, 7, 5, 6, 7, 6, 5, 4, 5)
WEAR = (0, 0, 0, 0, 1, 1, 0, 0, 0, 0, 0, 1, 1, 1, 0, 0)
FAR = 99.0

BURIED = (
    (".3332. 344321 333221 .2211.", STONE, 5, 6),
    ("32....... 21....... ......... ......332 ......221", STONE, 3, 5),
    (".43..... 4321.... .21..... .....32. .....21.", GOLD, 4, 5),
    ("..3333.. .322223. 32.33.23 32.32.23 32...32. .3222...", STONE, 4, 5),
)


def turf(x: int, depth: float) -> str:
    """The grass at a depth under the surface, or the shadow that it casts, or nothing below that."""
    reach = TURF[x % 16]
    if depth >= reach:
        return shade(EARTH, 1) if depth < reach + 1 else ""
    if depth < 1:
        return shade(GRASS, 5)
    if depth < 2 + (x % 16 in (1, 2, 6, 7, 11, 12)):
        return shade(GRASS, 4)
    return shade(GRASS, 1 if depth >= reach - 1 else 2 if depth >= reach - 2 else 3)


def earth(x: int, y: int, distance: Callable[[float, float], float]) -> str:
    """Lumps that are bright near the air, and sink into a plain dark further in."""
    index, dx, dy, _ = clod(x, y)
    light, reach = relief(x, y), distance(x + dx, y + dy)
    if reach < 7:
        return shade(EARTH, (3, 4, 5, 6)[light + 2])
    if reach < 13:
        return shade(EARTH, (2, 4, 4, 5)[light + 2])
    return blend(shade(EARTH, 2), shade(EARTH, 3), 0 if light == -2 else (0.8, 0.4)[index % 2])


def blob(mask: int) -> Picture:
    air = [offset for bit, offset in enumerate(NEIGHBOURS) if not mask >> bit & 1]
    north, east, south, west = (offset in air for offset in NEIGHBOURS[::2])

    def distance(x: float, y: float) -> float:
        gaps = ((max(16 * i - x - 1, x - 16 * i - 16, 0), max(16 * j - y - 1, y - 16 * j - 16, 0)) for i, j in air)
        return min((math.hypot(*gap) for gap in gaps), default=FAR)

    def inside(x: int, y: int) -> bool:
        if (x // 16, y // 16) in air:
            return False
        across = min(x if west else FAR, 15 - x if east else FAR)
        if north and y < 7:
            return across + y >= 2
        below = 15 - y if south else FAR
        return across >= WEAR[y % 16] and below >= WEAR[x % 16] and across + below >= 4

    def grass(x: int, y: int) -> str:
        if north:
            return turf(x, y)
        # At the foot of a wall, the grass of the floor beside it runs a little way in.
        inset = min(x if (-1, -1) in air and not west else FAR, 15 - x if (1, -1) in air and not east else FAR)
        return turf(x, y) if inset + abs(y - 2) * 0.6 < 3.5 else ""

    def colour(x: int, y: int) -> str:
        if not inside(x, y):
            return ""
        green = grass(x, y)
        if inside(x - 1, y) and inside(x + 1, y) and inside(x, y + 1):
            return green or earth(x, y, distance)
        return shade(GRASS, 1 if y < 3 else 0) if green in GRASS.split() else shade(EARTH, 0)

    return painted(colour)


def buried(variant: int) -> Picture:
    """Inner fill with stones, gold or a fossil in it."""
    art, ramp, left, top = BURIED[variant]
    dimmed = " ".join(shade(ramp, level - 1) for level in range(5)) if ramp == STONE else ramp
    return blob(SURROUNDED).paste(Picture().stamp(art, dimmed, "", left, top).outline(shade(EARTH, 1)))


def slope(left: int, right: int) -> Picture:
    """Ground whose surface runs between two heights, in pixels down from the tile's top. They may lie above it."""

    def depth(x: float, y: float) -> float:
        return y + 0.5 - left - (right - left) * (x + 0.5) / 16

    def colour(x: int, y: int) -> str:
        return "" if depth(x, y) < 0 else turf(x, math.floor(depth(x, y))) or earth(x, y, depth)

    return painted(colour)


def back_wall(stony: bool = False) -> Picture:
    wall = painted(lambda x, y: shade(EARTH, relief(x + 5, y + 3) > -2))
    return wall.stamp(".222. 22221 .111.", EARTH, "", 2, 3).stamp("222 221", EARTH, "", 10, 10) if stony else wall
