"""The lumpy pebble that a slinger throws."""

from random import Random

from palette import STONE
from sculpt.paints import shaded
from sculpt.shapes import Face, Ring, edges, polygon
from sculpt.space import Vector, rotated, rotation

SIDES = 5


def ring(rng: Random, height: float, twist: float) -> Ring:
    """Corners at uneven heights and distances around the middle."""
    return [
        rotated((0, height + rng.random() * 0.5, 1.4 + rng.random() * 0.4), rotation(yaw=360 * (side + twist) / SIDES))
        for side in range(SIDES)
    ]


def pebble() -> list[Face]:
    rng = Random(4)
    lower, upper = ring(rng, 0.4, 0), ring(rng, 1.7, 0.5)
    triangles: list[tuple[Vector, Vector, Vector]] = []
    for (a, b), (c, d) in zip(edges(lower), edges(upper)):
        triangles += [(b, a, (0, 0, 0)), (a, b, c), (d, c, b), (c, d, (0.3, 2.7, -0.2))]
    paint = shaded(STONE, lambda texel: texel.chance(texel.x, texel.y) * 3.6 - 1.8)
    return [polygon(corners, paint) for corners in triangles]
