"""Blocks of wool: the bale and the bedroll."""

import palette as p
from canvas import Canvas
from patterns import dappled

CURLS = (".44. 4..3 .11.", "443 3.1 .1.", ".43 4.. 311", "44. ..3 11.")
BEDROLL_TOP = """
    11bbbbbbbbbbbb11
    1bdeeeeeeeeeedb1
    1bdeeedeeeeedcb1
    1bcddddddddccbb1
    10aabbbbbbbbaa01
    3444444444444443
    2333333333333332
    1000000000000001
    1233323332333221
    122d222dd222d221
    12d2d2d22d2d2d21
    1222222222222221
    1233232233223221
    1cddddddddddddc1
    1222222222222221
    0111111111111110
"""
BEDROLL_EDGE = """
    3443444344434443
    2d222d222d222d22
    1111111111111111
    bcbbabcbbabcbbab
"""


def textures() -> dict[str, Canvas]:
    return {
        "wool_block": dappled(p.WOOL, (".33. 3333 .33.", "333 33."), CURLS, 81, 14),
        "bedroll_top": Canvas().stamp(BEDROLL_TOP, p.BLANKET, p.WOOL),
        "bedroll_side": Canvas().stamp(BEDROLL_EDGE * 4, p.BLANKET, p.WOOL),
    }
