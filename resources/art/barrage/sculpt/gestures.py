"""Motions that the figures share. Each figure hangs from a joint called body."""

from sculpt.motion import Motion, Move, Pose, keyed, mixed, swing

ACTION_SECONDS = 0.4


def bob(height: float, cycles: int = 1) -> Motion:
    return swing({"body": Move(y=height)}, cycles)


def spin(joint: str, turns: int) -> Motion:
    return lambda phase: {joint: Move(yaw=360 * turns * phase)}


def recoil(pose: Pose) -> Motion:
    """Snap into a pose as the shot leaves, and settle with a small overshoot."""
    return keyed({1 / 6: pose, 2 / 3: mixed((pose, -0.25))})


def perish(reeling: Pose, drop: float) -> Motion:
    """Swell and reel, then fall by a height while shrinking to a speck."""
    swollen = mixed((reeling, 0.6), ({"body": Move(y=1.5, swell=0.22)}, 1))
    return keyed({0.25: swollen, 1: mixed((reeling, 1), ({"body": Move(y=-drop, swell=-0.96)}, 1))})
