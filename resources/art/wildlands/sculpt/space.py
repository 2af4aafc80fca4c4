"""Vectors and rotations."""

import math

Vector = tuple[float, float, float]
Rotation = tuple[float, float, float, float]

ORIGIN: Vector = (0, 0, 0)
LEFT: Vector = (1, 0, 0)
UP: Vector = (0, 1, 0)
FRONT: Vector = (0, 0, 1)


def add(a: Vector, b: Vector) -> Vector:
    return (a[0] + b[0], a[1] + b[1], a[2] + b[2])


def scaled(a: Vector, factor: float) -> Vector:
    return (a[0] * factor, a[1] * factor, a[2] * factor)


def subtract(a: Vector, b: Vector) -> Vector:
    return add(a, scaled(b, -1))


def dot(a: Vector, b: Vector) -> float:
    return a[0] * b[0] + a[1] * b[1] + a[2] * b[2]


def cross(a: Vector, b: Vector) -> Vector:
    return (a[1] * b[2] - a[2] * b[1], a[2] * b[0] - a[0] * b[2], a[0] * b[1] - a[1] * b[0])


def unit(a: Vector) -> Vector:
    return scaled(a, 1 / math.sqrt(dot(a, a)))


def reflected(a: Vector) -> Vector:
    """The same place on the other side of the body."""
    return (-a[0], a[1], a[2])


def rotation(pitch: float = 0, yaw: float = 0, roll: float = 0) -> Rotation:
    """The quaternion that rolls about Z, pitches about X, then yaws about Y, in degrees.

    Pitch tips a top forward, yaw turns a front to the left, and roll tips a top to the right.
    """
    halves = [math.radians(angle) / 2 for angle in (pitch, yaw, roll)]
    sx, sy, sz = map(math.sin, halves)
    cx, cy, cz = map(math.cos, halves)
    return (
        sx * cy * cz + cx * sy * sz,
        cx * sy * cz - sx * cy * sz,
        cx * cy * sz - sx * sy * cz,
        cx * cy * cz + sx * sy * sz,
    )


def rotated(point: Vector, turn: Rotation, pivot: Vector = ORIGIN) -> Vector:
    twice = scaled(cross(turn[:3], subtract(point, pivot)), 2)
    return add(point, add(scaled(twice, turn[3]), cross(turn[:3], twice)))
