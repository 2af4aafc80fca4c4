"""Missiles, flashes and markers. What is white is meant to be tinted."""

import math

from picture import Picture, shade

from kit.brush import mirrored, painted, strip, upside_down
from kit.palette import CREAM, GOLD, INK, IRON, RED, WHITE, WOOD

BOLT = "gh........b... .ghh......bcb. ..3444444abccc .ggg......abb. gg........a..."
SHELL = "..2221.. .234211. 23442110 22322110 22221110 12111100 .111100. ..0000.."
DIGITS = (
    ".000. 00.00 00.00 00.00 00.00 00.00 .000.",
    "..00. .000. ..00. ..00. ..00. ..00. .0000",
    "0000. ...00 ...00 .000. 00... 00... 00000",
    "0000. ...00 ...00 .000. ...00 ...00 0000.",
    "00.00 00.00 00.00 00000 ...00 ...00 ...00",
    "00000 00... 0000. ...00 ...00 ...00 0000.",
    ".000. 00... 0000. 00.00 00.00 00.00 .000.",
    "00000 ...00 ...00 ..00. ..00. .00.. .00..",
    ".000. 00.00 00.00 .000. 00.00 00.00 .000.",
    ".000. 00.00 00.00 00.00 .0000 ...00 .000.",
)
# For each frame of the flash: the radius of its hollow, that of its body, and the reach of its rays.
FLASH = ((0, 3, 5), (0, 5, 10), (3.5, 6, 12), (6, 6, 12), (8.5, 6, 12))


def spark() -> Picture:
    def colour(x: int, y: int) -> str:
        reach = math.sqrt(abs(x - 7.5)) + math.sqrt(abs(y - 7.5))
        return WHITE if reach < 2.9 else shade(CREAM, 2) if reach < 3.45 else ""

    return painted(colour)


def bolt() -> Picture:
    """It points to the right."""
    accents = " ".join(IRON.split()[2:] + [WHITE] * 3 + RED.split()[2:4])
    return Picture(16, 7).stamp(BOLT, WOOD, accents, 1, 1).outline(INK)


def shell() -> Picture:
    return Picture(10, 10).stamp(SHELL, IRON, "", 1, 1).outline(INK)


def hit() -> Picture:
    def frame(age: int, hollow: float, body: float, rays: float) -> Picture:
        def colour(x: int, y: int) -> str:
            radius, angle = math.hypot(x - 12, y - 12), math.atan2(y - 12, x - 12)
            edge = body + (rays - body) * ((1 + math.cos(8 * angle)) / 2) ** 2 * (0.88 + 0.12 * math.cos(4 * angle))
            ramp = f"{shade(RED, 3)} {shade(GOLD, 2)} {shade(GOLD, 3)} {shade(GOLD, 4)} {WHITE}"
            return shade(ramp, 6 - 0.6 * age - 3.2 * radius / edge) if hollow <= radius <= edge else ""

        return painted(colour, 25, 25)

    return strip([frame(age, *radii) for age, radii in enumerate(FLASH)])


def digits() -> Picture:
    return strip([Picture(7, 9).stamp(art, WHITE, "", 1, 1).outline(INK) for art in DIGITS])


def cursor() -> Picture:
    picture = Picture().stamp(".0000 00000 00... 00... 00...", WHITE)
    picture.paste(mirrored(picture))
    return picture.paste(upside_down(picture))


def range_ring() -> Picture:
    """A dashed circle that touches the picture's edges, round a faint disc."""

    def colour(x: int, y: int) -> str:
        inset = 64 - math.hypot(x - 63.5, y - 63.5)
        dash = math.cos(32 * math.atan2(y - 63.5, x - 63.5)) > -0.5
        return "" if inset < 0 else WHITE + ("f0" if inset < 1.5 and dash else "40" if inset < 4 else "1c")

    return painted(colour, 128, 128)
