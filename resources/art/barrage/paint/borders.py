"""Draw the pieces of the corner Wang sets: where two floors meet, and where the island ends."""

import math

from brushes import faded
from inks import EARTH, NIGHT
from picture import Picture, noise, shade
from terrain import Sides, cover


def inside(corners: Sides, x: int, y: int, variant: int) -> bool:
    """Variants bulge only away from the tile's borders, so they all join."""
    middle = math.prod(math.sin(math.pi * max(0, min(15, along)) / 15) for along in (x, y))
    bulge = (0, 0.17, -0.15)[variant] + 0.1 * math.sin(0.6 * (x + y) + 2 * variant)
    return cover(corners, x, y, 0.09) + middle * bulge > 0


def seam(corners: Sides, variant: int, floor: Picture, ramp: str, paving: Picture) -> Picture:
    """The floor lies over the paving and shades it. The corners are those that are paved."""
    tile = Picture().paste(floor)
    for x, y in tile.places():
        here, above, below, left, right = (
            inside(corners, x + dx, y + dy, variant) for dx, dy in ((0, 0), (0, -1), (0, 1), (-1, 0), (1, 0))
        )
        if here:
            tile.put(x, y, paving.get(x, y) if above and left and right else shade(ramp, 1))
        elif above or below or left or right:
            tile.put(x, y, shade(ramp, 4 if above else 3))
    return tile


def stain(corners: Sides) -> Picture:
    """A darker patch to lay over any floor, with a dithered fringe."""
    tile = Picture()
    for x, y in tile.places():
        if cover(corners, x, y, 0.3) > (0.14 if (x + y) % 2 else -0.14):
            tile.put(x, y, faded(NIGHT, 0.15))
    return tile


def rim(corners: Sides, variant: int, floor: Picture, ramp: str, lip: str) -> Picture:
    """A lit lip, so that the drop is plain to see, with turf hanging under it. The corners are those on land."""
    tile = Picture()

    def land(x: int, y: int, reach: int = 0) -> bool:
        steps = ((0, -reach), (0, reach), (-reach, 0), (reach, 0))
        return all(inside(corners, x + dx, y + dy, variant) for dx, dy in steps)

    for x, y in tile.places():
        if land(x, y):
            depth = next((reach for reach in (1, 2, 3) if not land(x, y, reach)), 0)
            tile.put(x, y, shade(lip, 3 - depth) if depth else floor.get(x, y))
        elif drop := next((up for up in range(1, 7) if land(x, y - up)), 0):
            turf = 2 + int(3 * noise(x // 2, variant, 7))
            if drop <= turf:
                tile.put(x, y, shade(ramp, 1 if drop < turf else 0))
            elif drop <= turf + 2:
                tile.put(x, y, faded(shade(EARTH, 0), 0.55))
    return tile
