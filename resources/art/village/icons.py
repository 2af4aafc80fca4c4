"""The icons of the HUD."""

import math

from picture import Picture, shade

from kit.brush import painted, standing
from kit.palette import CREAM, GOLD, GRASS, INK, WOOD
from village.brush import ball
from village.crops import TURNIP_SKIN

SEEDS = """
    .44444444443. .32323232322. .44444444443. .5jjjjjjjjj3. .4jeejjjeej3. .4jdeejeedj3. .4jjcdddcjj3.
    .4jjjjcjjjj3. .4jjjjcjjjj3. .4jj22122jj3. .4j2211111j3. .44444444433. .33333333332.
"""
TURNIP = """
    ...45..54... .4.4443443.4 .44.3433.443 ..332322332. ....2222.... ..ffggfffe.. .fgggfffffe.
    fggffffffeee dfdfdffcfebb ddddddccccbb .cddddcccba. ..bccccbba.. ....bcba.... .....ba.....
"""


def seeds() -> Picture:
    return standing(SEEDS, WOOD, f"{GRASS} {CREAM}", margin=1).outline(INK)


def turnip() -> Picture:
    return standing(TURNIP, GRASS, TURNIP_SKIN, margin=1).outline(INK)


def sun() -> Picture:
    picture = Picture()
    for x, y in ((7, 1), (7, 13), (1, 7), (13, 7), (2, 2), (12, 2), (2, 12), (12, 12)):
        picture.stamp("32 21", GOLD, "", x, y)
    return ball(picture, 8, 8, 4.4, 4.4, GOLD, 3).outline(shade(GOLD, 0))


def moon() -> Picture:
    disc = ball(Picture(), 8, 8, 6.6, 6.6, CREAM, 2)
    crescent = painted(lambda x, y: disc.get(x, y) if math.hypot(x - 11, y - 4.5) > 5.2 else "")
    return crescent.stamp(".3. 343 .3.", GOLD, "", 11, 3).stamp("1. .. .1", CREAM, "", 4, 8).outline(INK)
