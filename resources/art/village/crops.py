"""Tilled soil, and a turnip at each stage of its growth."""

from picture import Picture, noise, shade
from terrain import Sides

from kit.brush import painted
from kit.palette import CREAM, GRASS, ROSE, WOOD
from village.brush import inked, stamped
from village.palette import FALLOW, SOIL

FURROW = (2, 3, 3, 2, 2, 2, 1, 1)
TURNIP_SKIN = " ".join(CREAM.split() + ROSE.split()[1:4])

SPROUT = "45...54 344.443 .23432. ...2..."
LEAFY = "....45.... 45.4543.54 4443443443 .34233243. 43.2322.34 3332222332 .2211122.."
TURNIP = """
    ..45..54.... .4543454.54. .3443443443. 45.33232.32. 4432.2222... .332fggf2... ..fggffffe..
    .dfgffffeeb. .dddfcfecbb. .cddddcccba. ..bccccbba..
"""


def soil(edges: Sides) -> Picture:
    """A tilled cell that joins its neighbours along the given edges, and is rounded off along the others."""
    north, east, south, west = edges

    def inset(x: int, y: int) -> float:
        across = min(99 if west else x, 99 if east else 15 - x)
        down = min(99 if north else y, 99 if south else 15 - y)
        return min(across, down, across + down - 2) - (noise((x + y) // 2, 0, 6) < 0.25)

    def colour(x: int, y: int) -> str:
        if inset(x, y) < 0:
            return ""
        if inset(x, y) == 0:
            return shade(FALLOW, 4 if y > 12 and not south else 0)
        if inset(x, y - 1) <= 0 or inset(x - 1, y) <= 0:
            return shade(SOIL, 1)
        return shade(SOIL, FURROW[(y + (x % 8 > 4)) % 8] + (noise(x, y, 2) < 0.1))

    return painted(colour)


def planted(art: str) -> Picture:
    plant = inked(stamped(art, GRASS, TURNIP_SKIN), shade(GRASS, 0))
    tile = Picture().stamp(".00000000. 0000000000 .34433443.", SOIL, "", 3, 11)
    return tile.paste(plant, (16 - plant.width) // 2, 13 - plant.height)


def seeds() -> Picture:
    tile = Picture()
    for x, y in ((4, 5), (10, 4), (7, 8), (3, 10), (11, 10)):
        tile.stamp("54 43 aa", WOOD, SOIL, x, y)
    return tile


def stages() -> dict[str, Picture]:
    return {"seeds": seeds(), "sprout": planted(SPROUT), "leafy": planted(LEAFY), "turnip": planted(TURNIP)}
