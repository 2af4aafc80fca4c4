"""Trunks and cactus, with the grain running vertically."""

import palette as p
from canvas import Canvas, painted
from patterns import rings, strew

FURROWED = """
    1332043213320432
    1432033213421332
    0432133204321332
    0432123204321232
    0332213104332121
    1332143213332131
    1232043213232043
    2121043221221043
    3213033231320433
    3204133241321332
    3204323240331322
    2104322330432132
    2133321320432132
    1233210321332032
    1322130221321332
    1332142212321432
"""
SCALED = """
    0332143203321001
    0322133202210443
    1221033210011332
    1001032214430332
    0443122103321322
    0332100103321221
    1332044313220221
    1322033212210100
    0221033201001443
    0100132214431332
    1443022103320332
    1332010003320322
    0332144313221221
    0322133212211001
    1100033201000443
    1443032214431322
"""
BIRCH_SCARS = """
    ................
    .1001...........
    ..11.......11...
    ................
    ................
    ........10001...
    .........112....
    1..............1
    ................
    ...101..........
    ................
    ................
    ............1001
    ......11.....12.
"""
CACTUS_TOP = """
    1112211221122111
    1232332332332321
    1353234334323531
    2233323443233322
    2323432332343232
    1332343443432331
    1243234334323421
    2334343554343332
    2333343554343332
    1243234334323421
    1332343443432331
    2323432332343232
    2233323443233322
    1353234334323531
    1232332332332321
    1112211221122111
"""


def birch_bark() -> Canvas:
    grain = ("4 4 4 4 4", "2 2 2", "4. 44 44 .4", "2 2 2 2")
    return strew(Canvas(p.BIRCH_BARK[3]), p.BIRCH_BARK, grain, 41, 15).stamp(BIRCH_SCARS, p.BIRCH_BARK)


def acacia_bark() -> Canvas:
    cracks = ("04 04 13 13 .1 .1", ".13 .04 04. 03. 13.", "3 4 3 3", "1 1 1 1")
    return strew(Canvas(p.ACACIA_BARK[2]), p.ACACIA_BARK, cracks, 42, 17)


def cactus_side() -> Canvas:
    canvas = painted(lambda x, _: p.CACTUS[int("1332"[x % 4])])
    for rib, first in enumerate((1, 5, 2, 6)):
        for top in (first, first + 8):
            canvas.stamp("..4. .45. .431 .3.. 0... 0...", p.CACTUS, at=(rib * 4, top - 1))
    return canvas


def textures() -> dict[str, Canvas]:
    return {
        "oak_log_side": Canvas().stamp(FURROWED, p.OAK_BARK),
        "oak_log_top": rings(p.OAK_WOOD, p.OAK_BARK),
        "birch_log_side": birch_bark(),
        "birch_log_top": rings(p.BIRCH_WOOD, p.BIRCH_BARK[1:]),
        "pine_log_side": Canvas().stamp(SCALED, p.PINE_BARK),
        "pine_log_top": rings(p.PINE_WOOD, p.PINE_BARK),
        "acacia_log_side": acacia_bark(),
        "acacia_log_top": rings(p.ACACIA_WOOD, p.ACACIA_BARK),
        "cactus_side": cactus_side(),
        "cactus_top": Canvas().stamp(CACTUS_TOP, p.CACTUS),
    }
