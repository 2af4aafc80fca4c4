"""What the kit adds to the blank template's canvas. A colour here may also be RRGGBBAA."""

import math
import struct
import zlib
from collections.abc import Callable, Sequence

from paint import chunk
from picture import Picture, noise

from kit.palette import INK

BAYER = (0, 8, 2, 10, 12, 4, 14, 6, 3, 11, 1, 9, 15, 7, 13, 5)


def painted(colour_at: Callable[[int, int], str], width: int = 16, height: int = 16) -> Picture:
    picture = Picture(width, height)
    for x, y in picture.places():
        picture.put(x, y, colour_at(x, y))
    return picture


def standing(art: str, main: str, accent: str = "", margin: int = 0) -> Picture:
    """A tile with art in the middle of its bottom edge, or a margin above it."""
    rows = art.split()
    return Picture().stamp(art, main, accent, (16 - len(rows[0])) // 2, 16 - len(rows) - margin)


def cropped(picture: Picture, left: int, top: int, width: int = 16, height: int = 16) -> Picture:
    return Picture(width, height).paste(picture, -left, -top)


def mirrored(picture: Picture) -> Picture:
    return painted(lambda x, y: picture.get(picture.width - 1 - x, y), picture.width, picture.height)


def upside_down(picture: Picture) -> Picture:
    return painted(lambda x, y: picture.get(x, picture.height - 1 - y), picture.width, picture.height)


def recoloured(picture: Picture, old: str, new: str) -> Picture:
    """Swap each shade of one ramp for the one in its place in another."""
    swaps = dict(zip(old.split(), new.split()))
    return painted(lambda x, y: swaps.get(picture.get(x, y), picture.get(x, y)), picture.width, picture.height)


def strip(frames: Sequence[Picture]) -> Picture:
    """Frames of one size, side by side."""
    picture = Picture(frames[0].width * len(frames), frames[0].height)
    for index, frame in enumerate(frames):
        picture.paste(frame, index * frame.width)
    return picture


def blend(first: str, second: str, share: float) -> str:
    return bytes(round(a + (b - a) * share) for a, b in zip(bytes.fromhex(first), bytes.fromhex(second))).hex()


def dither(x: int, y: int) -> float:
    """An ordered dither, between -0.5 and 0.5."""
    return (BAYER[y % 4 * 4 + x % 4] + 0.5) / 16 - 0.5


def wander(place: float, step: int, period: int, seed: int) -> float:
    """Value noise from -1 to 1, which turns at each step and repeats after a period."""
    index, share = math.floor(place / step), place / step % 1
    first, second = (noise((index + n) % (period // step), 0, seed) for n in (0, 1))
    return 2 * (first + (second - first) * share) - 1


def png(picture: Picture) -> bytes:
    """An RGBA image. Clear pixels take the first visible colour, so filtering leaves no halo."""
    clear = next(filter(None, picture.pixels.values()), INK)[:6] + "00"
    rows = b"".join(
        bytes.fromhex("00" + "".join((picture.get(x, y) or clear).ljust(8, "f") for x in range(picture.width)))
        for y in range(picture.height)
    )
    header = chunk(b"IHDR", struct.pack(">IIBBBBB", picture.width, picture.height, 8, 6, 0, 0, 0))
    return b"\x89PNG\r\n\x1a\n" + header + chunk(b"IDAT", zlib.compress(rows, 9)) + chunk(b"IEND", b"")
