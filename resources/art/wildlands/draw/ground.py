"""Soil, sand, turf, snow, ice and water."""

import palette as p
from canvas import Canvas, translucent
from palette import Ramp
from patterns import dappled, strew

PATCHES = (".33. 3333 .33.", "111 .11", "333 33.", ".33 333 3..", "11. .11")
STREAKS = (".3333 333..", "1111", "333.. .3333", ".111 11..", "33333")
BLADES = ("4.. 4.4 3.3 .11", ".4 43 31", "3.3 3.3 .1.", "4. 43 13")
CUSHIONS = (".43 332 .11", "43 11", "33. .11", ".4. 333 1.1")
CLODS = ("43 11", "33. .11", ".43 331 .10", "4", "10")
RIPPLES = (".44. 3113", "33. .11", "4", "433 .11", "1")

# Rows of a turf's overhang; 'a' and 'b' are the shadow that it casts on the soil.
GRASS_FRINGE = """
    3343233433234332
    2332223322233223
    2212122211222122
    11a01211a0121a11
    a0ba011abaa10ba0
    ba.ba0a....0a..a
    .....a.....a....
"""
SNOW_FRINGE = """
    4443444444344444
    3333334333333433
    2322233322223332
    1210122210012221
    010a0110aaa0110a
    aaabaaaab.baaaab
"""


def dirt() -> Canvas:
    return dappled(p.DIRT, PATCHES, CLODS, 3, 12)


def fringed(fringe: str, shades: Ramp) -> Canvas:
    return dirt().stamp(fringe, shades, p.DIRT)


def sand(shades: Ramp, seed: int) -> Canvas:
    return dappled(shades, ("333. .333", ".33 33.", "333"), RIPPLES, seed, 10)


def ice() -> Canvas:
    sheen = ("...33 ..333 .333. 333.. 33...", "..11 .11. 11..", "..3 .33 33.")
    return dappled(p.ICE, sheen, ("..4 .4. 3..", ".4 3.", "...3 ..4. .4.. 3..."), 8, 4)


def water() -> Canvas:
    crests = (".344. 3...3", "3443 .11.", "33... ..333", "343")
    return translucent(dappled(p.WATER, STREAKS, crests, 14, 5), 185)


def textures() -> dict[str, Canvas]:
    tiles = {
        "dirt": dirt(),
        "mud": dappled(p.MUD, STREAKS, (".43. 1..1 .11.", "34 .1", "1001", "33"), 5, 8),
        "clay": dappled(p.CLAY, STREAKS, ("343 .11", "33"), 6, 5),
        "sand": sand(p.SAND, 7),
        "red_sand": sand(p.RED_SAND, 9),
        "snow": strew(Canvas(p.SNOW[3]), p.SNOW, (".444. 4...2 .222.", "44. .22", "4", "222 .1."), 10, 12),
        "snow_side": fringed(SNOW_FRINGE, p.SNOW),
        "ice": ice(),
        "water": water(),
    }
    for name, shades, details, seed in (
        ("grass", p.GRASS, BLADES, 21),
        ("dry_grass", p.DRY_GRASS, BLADES, 22),
        ("lush_grass", p.LUSH_GRASS, BLADES, 23),
        ("moss", p.MOSS, CUSHIONS, 24),
    ):
        tiles[f"{name}_top"] = dappled(shades, (".33. 3333 .33.", "333 33."), details, seed, 11)
        tiles[f"{name}_side"] = fringed(GRASS_FRINGE, shades)
    return tiles
