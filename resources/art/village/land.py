"""Draw the ground out of doors: grass, paths, water, and what is laid over them."""

import math

import terrain
from picture import Picture, noise, shade
from terrain import Sides, cover

from kit.brush import painted, recoloured
from kit.palette import EARTH, GRASS, PETALS, ROAD, WOOD
from village.palette import COBBLE, FALLOW, LAWN, POND, THICKET

BLADES = "3.3 .3."
TUFT = "..4.. 4.3.4 3.3.3 .111."
SPRIGS = (
    ((BLADES, 2, 3), ("1.1 .1.", 10, 11)),
    (("1.1 .1.", 3, 9), ("33", 11, 4), ("3", 7, 14)),
    (),
    ((TUFT, 2, 3), (TUFT, 9, 9)),
    ((".33.33. 3443443 .33133. ..343.. ..131..", 5, 6),),
    ((terrain.DAISY, 3, 8), (terrain.DAISY, 10, 3)),
    (("b 1", 4, 3), ("b 1", 11, 7), (".b. bcb .b. .0.", 5, 9)),
    ((terrain.ROSE, 9, 8), (TUFT, 2, 2), ("a 1", 4, 11)),
)
# Each cobble's corner in its tile, and its shape.
LARGE, SMALL = ".3443. 343332 333322 233221 .1111.", ".343. 34332 33221 .111."
COBBLES = ((0, 0, LARGE), (6, 1, SMALL), (11, 0, SMALL), (3, 5, LARGE), (9, 5, SMALL), (14, 4, SMALL),
           (0, 11, SMALL), (5, 11, LARGE), (11, 10, SMALL))
NEIGHBOURS = ((0, 0), (0, -1), (0, 1), (-1, 0), (1, 0))


def grass(variant: int = 0, ramp: str = LAWN) -> Picture:
    tile = Picture(colour=shade(ramp, 2))
    for art, x, y in SPRIGS[variant]:
        tile.stamp(art, ramp, PETALS, x, y)
    return tile


def path(variant: int = 0) -> Picture:
    tile = Picture().stamp(terrain.SAND, ROAD) if variant != 1 else Picture(colour=shade(ROAD, 2))
    if variant == 1:
        tile.stamp("333. ..33", ROAD, "", 3, 9).stamp("1", ROAD, "", 11, 4)
    if variant == 2:
        tile.stamp(".55. 5441 .00.", ROAD, "", 3, 4).stamp("54. 410", ROAD, "", 10, 11)
    return tile


def water(frame: int | None = None) -> Picture:
    """Still, or a frame of ripples."""
    return Picture(colour=shade(POND, 2)) if frame is None else recoloured(terrain.water(frame), terrain.WATER, POND)


def worn(corners: Sides, earth: Picture, ramp: str, depth: float = 0) -> Picture:
    """Grass that hangs over bare earth and shades it. The greater the depth, the less is bare."""
    tile = grass(1)
    for x, y in tile.places():
        here, above, below, left, right = (cover(corners, x + dx, y + dy, 0.26) > depth for dx, dy in NEIGHBOURS)
        if here:
            tile.put(x, y, earth.get(x, y) if above and left and right else shade(ramp, 1))
        elif below or above or left or right:
            tile.put(x, y, shade(LAWN, 0 if below else 3 if above else 1))
    return tile


def flooded(tile: Picture, corners: Sides) -> Picture:
    """Water over some corners of a tile, with a bank of earth on the far side and shallows all round."""

    def wet(x: int, y: int) -> bool:
        return cover(corners, x, y, 0.05) > 0

    for x, y in tile.places():
        level = cover(corners, x, y, 0.05)
        if level <= 0:
            if any(wet(x + dx, y + dy) for dx, dy in NEIGHBOURS):
                tile.put(x, y, shade(LAWN, 0))
            elif level > -0.14:
                tile.put(x, y, shade(LAWN, 4 if wet(x, y - 2) else 3))
        elif not wet(x, y - 3):
            tile.put(x, y, shade(EARTH, 2 if not wet(x, y - 1) else 4 + (noise(x // 2, y, 4) < 0.5)))
        elif not wet(x, y - 5):
            tile.put(x, y, shade(POND, 1))
        else:
            tile.put(x, y, shade(POND, 4 if level < 0.09 else 3 if level < 0.32 else 2))
    return tile


def fallow() -> Picture:
    tile = painted(lambda x, y: shade(FALLOW, 2 + (noise(x // 3, y, 3) < 0.1) - (noise(x // 2, y, 9) < 0.07)))
    return tile.stamp("4.4 .3. .1.", FALLOW, "", 3, 4).stamp("43 11", FALLOW, "", 11, 11)


def thicket(corners: Sides, variant: int = 0) -> Picture:
    """Darker grass with an edge of blades, to lay over the lawn."""
    dark = grass(variant, THICKET)

    def colour(x: int, y: int) -> str:
        return dark.get(x, y) if cover(corners, x, y + (0, 2, 1, -1)[x % 4], 0.3) > 0 else ""

    return painted(colour)


def cobbles(corners: Sides) -> Picture:
    """Whole stones, to lay over a path. Those that cross a tile's edge are drawn on both sides of it."""
    tile = Picture()
    for left, top, art in COBBLES:
        for x in (left, left - 16):
            if cover(corners, x + 2, top + 2, 0) > 0.3 * math.sin(left + 2 * top):
                tile.stamp(art, COBBLE, "", x, top)
    return tile


def adopted(picture: Picture) -> Picture:
    """One of the blank template's pictures, in the village's colours."""
    leaf = f"{GRASS} {shade(LAWN, 4)} {shade(GRASS, 5)}".split()
    greens = " ".join(leaf[n] for n in (0, 1, 1, 2, 2, 3, 4, 7))
    old = (terrain.TIMBER, terrain.WATER, terrain.PETALS, terrain.LEAF)
    return recoloured(picture, " ".join(old), " ".join((WOOD, POND, PETALS, greens)))
