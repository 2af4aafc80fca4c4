"""The blocks at which things are made: the workbench and the kiln."""

import palette as p
from built import bricks
from canvas import TILE, Canvas
from furniture import TIMBER, boards
from patterns import rings

BENCH_SIDE = """
    5555455555545555
    4344433443443344
    2222222222222222
    0000000000000000
    4310000000000431
    4311111111111431
    4311111111111431
    3311111111111421
    4311111111111431
    4211111111111331
    4311111111111431
    4311111111111431
    4355554555555431
    3322222222222431
    4300000000000421
    2100000000000210
"""
HAMMER = "dddc cbba .4.. .4.. .3.. .3.."
TONGS = "d.c d.c .c. c.b c.b c.b"
SAW = """
    ......dddd554.
    dddddddccc5.3.
    ccccccccbb433.
    b.b.b.b.b.....
"""
MALLET = "......ccb 11111.cba 00000.cba ......baa"
CORNER_PLATE = "dc cb"
KILN_MOUTH = """
    ....455554....
    ..4543003443..
    .454000000342.
    .430000000032.
    .5300a00a0032.
    .420ab0aba042.
    .53abcabcba31.
    .42bcdcddcb42.
    .53cdeedecb31.
    .42bcdddcca21.
"""
KILN_FOOT = "5554455545554455 3332133313332133"
KILN_CAP = "5545554555545554 2221222122221222"
FLUE = """
    ..455554..
    .45333342.
    4530000332
    5300000042
    530a00a042
    530abba042
    530bdcb042
    4330bb0432
    .33444432.
    ..222211..
"""


def workbench_top() -> Canvas:
    canvas = boards("5333253332533331", 71)
    canvas.stamp("5 " * TILE, TIMBER).stamp("1 " * TILE, TIMBER, at=(TILE - 1, 0))
    for corner in ((0, 0), (14, 0), (0, 14), (14, 14)):
        canvas.stamp(CORNER_PLATE, (), p.METAL, corner)
    canvas.stamp(SAW, p.BLANKET[:1] * 3 + p.BLANKET[:3], p.IRON_BAR, (2, 3))
    return canvas.stamp(MALLET, p.OAK_BARK, p.METAL[1:], (3, 9))


def workbench_side() -> Canvas:
    canvas = Canvas().stamp(BENCH_SIDE, p.OAK_BARK[:2] + p.OAK_WOOD[:1] + p.OAK_WOOD[2:])
    return canvas.stamp(HAMMER, p.OAK_WOOD, p.IRON_BAR, (4, 5)).stamp(TONGS, (), p.IRON_BAR, (9, 5))


def kiln_side() -> Canvas:
    return bricks().stamp(KILN_CAP, p.STONE).stamp(KILN_FOOT, p.STONE, at=(0, TILE - 2))


def kiln_top() -> Canvas:
    dome = rings(p.BRICK, p.STONE[1:])
    return dome.stamp(FLUE, p.COAL[:1] + p.STONE[:5], p.MAPLE_LEAVES[:1] + p.FLAME, (3, 3))


def textures() -> dict[str, Canvas]:
    fire = p.MAPLE_LEAVES[1:2] + p.FLAME[:2] + p.FLAME[3:]
    return {
        "workbench_top": workbench_top(),
        "workbench_side": workbench_side(),
        "kiln_front": kiln_side().stamp(KILN_MOUTH, p.COAL[:1] + p.STONE[:5], fire, (1, 4)),
        "kiln_side": kiln_side(),
        "kiln_top": kiln_top(),
    }
