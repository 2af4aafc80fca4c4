"""A rectangle of pixels, most often a square, whose edges wrap, so that whatever is drawn on it tiles."""

from collections.abc import Callable, Iterator
from itertools import product
from pathlib import Path

from PIL import Image

from palette import CLEAR, Colour, Ramp, with_alpha

TILE = 16

Point = tuple[int, int]


def points(size: int = TILE) -> Iterator[Point]:
    """Every position of a square, row by row."""
    return ((x, y) for y, x in product(range(size), repeat=2))


def marks(art: str) -> Iterator[tuple[int, int, str]]:
    """The position and symbol of each mark in art: rows split by whitespace, with '.' for a gap."""
    for y, row in enumerate(art.split()):
        yield from ((x, y, symbol) for x, symbol in enumerate(row) if symbol != ".")


class Canvas:
    def __init__(self, fill: Colour = CLEAR, size: int = TILE, height: int | None = None) -> None:
        self.size = size
        self.height = height or size
        self._pixels = {(x, y): fill for y in range(self.height) for x in range(size)}

    def __getitem__(self, at: Point) -> Colour:
        return self._pixels[at[0] % self.size, at[1] % self.height]

    def __setitem__(self, at: Point, colour: Colour) -> None:
        self._pixels[at[0] % self.size, at[1] % self.height] = colour

    def stamp(self, art: str, main: Ramp, accent: Ramp = (), at: Point = (0, 0)) -> "Canvas":
        """Draw art whose digits pick shades of the main ramp, and letters from 'a' those of the accent."""
        for x, y, symbol in marks(art):
            colour = main[int(symbol)] if symbol.isdigit() else accent[ord(symbol) - ord("a")]
            self[at[0] + x, at[1] + y] = colour
        return self

    def save(self, path: Path) -> None:
        """Write a PNG. Clear pixels take the mean visible colour, so filtering leaves no dark fringe."""
        visible = [colour for colour in self._pixels.values() if colour[3]]
        red, green, blue, _ = (sum(channel) // len(visible) for channel in zip(*visible))
        image = Image.new("RGBA", (self.size, self.height))
        for point, colour in self._pixels.items():
            image.putpixel(point, colour if colour[3] else (red, green, blue, 0))
        image.save(path, optimize=True)


def painted(colour_at: Callable[[int, int], Colour], size: int = TILE) -> Canvas:
    canvas = Canvas(size=size)
    for x, y in points(size):
        canvas[x, y] = colour_at(x, y)
    return canvas


def sprite(art: str, main: Ramp, accent: Ramp = ()) -> Canvas:
    """A tile holding art that stands on its bottom edge."""
    return Canvas().stamp(art, main, accent, (0, TILE - len(art.split())))


def centred(art: str, main: Ramp, accent: Ramp = ()) -> Canvas:
    """A tile holding art in its middle."""
    rows = art.split()
    return Canvas().stamp(art, main, accent, ((TILE - len(rows[0])) // 2, (TILE - len(rows)) // 2))


def translucent(canvas: Canvas, alpha: int) -> Canvas:
    return painted(lambda x, y: with_alpha(canvas[x, y], alpha), canvas.size)
