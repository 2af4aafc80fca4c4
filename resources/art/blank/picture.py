"""A small canvas for pixel art. Colours are RRGGBB, as in paint.py, and "" is clear."""

import struct
import zlib
from collections.abc import Iterator

from paint import chunk


def noise(x: int, y: int, seed: int = 0) -> float:
    """A number from 0 up to 1 that is always the same for one place."""
    value = (x * 374761393 + y * 668265263 + seed * 2246822519) & 0xFFFFFFFF
    value = ((value ^ value >> 13) * 1274126177) & 0xFFFFFFFF
    return (value ^ value >> 16) / 2**32


def shade(ramp: str, level: float) -> str:
    """The nearest shade of a ramp, counted from its darkest."""
    shades = ramp.split()
    return shades[max(0, min(len(shades) - 1, round(level)))]


class Picture:
    def __init__(self, width: int = 16, height: int = 16, colour: str = "") -> None:
        self.width = width
        self.height = height
        self.pixels = dict.fromkeys(self.places(), colour)

    def places(self) -> Iterator[tuple[int, int]]:
        return ((x, y) for y in range(self.height) for x in range(self.width))

    def get(self, x: int, y: int) -> str:
        return self.pixels.get((x, y), "")

    def put(self, x: int, y: int, colour: str) -> None:
        if colour and (x, y) in self.pixels:
            self.pixels[x, y] = colour

    def fill(self, left: int, top: int, width: int, height: int, colour: str) -> None:
        for y in range(top, top + height):
            for x in range(left, left + width):
                self.put(x, y, colour)

    def stamp(self, art: str, main: str, accent: str = "", left: int = 0, top: int = 0) -> "Picture":
        """Draw art whose words are rows: digits pick from the main ramp, letters from the accent, and '.' is clear."""
        shades = {".": "", **dict(zip("0123456789", main.split())), **dict(zip("abcdefghij", accent.split()))}
        for y, row in enumerate(art.split()):
            for x, symbol in enumerate(row):
                self.put(left + x, top + y, shades[symbol])
        return self

    def paste(self, other: "Picture", left: int = 0, top: int = 0) -> "Picture":
        for (x, y), colour in other.pixels.items():
            self.put(left + x, top + y, colour)
        return self

    def outline(self, colour: str) -> "Picture":
        """Colour each clear pixel that lies beside a drawn one."""
        drawn = {place for place, pixel in self.pixels.items() if pixel}
        for x, y in self.places():
            if (x, y) not in drawn and drawn & {(x - 1, y), (x + 1, y), (x, y - 1), (x, y + 1)}:
                self.put(x, y, colour)
        return self

    def png(self) -> bytes:
        """An RGBA image. Clear pixels are as dark as an outline, so filtering leaves no halo."""
        rows = b"".join(
            bytes.fromhex("00" + "".join(f"{c}ff" if (c := self.get(x, y)) else "3d263000" for x in range(self.width)))
            for y in range(self.height)
        )
        header = chunk(b"IHDR", struct.pack(">IIBBBBB", self.width, self.height, 8, 6, 0, 0, 0))
        return b"\x89PNG\r\n\x1a\n" + header + chunk(b"IDAT", zlib.compress(rows)) + chunk(b"IEND", b"")
