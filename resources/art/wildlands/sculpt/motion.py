"""Poses, and the ways to make a motion from them."""

import math
from collections.abc import Callable
from typing import NamedTuple

from sculpt.space import Rotation, Vector, rotation


class Move(NamedTuple):
    """How a joint differs from rest: degrees turned, texels shifted, and the share of its size gained."""

    pitch: float = 0
    yaw: float = 0
    roll: float = 0
    x: float = 0
    y: float = 0
    z: float = 0
    swell: float = 0

    def turn(self) -> Rotation:
        return rotation(self.pitch, self.yaw, self.roll)

    def shift(self) -> Vector:
        return (self.x, self.y, self.z)


Pose = dict[str, Move]

# The pose at each phase of a clip, from 0 to 1.
Motion = Callable[[float], Pose]

REST: Pose = {}


def mixed(*shares: tuple[Pose, float]) -> Pose:
    """The sum of poses, each taken by its weight."""
    total: Pose = {}
    for pose, weight in shares:
        for joint, move in pose.items():
            total[joint] = Move(*(a + b * weight for a, b in zip(total.get(joint, Move()), move)))
    return total


def keyed(keys: dict[float, Pose]) -> Motion:
    """Ease from pose to pose, each at its phase. The motion starts and ends at rest unless told otherwise."""
    stops = sorted({0.0: REST, 1.0: REST, **keys}.items())

    def motion(phase: float) -> Pose:
        (start, before), (end, after) = next(pair for pair in zip(stops, stops[1:]) if phase <= pair[1][0])
        share = (1 - math.cos(math.pi * (phase - start) / (end - start))) / 2
        return mixed((before, 1 - share), (after, share))

    return motion


def swing(pose: Pose, cycles: int = 1, lag: float = 0) -> Motion:
    """Swing between a pose and its opposite, late by a share of one cycle."""
    return lambda phase: mixed((pose, math.sin(math.tau * (phase * cycles - lag))))


def held(pose: Pose) -> Motion:
    return lambda _: pose


def together(*motions: Motion) -> Motion:
    return lambda phase: mixed(*((motion(phase), 1) for motion in motions))


def opposed(limb: str, pitch: float) -> Pose:
    """The left limb of a pair swung back, and the right one forward."""
    return {f"{limb}.left": Move(pitch), f"{limb}.right": Move(-pitch)}


def both(limb: str, move: Move) -> Pose:
    """The left limb of a pair moved, and the right one as its mirror image."""
    return {f"{limb}.left": move, f"{limb}.right": move._replace(yaw=-move.yaw, roll=-move.roll, x=-move.x)}


def collapse(stagger: Pose, fallen: Pose) -> Motion:
    """Reel, fall, bounce once and lie still."""
    return keyed({0.22: stagger, 0.7: fallen, 0.85: mixed((fallen, 0.93)), 1: fallen})
