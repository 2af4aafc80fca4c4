"""Ways of drawing that the village's pictures share."""

import math
from collections.abc import Mapping

from picture import Picture, shade

from kit.palette import INK, SHADOW


def key(**ramps: str) -> dict[str, str]:
    """A colour for each letter. A name's letters take the shades of its ramp in turn, and '_' passes one over."""
    return {letter: colour for name, ramp in ramps.items() for letter, colour in zip(name, ramp.split())}


def drawn(art: str, colours: Mapping[str, str]) -> Picture:
    """Art whose words are rows of letters, in which '.' is clear."""
    rows = art.split()
    picture = Picture(max(map(len, rows)), len(rows))
    for y, row in enumerate(rows):
        for x, letter in enumerate(row):
            picture.put(x, y, "" if letter == "." else colours[letter])
    return picture


def stamped(art: str, main: str, accent: str = "") -> Picture:
    """A picture just large enough for its art."""
    rows = art.split()
    return Picture(max(map(len, rows)), len(rows)).stamp(art, main, accent)


def inked(picture: Picture, colour: str = INK) -> Picture:
    """The picture with an outline, which makes it a pixel larger on each side."""
    return Picture(picture.width + 2, picture.height + 2).paste(picture, 1, 1).outline(colour)


def shadowed(picture: Picture, left: int, top: int, width: int, height: int) -> Picture:
    """The picture over a shadow with clipped corners."""
    shadow = Picture(picture.width, picture.height)
    shadow.fill(left + 1, top, width - 2, height, SHADOW)
    shadow.fill(left, top + 1, width, height - 2, SHADOW)
    return shadow.paste(picture)


def board(picture: Picture, left: int, top: int, width: int, height: int, ramp: str, level: int) -> None:
    """A rectangle that is lit along its top and its left, and shaded along its other edges."""
    picture.fill(left, top, width, height, shade(ramp, level - 1))
    picture.fill(left, top, width - 1, height - 1, shade(ramp, level + 1))
    picture.fill(left + 1, top + 1, width - 2, height - 2, shade(ramp, level))


def ball(picture: Picture, cx: float, cy: float, rx: float, ry: float, ramp: str, level: int) -> Picture:
    """An ellipse in three shades, lit from the top left."""
    for x, y in picture.places():
        dx, dy = (x + 0.5 - cx) / rx, (y + 0.5 - cy) / ry
        if math.hypot(dx, dy) < 1:
            dark, lit = math.hypot(dx + 0.2, dy + 0.2) > 1.02, math.hypot(dx + 0.3, dy + 0.4) < 0.45
            picture.put(x, y, shade(ramp, level - dark + lit))
    return picture
