"""Paints, which give each texel of a face its colour."""

from collections.abc import Callable
from hashlib import sha256
from typing import NamedTuple

from palette import Colour, Ramp
from sculpt.space import FRONT, Vector, dot


class Texel(NamedTuple):
    """A pixel of a face, counted from its top left, with the face's size and normal, and its place on the model."""

    x: int
    y: int
    width: int
    height: int
    normal: Vector
    place: Vector

    def faces(self, direction: Vector) -> bool:
        return dot(self.normal, direction) > 0.72

    def chance(self, *cell: int) -> float:
        """A number from 0 to 1 that is the same throughout one cell of this face."""
        seed = (*cell, self.width, self.height, *(round(part * 2) for part in self.normal))
        return sha256(repr(seed).encode()).digest()[0] / 256


Paint = Callable[[Texel], Colour]
Pattern = Callable[[Texel], float]


def mottle(texel: Texel) -> float:
    """Soft patches."""
    return (texel.chance((texel.x + texel.y // 2) // 2, texel.y // 2) - 0.5) * 1.7


def grain(texel: Texel) -> float:
    """Broken upright furrows, as of bark or hanging cloth."""
    run = (texel.y + int(texel.chance(texel.x) * 4)) // 4
    return (0.5 if texel.x % 2 else -0.5) + (texel.chance(texel.x, run) - 0.5) * 1.8


def shaded(shades: Ramp, pattern: Pattern = mottle, lift: float = 0) -> Paint:
    """The pattern in shades around the middle of the ramp, lighter towards the sky."""

    def paint(texel: Texel) -> Colour:
        slope = texel.normal[1]
        fall = (0.5 - (texel.y + 0.5) / texel.height) * (1 - abs(slope))
        level = (len(shades) - 1) / 2 + lift + pattern(texel) + 0.6 * slope + 1.2 * fall
        return shades[min(max(round(level), 0), len(shades) - 1)]

    return paint


def layered(lower: Paint, height: float, upper: Paint, ragged: float = 0) -> Paint:
    """One paint below a height and another above it, which drips down by as much as ragged."""
    return lambda texel: (upper if texel.place[1] > height - ragged * texel.chance(texel.x) else lower)(texel)


def inked(symbol: str, main: Ramp, accent: Ramp) -> Colour:
    """A digit picks a shade of the main ramp, and a letter from 'a' one of the accent."""
    return main[int(symbol)] if symbol.isdigit() else accent[ord(symbol) - ord("a")]


def marked(base: Paint, art: str, main: Ramp, accent: Ramp = (), side: Vector = FRONT) -> Paint:
    """Art centred on the faces that look to one side: rows split by whitespace, with '.' for a gap."""
    rows = art.split()

    def paint(texel: Texel) -> Colour:
        x = texel.x - (texel.width - len(rows[0])) // 2
        y = texel.y - (texel.height - len(rows)) // 2
        if texel.faces(side) and 0 <= y < len(rows) and 0 <= x < len(rows[y]) and rows[y][x] != ".":
            return inked(rows[y][x], main, accent)
        return base(texel)

    return paint
