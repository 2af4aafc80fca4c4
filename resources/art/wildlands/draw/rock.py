"""Stone in its natural forms, and the ores within it."""

import palette as p
from canvas import Canvas, Point, marks
from palette import Ramp
from patterns import banded, dappled, distance, scatter, strew

FACETS = (".3333 33333 .33..", "111. .111", "3333 .333", "333.. 33333")
LEDGES = (".444. 33331 .111.", "443 .11", "44.. 3344 11..", "33 11")
SHALE = ("44433 .1100", "3443. 011..", "433 .11", "..433 3311. 10...")

COBBLES = """
    1045541002221014
    0453333101110453
    0433333204541433
    0433332143332033
    1232221043333202
    0011100143332100
    4541000012221045
    3333104510000433
    3333245335410433
    3332143333332033
    2221043333332122
    0000133333322000
    1454012332221451
    4333200122104332
    3332104540003322
    1221043332101210
"""

NUGGETS = (".32. 3221 2110 .00.", "32. 211 .00", ".332 2211 010.", "32 10", ".3. 221 .10")
SEAMS = ("..32 3221 110.", "322. 1121 .000", ".2. 321 10.", "21 10", "32.. 1221 .010")
ORE_PLACES: tuple[Point, ...] = ((2, 2), (10, 1), (8, 7), (2, 9), (11, 12))
CRYSTALS = """
    ................
    ...4........3...
    ..342......421..
    ..3421.....310..
    ..3321......0...
    ...210..........
    ....0.....4.....
    .........342....
    .......3.3421...
    ......4313321.3.
    ..4...3213211421
    .331...21221021.
    .321....00100.0.
    ..10............
"""


def stone() -> Canvas:
    return dappled(p.STONE, FACETS, LEDGES, 31, 8)


def slate() -> Canvas:
    return dappled(p.SLATE, FACETS, SHALE, 32, 9)


def cobblestone() -> Canvas:
    return Canvas().stamp(COBBLES, p.STONE)


def mossy_cobblestone() -> Canvas:
    """Moss spreads from a few spots, far along the joints and only a little over the stones."""
    canvas = cobblestone()
    spots = scatter(38, 4)
    for x, y, symbol in marks(COBBLES):
        height = int(symbol)
        if min(distance((x, y), spot) for spot in spots) < (4.3 if height < 2 else 2.4):
            canvas[x, y] = p.STONE_MOSS[height]
    return canvas


def gravel() -> Canvas:
    pebbles = (".43. 4332 .220", "43 21", "433 321 .0.", "33. 221")
    canvas = Canvas(p.GRAVEL[1])
    for index, at in enumerate(scatter(33, 32)):
        canvas.stamp(pebbles[index % len(pebbles)], p.GRAVEL if index % 3 else p.PEBBLE, at=at)
    return canvas


def ore(lumps: tuple[str, ...], *minerals: Ramp, turn: int = 0) -> Canvas:
    """Stone set with lumps that take the minerals in turn; turn varies which lump goes where."""
    canvas = stone()
    for index, (left, top) in enumerate(ORE_PLACES):
        lump = lumps[(index + turn) % len(lumps)]
        for x, y, _ in marks(lump):
            canvas[left + x - 1, top + y] = p.STONE[1]
        canvas.stamp(lump, minerals[index % len(minerals)], at=(left, top))
    return canvas


def textures() -> dict[str, Canvas]:
    crags = (".443. 43321 .2100", "43. 321 .00", "000 ..0", "332 100")
    sandstone = banded(p.SANDSTONE, "4332214332321332", "0000111110000000")
    red_rock = banded(p.RED_ROCK, "3322112443221012", "0001111111100000")
    return {
        "bedrock": dappled(p.BEDROCK, ("111. 1111 .11.",), crags, 34, 15),
        "stone": stone(),
        "slate": slate(),
        "cobblestone": cobblestone(),
        "mossy_cobblestone": mossy_cobblestone(),
        "gravel": gravel(),
        "sandstone_top": dappled(p.SANDSTONE, FACETS[::2], ("443 .22", "44", "11"), 35, 7),
        "sandstone_side": strew(sandstone, p.SANDSTONE, ("222", "33", "11 44"), 36, 7),
        "red_rock": strew(red_rock, p.RED_ROCK, ("222", "33", "22"), 37, 9),
        "coal_ore": ore(NUGGETS, p.COAL),
        "copper_ore": ore(SEAMS, p.COPPER, p.COPPER, p.COPPER, p.PATINA),
        "iron_ore": ore(SEAMS, p.IRON, turn=2),
        "gold_ore": ore(NUGGETS, p.GOLD, turn=3),
        "glow_crystal": slate().stamp(CRYSTALS, p.CRYSTAL),
    }
