"""Trees, bushes and rocks, lit from the top left."""

import math
from collections.abc import Sequence

from picture import Picture, noise, shade

from kit.palette import GRASS, INK, PETALS, PINE, STONE, WOOD

# A round mass of leaves: its centre, its radius, and its shade in the middle.
Clump = tuple[float, float, float, float]

SPRIGS = (".###. ##### ####. .#.#.", ".##.. ####. ##### #.##.", "..##. .#### ##### .##.#")

BOULDER = """
    .......45554.......... .....4555555443....... ....455555544433...... ...45555444443322.....
    ...44544444433222..... ..4444444433322221.... ..44344433322222211... .4433333322222221543..
    .433333322222221554432 .333233222222211443322 3333222222122111333221 3de2222221221111322211
    dcd22222111111dd222111 .cc1111111111dccd1111.
"""
ROCK = """
    ....45554..... ..455555443... .45554444332.. .544444433222. 4443443322221. 43333332222211
    33332222221211 de3222221211d1 ccd22111111dcc .cc11111111cc.
"""


def crown(picture: Picture, clumps: Sequence[Clump], ramp: str) -> Picture:
    """Clumps from back to front, each made of sprigs of which the lighter overlap the darker."""
    for cx, cy, radius, brightness in clumps:
        sprigs = []
        for x, y in picture.places():
            dx, dy = (x + 0.5 - cx) / radius, (y + 0.5 - cy) / radius
            if math.hypot(dx, dy) < 1 - 0.8 / radius:
                picture.put(x, y, shade(ramp, max(1, brightness - 1.4)))
            if (x + y // 2 % 2 * 2) % 3 == 0 and y % 2 == 0 and math.hypot(dx, dy) < 1 - 1.4 / radius:
                sprigs.append((brightness - 0.8 * dx - 1.7 * dy + 0.7 * (noise(x, y, 1) - 0.5), x, y))
        for level, x, y in sorted(sprigs):
            art = SPRIGS[int(noise(x, y, 2) * len(SPRIGS))]
            picture.stamp(art.replace("#", "0"), shade(ramp, max(1, level)), "", x - 2, y - 2)
    return picture


def trunk(width: int, height: int, top: int, girth: float) -> Picture:
    """A trunk that flares into roots at the bottom of the picture."""
    picture = Picture(width, height)
    for x, y in picture.places():
        half = girth + 3.2 * math.exp((y - height + 1) / 2.2)
        across = (x + 0.5 - width / 2 - 0.8 * math.sin((height - y) / 6)) / half
        if y >= top and abs(across) < 1:
            shaded = y < top + (height - top) * 0.55 + 2 * across
            picture.put(x, y, shade(WOOD, max(1, 2.2 - 1.2 * across - shaded - 0.8 * (noise(x, y // 4, 3) < 0.25))))
    return picture.outline(shade(WOOD, 0))


def tree(ramp: str) -> Picture:
    """32 by 40 pixels."""
    clumps = (
        (16, 23, 7, 1.6), (8, 21, 6.5, 2.4), (24, 21, 6.5, 1.9), (23, 13, 7, 2.7), (9, 13, 7, 3.3),
        (16, 9, 7.5, 3.8), (15, 18, 6, 3),
    )
    return trunk(32, 40, 24, 2.2).paste(crown(Picture(32, 40), clumps, ramp).outline(shade(ramp, 0)))


def big_tree(ramp: str) -> Picture:
    """64 by 80 pixels."""
    clumps = (
        (32, 42, 11, 1.3), (15, 42, 10, 2), (49, 42, 10, 1.6), (53, 31, 9, 2.2), (11, 31, 9, 2.9),
        (44, 20, 12, 2.9), (20, 19, 12, 3.5), (32, 13, 11, 3.9), (40, 33, 10, 2.5), (24, 32, 10.5, 3.1),
    )
    return trunk(64, 80, 42, 3.8).paste(crown(Picture(64, 80), clumps, ramp).outline(shade(ramp, 0)))


def pine() -> Picture:
    """32 by 48 pixels."""
    boughs = Picture(32, 48)
    for top, height, reach in ((22, 19, 13.5), (15, 17, 11.5), (8, 15, 9), (1, 13, 6.5)):
        for x, y in boughs.places():
            across, down = (x - 15.5) / reach, (y - top + 1) / height
            hem = 1.03 - 0.16 * across**2 - 0.12 * (abs(x - 15.5) % 4 > 2)
            if abs(across) < min(1, down * 1.15) and down < hem:
                boughs.put(x, y, shade(PINE, max(1, 1.2 + 2.6 * down - 1.5 * across - top / 28 + 0.3 * (x % 2))))
            elif abs(across) < 0.9 and hem <= down < hem + 0.16 and boughs.get(x, y):
                boughs.put(x, y, shade(PINE, 1))
    return trunk(32, 48, 36, 1.4).paste(boughs.outline(shade(PINE, 0)))


def bush(berries: bool = False) -> Picture:
    picture = crown(Picture(), ((5.5, 11.5, 4, 2.6), (10.5, 11.5, 4, 2.1), (8, 8.5, 5, 3.3)), GRASS)
    for x, y in ((4, 10), (8, 6), (10, 11)) if berries else ():
        picture.stamp("dc cf", GRASS, PETALS, x, y)
    return picture.outline(shade(GRASS, 0))


def hedge() -> Picture:
    """A flowering bush of 32 by 16 pixels, cut off by the ground."""
    picture = crown(Picture(32), ((25, 13, 6, 2.6), (7, 13, 6, 3), (19, 10, 7, 3), (13, 9, 7, 3.5)), GRASS)
    for x, y in ((5, 10), (11, 5), (16, 10), (21, 6), (25, 11)):
        picture.stamp(".d. dad .d.", GRASS, PETALS, x, y)
    return picture.outline(shade(GRASS, 0))


def rock(margin: int = 1) -> Picture:
    return Picture().stamp(ROCK, STONE, GRASS, 1, 6 - margin).outline(INK)


def boulder() -> Picture:
    """24 by 16 pixels."""
    return Picture(24).stamp(BOULDER, STONE, GRASS, 1, 1).outline(INK)
