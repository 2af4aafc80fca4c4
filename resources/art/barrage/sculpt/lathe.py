"""Plain-coloured solids of few faces. Colours are in hexadecimal."""

import math
from collections.abc import Sequence

from palette import ramp
from sculpt.shapes import Face, aimed, edges, turned
from sculpt.space import ORIGIN, Vector, add, rotation

# A point of an outline: how far along the axis, and how far from it. Then the colour from there to the next point.
Step = tuple[float, float, str]

IRON, SOOT, IVORY, BRASS, GOLD = "5d5a6e", "241c2b", "fff3d6", "c98d2c", "ffc93f"


def plate(colour: str, *corners: Vector) -> Face:
    """A convex polygon, whose corners run counter-clockwise."""
    return Face(corners, (), (ramp(colour),))


def lathed(sides: int, steps: Sequence[Step], at: Vector = ORIGIN, depth: float = 1) -> list[Face]:
    """An outline turned about the upright through a point. It is open at an end whose radius is not zero.

    Colours parted by '/' take turns round it. Depth stretches it from front to back.
    """
    angles = [math.tau * (side + 0.5) / sides for side in range(sides)]
    rings = [[add(at, (r * math.sin(a), y, depth * r * math.cos(a))) for a in angles] for y, r, _ in steps]
    faces = []
    for lower, upper, (_, _, colour) in zip(rings, rings[1:], steps):
        stripes = colour.split("/")
        for side, ((a, b), (d, c)) in enumerate(zip(edges(lower), edges(upper))):
            faces.append(plate(stripes[side % len(stripes)], *dict.fromkeys((a, b, c, d))))
    return faces


def pointed(sides: int, steps: Sequence[Step], start: Vector, way: Vector, depth: float = 1) -> list[Face]:
    """A lathed solid whose axis runs from a point in a direction."""
    return aimed(lathed(sides, steps, start, depth), start, add(start, way))


def rod(colour: str, start: Vector, end: Vector, first: float, last: float = 0, sides: int = 3) -> list[Face]:
    """An open tube between two points with a radius at each, or else a thorn."""
    return aimed(lathed(sides, [(0, first, colour), (math.dist(start, end), last, "")], start), start, end)


def bead(colour: str, centre: Vector, radius: float, sides: int = 4) -> list[Face]:
    return lathed(sides, [(-radius, 0, colour), (0, radius, colour), (radius, 0, "")], centre)


def around(count: int, faces: Sequence[Face], first: float = 0) -> list[Face]:
    """Copies at even turns about the model's axis, from an angle in degrees."""
    return [face for copy in range(count) for face in turned(faces, rotation(yaw=first + 360 * copy / count))]
