"""Draw the bullets. Hostile ones are warm and outlined; the hero's are cool and are not."""

import math

from brushes import drawn, strip, traced
from inks import AMBER, CYAN, MAGENTA, MINT, NIGHT, ORANGE, PINK, SCARLET, VIOLET
from picture import Picture, shade

PELLET = ".1111. 123321 133331 133331 023320 .0000."
NEEDLE = "....111111.. 011223333331 001223333331 ....000011.."
PETAL = "...111.. .112221. 11233321 01233321 .001110. ...000.."
WISPS = (
    "......1111.. .00.1122221. ...112233321 .01122333331 001122333331 ....11233321 ..001112221. ......0000..",
    "......1111.. ..001122221. ....12233321 001122333331 .01122333331 ...111233321 .00.0112221. ......0000..",
)
BOLT = """
    ........0000.. ....000112221. 00111222333332
    00111222333332 ....000112221. ........0000..
"""
MOTES = (
    "...00... ...11... ..1221.. 01233210 01233210 ..1221.. ...11... ...00...",
    "........ .10..01. .021120. ..1331.. ..1331.. .021120. .10..01. ........",
)


def ball(size: int, ramp: str, core: float) -> Picture:
    radius = size / 2 - 0.9

    def colour(x: float, y: float) -> str:
        out = math.hypot(x, y) / radius
        if out > 1:
            return ""
        return shade(ramp, 3 if out < core else 2 if out < core + 0.17 else 0 if out > 0.82 and y > -x / 2 else 1)

    return traced(size, size, colour).outline(NIGHT)


def missiles() -> dict[str, Picture]:
    return {
        "pellet": drawn(8, 8, PELLET, PINK).outline(NIGHT),
        "orb": strip([ball(12, ORANGE, core) for core in (0.45, 0.58)]),
        "needle": drawn(14, 6, NEEDLE, MAGENTA).outline(NIGHT),
        "wisp": strip([drawn(14, 10, art, VIOLET).outline(NIGHT) for art in WISPS]),
        "shell": strip([ball(20, SCARLET, core) for core in (0.4, 0.54)]),
        "petal": drawn(10, 8, PETAL, AMBER).outline(NIGHT),
        "bolt": drawn(14, 6, BOLT, CYAN),
        "mote": strip([drawn(8, 8, art, MINT) for art in MOTES]),
    }
