"""Ways to fill and save a Picture. Here a colour may also be RRGGBBAA."""

import math
from collections.abc import Callable, Sequence
from pathlib import Path

from PIL import Image

from picture import Picture, noise

Shader = Callable[[float, float], str]


def traced(width: int, height: int, colour_at: Shader) -> Picture:
    """Ask for the colour of each pixel by its offset from the middle."""
    picture = Picture(width, height)
    for x, y in picture.places():
        picture.put(x, y, colour_at(x - (width - 1) / 2, y - (height - 1) / 2))
    return picture


def drawn(width: int, height: int, art: str, main: str, accent: str = "") -> Picture:
    rows = art.split()
    return Picture(width, height).stamp(art, main, accent, (width - len(rows[0])) // 2, (height - len(rows)) // 2)


def strip(frames: Sequence[Picture]) -> Picture:
    picture = Picture(frames[0].width * len(frames), frames[0].height)
    for index, frame in enumerate(frames):
        picture.paste(frame, index * frame.width)
    return picture


def faded(colour: str, opacity: float) -> str:
    alpha = round(255 * min(1, opacity))
    return f"{colour}{alpha:02x}" if alpha > 0 else ""


def blend(ramp: str, along: float) -> str:
    """The colour at a fraction of the way up a ramp."""
    shades = [bytes.fromhex(word) for word in ramp.split()]
    place = max(0, min(1, along)) * (len(shades) - 1)
    low = min(int(place), len(shades) - 2)
    return bytes(round(a + (b - a) * (place - low)) for a, b in zip(shades[low], shades[low + 1])).hex()


def swell(along: float, seed: int) -> float:
    """Noise that varies smoothly along a line, with a new value at each whole number."""
    whole = math.floor(along)
    part = (1 - math.cos((along - whole) * math.pi)) / 2
    return noise(whole, 0, seed) * (1 - part) + noise(whole + 1, 0, seed) * part


def export(picture: Picture, file: Path) -> None:
    """Clear pixels take the colour of the first drawn one, which lies on the rim, so filtering leaves no halo."""
    clear = next(colour for colour in picture.pixels.values() if colour)[:6] + "00"
    pixels = bytes.fromhex("".join((colour or clear).ljust(8, "f") for colour in picture.pixels.values()))
    file.parent.mkdir(parents=True, exist_ok=True)
    Image.frombytes("RGBA", (picture.width, picture.height), pixels).save(file, optimize=True)
