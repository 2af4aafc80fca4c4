"""Draw the floors. All variants of one material agree along their borders, so they join in any order."""

import math
from collections.abc import Callable

from inks import BASALT, CLINKER, MOSS, PAVING, SHALE, SLATE
from picture import Picture, noise, shade

Material = Callable[[int], Picture]
Slab = tuple[int, int, int, int]

VARIANTS = 8
SPRIGS = ("3.3 .3.", "3.. .3. .3.", ".33. 3223", "1.1 .1.", "..3 3.3 .3.", ".333. 32233 .111.")
CHIPS = ("33. .11", "333.. ..333", "11.. ..11", ".33 311", "3", "3333. .1111")
FLAGS: tuple[tuple[Slab, ...], ...] = (
    ((0, 0, 16, 16),),
    ((0, 0, 16, 8), (0, 8, 16, 8)),
    ((0, 0, 9, 16), (9, 0, 7, 16)),
    ((0, 0, 16, 9), (0, 9, 7, 7), (7, 9, 9, 7)),
)


def strewn(ramp: str, marks: tuple[str, ...], variant: int) -> Picture:
    tile = Picture(colour=shade(ramp, 2))
    for n in range((0, 1, 1, 2, 2, 2, 3, 3)[variant]):
        mark = marks[int(noise(n, variant, 1) * len(marks))]
        tile.stamp(mark, ramp, "", int(noise(n, variant, 2) * 12), (n * 5 + variant * 7) % 14)
    return tile


def laid(ramp: str, slabs: tuple[Slab, ...], variant: int) -> Picture:
    """Slabs with a joint on the right and below, worn corners and a lit top."""
    tile = Picture(colour=shade(ramp, 1))
    for n, (left, top, width, height) in enumerate(slabs):
        level = 2 if left < 0 or left + width > 16 else 2 + (noise(n, variant, 4) < 0.4)
        tile.fill(left, top, width - 1, height - 1, shade(ramp, level))
        tile.fill(left + 1, top, width - 4, 1, shade(ramp, level + 1))
        for x, y in ((left, top), (left + width - 2, top + height - 2)):
            tile.put(x, y, shade(ramp, 1))
    if variant > 5:
        tile.stamp(("1... .11. ...1 ...1", "..1 .1. 11.")[variant % 2], ramp, "", 3, 2)
    return tile


def moss(variant: int) -> Picture:
    return strewn(MOSS, SPRIGS, variant)


def flagstones(variant: int) -> Picture:
    tile = laid(PAVING, FLAGS[variant % len(FLAGS)], variant)
    return tile.stamp("....2 ...32 ..332 23322", MOSS, "", 11, 12) if variant in (4, 7) else tile


def slate(variant: int) -> Picture:
    return strewn(SLATE, CHIPS, variant)


def cut_shale(variant: int) -> Picture:
    return laid(SHALE, ((0, 0, 16, 8), (-8, 8, 16, 8), (8, 8, 16, 8)), variant)


def basalt(variant: int) -> Picture:
    """The tops of columns: one in the middle of the tile, and a quarter of one at each corner."""
    tile = Picture()
    middle = (6.5 + 3 * noise(variant, 0, 6), 6.5 + 3 * noise(variant, 1, 6))
    for x, y in tile.places():
        corners = sorted(math.hypot(x - across, y - down) for across in (0, 16) for down in (0, 16))
        inner = math.hypot(x - middle[0], y - middle[1]) + 1
        near, far = sorted((corners[0], corners[1], inner))[:2]
        worn = variant < 4 and noise(x // 3, y // 3, variant) < 0.55
        level = (2 if worn else 1.4) if far - near < 0.9 else 3 if near == inner and variant % 3 == 2 else 2
        tile.put(x, y, shade(BASALT, level))
    return tile


def plates(variant: int) -> Picture:
    tile = laid(CLINKER, FLAGS[variant in (3, 5)], variant % 6)
    for x, y in ((2, 2), (12, 2), (2, 11), (12, 11)):
        tile.stamp("4 1", CLINKER, "", x, y)
    return tile.stamp("1111111 4444444 ....... " * 2, CLINKER, "", 4, 5) if variant == 7 else tile
