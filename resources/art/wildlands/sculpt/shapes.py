"""Solids made of flat faces, each with its own patch of painted texels."""

import math
from collections.abc import Sequence
from dataclasses import dataclass, replace

from palette import Colour
from sculpt.paints import Paint, Texel
from sculpt.space import ORIGIN, Rotation, Vector, add, cross, dot, reflected, rotated, rotation, scaled, subtract, unit

Patch = tuple[tuple[Colour, ...], ...]
Ring = Sequence[Vector]
Section = tuple[float, float]


@dataclass(frozen=True)
class Face:
    """A convex polygon: its corners counter-clockwise, and where each lies on the patch."""

    corners: Ring
    on_patch: Sequence[tuple[float, float]]
    patch: Patch


def normal_of(corners: Ring) -> Vector:
    return unit(cross(subtract(corners[1], corners[0]), subtract(corners[2], corners[0])))


def polygon(corners: Ring, paint: Paint) -> Face:
    """Paint a face whose first edge is its bottom, stretching the texels so that a whole number of them fits."""
    normal = normal_of(corners)
    right = unit(subtract(corners[1], corners[0]))
    down = cross(right, normal)
    xs, ys = ([dot(corner, axis) for corner in corners] for axis in (right, down))
    width, height = (max(1, round(max(values) - min(values))) for values in (xs, ys))
    step_x, step_y = (max(xs) - min(xs)) / width, (max(ys) - min(ys)) / height

    def colour(x: int, y: int) -> Colour:
        in_plane = add(scaled(right, min(xs) + (x + 0.5) * step_x), scaled(down, min(ys) + (y + 0.5) * step_y))
        return paint(Texel(x, y, width, height, normal, add(in_plane, scaled(normal, dot(corners[0], normal)))))

    on_patch = [((x - min(xs)) / step_x, (y - min(ys)) / step_y) for x, y in zip(xs, ys)]
    return Face(corners, on_patch, tuple(tuple(colour(x, y) for x in range(width)) for y in range(height)))


def edges(ring: Ring) -> list[tuple[Vector, Vector]]:
    return list(zip(ring, [*ring[1:], ring[0]]))


def loft(rings: Sequence[Ring], paint: Paint) -> list[Face]:
    """A closed solid through rings that rise in turn and run counter-clockwise seen from above."""
    walls: list[Ring] = [
        (a, b, c, d) for lower, upper in zip(rings, rings[1:]) for (a, b), (d, c) in zip(edges(lower), edges(upper))
    ]
    return [polygon(corners, paint) for corners in (*walls, rings[0][::-1], rings[-1])]


def rectangle(centre: Vector, section: Section) -> Ring:
    x, z = section[0] / 2, section[1] / 2
    return [add(centre, corner) for corner in ((-x, 0, z), (x, 0, z), (x, 0, -z), (-x, 0, -z))]


def stack(paint: Paint, *levels: tuple[Vector, Section]) -> list[Face]:
    """Tapering boxes, one on another, through levels that each give a centre, a width and a depth."""
    return loft([rectangle(*level) for level in levels], paint)


def box(paint: Paint, base: Vector, size: Vector) -> list[Face]:
    """A box that stands with the middle of its underside at base."""
    section = (size[0], size[2])
    return stack(paint, (base, section), (add(base, (0, size[1], 0)), section))


def turned(faces: Sequence[Face], turn: Rotation, pivot: Vector = ORIGIN) -> list[Face]:
    return [replace(face, corners=[rotated(corner, turn, pivot) for corner in face.corners]) for face in faces]


def aimed(faces: Sequence[Face], start: Vector, end: Vector) -> list[Face]:
    """Swing a solid that stands upright on start until it points at end."""
    x, y, z = unit(subtract(end, start))
    return turned(faces, rotation(pitch=math.degrees(math.atan2(z, y)), roll=-math.degrees(math.asin(x))), start)


def beam(paint: Paint, start: Vector, end: Vector, first: float, last: float) -> list[Face]:
    """A square bar between two points, with a thickness at each."""
    top = add(start, (0, math.dist(start, end), 0))
    return aimed(stack(paint, (start, (first, first)), (top, (last, last))), start, end)


def spike(paint: Paint, start: Vector, tip: Vector, section: Section) -> list[Face]:
    """A pyramid with an open base, which belongs inside another solid."""
    top = add(start, (0, math.dist(start, tip), 0))
    return aimed([polygon((a, b, top), paint) for a, b in edges(rectangle(start, section))], start, tip)


def mirrored(faces: Sequence[Face]) -> list[Face]:
    return [Face([*map(reflected, face.corners)][::-1], face.on_patch[::-1], face.patch) for face in faces]


def paired(faces: Sequence[Face]) -> list[Face]:
    return [*faces, *mirrored(faces)]
