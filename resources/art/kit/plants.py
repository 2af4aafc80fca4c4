"""Grass, flowers and vines, seen from the side."""

import math

from picture import Picture, shade

from kit.brush import standing
from kit.palette import CREAM, GOLD, GRASS, PETALS, PINE, WOOD

TUFTS = (
    "....5....... .5..4...5... .4..4..4...5 ..4.3.43..4. ..3.33.3.43. ..23232.232.",
    "..5......5. 5.4.....4.. .43.4..43.4 .3233..3233",
    """
    .......5...... ...5...4...... ...4...4...5.. ....4..4..4... 5...4.43..4... .4..3.33.43..5
    .4..3.33.3..4. ..3.3332.3.43. ..33232233.3.. ..2322322232.. ...221221221..
    """,
)
FLOWERS = (
    """
    ...a......... ..aaa........ .aabaa....... ..aaa.....a.. ...a.....aba. ...2......a..
    ...2.4....2.. .4.243..4.2.. .332....3324. ..32.....223.
    """,
    """
    ........c.c.. ........fcf.. .c.c....fff.. .fcf.....f... .fff.....2... ..f......2.4.
    ..2....4.243. ..2.4..332... 4.233...32... 332......2...
    """,
    """
    ....a....... ...eae...... ...eee...... ....e....d.. ...eee..dad. ...e2e...d..
    ....2....2.. .4..2.4..2.4 .33.243.4233 ..3323...32.
    """,
)
TOADSTOOLS = "...33....... ..3432...... .332221..... .211111..32. ...ba...3221 ...cb....ba. ...cb....cb."
VINE = """
    ....1.....1..... ..341.....1..... .3421.....143... .22.1.....1243.. .....1...1..22.. .....143.1......
    .....12431...... .....1.221...... ....1..341...... ....1.3421...... ..341.22..1..... .3421.....1.....
    .22.1.....143... ....143...1243.. ....1232..1.22.. ....1.....1.....
"""
VINE_END = """
    ....1.....1..... ..341.....1..... .3421.....143... .22.1.....1243.. .....1....1.22.. .....143.343....
    .....1243.2..... .....1.22....... ...341.......... ..3421.......... ..22.1.......... ....dad.........
    .....d..........
"""


def tuft(variant: int) -> Picture:
    return standing(TUFTS[variant], GRASS)


def flowers(variant: int) -> Picture:
    return standing(FLOWERS[variant], GRASS, PETALS)


def toadstools() -> Picture:
    return standing(TOADSTOOLS, GOLD, CREAM).outline(shade(WOOD, 0))


def vine(end: bool = False) -> Picture:
    return Picture().stamp(VINE_END if end else VINE, GRASS, PETALS)


def fronds() -> Picture:
    """A fan of dark leaves for the foreground, 48 by 32 pixels, which grows from the middle of the bottom edge."""
    picture = Picture(48, 32)
    leaves = (
        (-12, 30, 1), (20, 28, 1), (-42, 28, 2), (48, 27, 1), (-70, 22, 2), (74, 22, 2), (-20, 19, 3), (28, 17, 3),
    )
    for degrees, length, level in leaves:
        leaf = Picture(48, 32)
        sine, cosine = math.sin(math.radians(degrees)), math.cos(math.radians(degrees))
        for x, y in leaf.places():
            along = ((x - 23.5) * sine + (32 - y) * cosine) / length
            if 0 < along < 1:
                across = (x - 23.5) * cosine - (32 - y) * sine - 6 * sine * along * (along - 0.6)
                if abs(across) < 3.8 * math.sin(math.pi * along**1.3):
                    leaf.put(x, y, shade(PINE, level + (across < 0)))
        picture.paste(leaf.outline(shade(PINE, 0)))
    return picture
