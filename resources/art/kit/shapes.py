"""Flat-shaded solids to build models from. +y is up, +z is the front, and angles are in degrees."""

import math
from collections.abc import Callable, Sequence
from dataclasses import dataclass

from puppet import ZERO, Part, Vector, normal, plus

from kit.brush import blend

# One colour, or a colour for each face by its band and its side.
Paint = str | Callable[[int, int], str]

SUNLIGHT, SHADE = "fff0c0", "b0485a"


@dataclass
class Shape:
    triangles: list[tuple[str, Vector, Vector, Vector]]

    def __add__(self, other: "Shape") -> "Shape":
        return Shape(self.triangles + other.triangles)

    def mapped(self, move: Callable[[Vector], Vector]) -> "Shape":
        return Shape([(colour, move(a), move(b), move(c)) for colour, a, b, c in self.triangles])

    def at(self, x: float, y: float, z: float) -> "Shape":
        return self.mapped(lambda point: plus(point, (x, y, z)))

    def scaled(self, x: float, y: float, z: float) -> "Shape":
        return self.mapped(lambda point: (point[0] * x, point[1] * y, point[2] * z))

    def turned(self, x: float = 0, y: float = 0, z: float = 0) -> "Shape":
        """Turned about x, then y, then z."""

        def spin(u: float, v: float, degrees: float) -> tuple[float, float]:
            sine, cosine = math.sin(math.radians(degrees)), math.cos(math.radians(degrees))
            return u * cosine - v * sine, u * sine + v * cosine

        def turn(point: Vector) -> Vector:
            px, py, pz = point
            py, pz = spin(py, pz, x)
            pz, px = spin(pz, px, y)
            px, py = spin(px, py, z)
            return px, py, pz

        return self.mapped(turn)

    def paired(self) -> "Shape":
        """With its mirror image across x = 0."""
        return self + Shape([(colour, a, c, b) for colour, a, b, c in self.scaled(-1, 1, 1).triangles])

    def around(self, count: int, start: float = 0) -> "Shape":
        """Copies spaced evenly round the y axis."""
        return sum((self.turned(y=start + 360 * n / count) for n in range(count)), Shape([]))


def lathe(paint: Paint, profile: Sequence[tuple[float, float]], sides: int = 8) -> Shape:
    """A closed solid round the y axis, through radii and heights from the bottom up. A face looks along +z."""
    rings = [(0, profile[0][1]), *profile, (0, profile[-1][1])]
    angles = [math.tau * (n - 0.5) / sides for n in range(sides)]
    loops = [[(radius * math.sin(angle), y, radius * math.cos(angle)) for angle in angles] for radius, y in rings]
    triangles = []
    for band, (low, high) in enumerate(zip(loops, loops[1:])):
        for side in range(sides):
            colour = paint if isinstance(paint, str) else paint(max(0, min(band - 1, len(profile) - 2)), side)
            a, b, c, d = low[side], low[(side + 1) % sides], high[(side + 1) % sides], high[side]
            triangles += [(colour, *corners) for corners in ((a, b, c), (a, c, d)) if len(set(corners)) == 3]
    return Shape(triangles)


def ball(paint: Paint, x: float, y: float, z: float, sides: int = 8, bands: int = 4) -> Shape:
    """An ellipsoid with these radii."""
    angles = [math.pi * n / bands for n in range(bands + 1)]
    return lathe(paint, [(round(math.sin(angle), 6), -math.cos(angle)) for angle in angles], sides).scaled(x, y, z)


def box(colour: str, x: float, y: float, z: float) -> Shape:
    """A box of this size, round the origin."""
    return lathe(colour, ((math.sqrt(0.5), -0.5), (math.sqrt(0.5), 0.5)), 4).scaled(x, y, z)


def cone(colour: str, radius: float, height: float, sides: int = 6) -> Shape:
    return lathe(colour, ((radius, 0), (0, height)), sides)


def part(name: str, shape: Shape, pivot: Vector = ZERO, parent: Part | None = None) -> Part:
    """A rigid piece. The world's light is grey, so its upper faces are tinted gold and its lower ones rose."""
    triangles = []
    for colour, a, b, c in shape.triangles:
        up = normal(a, b, c)[1]
        triangles.append((blend(colour, SUNLIGHT if up > 0 else SHADE, abs(up) * 0.1), a, b, c))
    return Part(name, pivot, parent, triangles)
