"""Model and animate the hero. Standard library only; run as `python3 hero.py` from any directory."""

import math
from pathlib import Path

from puppet import ZERO, Clip, Part, Pose, encode

SKIN, BLUSH, HAIR, EYE = "f7cfa0", "f49a80", "7d4a2e", "2b1e2b"
RED, BAND, GOLD, CREAM = "e5483c", "a52838", "fad048", "faefd0"
TUNIC, SLEEVE, LEATHER, BOOT = "1fadb0", "1b97a2", "b5854a", "694738"
SIDES = (("left", 1), ("right", -1))


def torso() -> Part:
    part = Part("body", (0, 0.34, 0))
    part.loft(TUNIC, [(0.27, 0.25, 0.2, 0), (0.42, 0.21, 0.17, 0), (0.68, 0.19, 0.15, 0)])
    part.block(BOOT, (0, 0.41, 0), (0.45, 0.07, 0.37))
    part.block(GOLD, (0, 0.41, 0.185), (0.11, 0.09, 0.03))
    part.loft(GOLD, [(0.6, 0.2, 0.19, 0.03), (0.66, 0.27, 0.24, 0.02), (0.74, 0.23, 0.2, 0.01)])
    part.loft(GOLD, [(0.47, 0.03, 0.02, 0.21), (0.63, 0.07, 0.03, 0.21)], 0.1)
    part.loft(LEATHER, [(0.33, 0.14, 0.07, -0.25), (0.38, 0.17, 0.1, -0.26), (0.6, 0.16, 0.09, -0.25)])
    part.block(BOOT, (0, 0.57, -0.26), (0.35, 0.09, 0.21))
    part.block(CREAM, (0, 0.51, -0.36), (0.06, 0.08, 0.03))
    return part


def head(body: Part) -> Part:
    part = Part("head", (0, 0.72, 0), body)
    part.loft(SKIN, [(0.71, 0.21, 0.18, 0.02), (0.79, 0.31, 0.26, 0.02), (1.17, 0.31, 0.26, 0.02)])
    part.loft(HAIR, [(0.8, 0.26, 0.15, -0.11), (0.92, 0.335, 0.19, -0.1), (1.18, 0.335, 0.24, -0.05)])
    for x, drop in ((-0.19, 1.08), (-0.06, 1.11), (0.07, 1.125)):
        part.loft(HAIR, [(drop, 0.07, 0.02, 0.275), (1.18, 0.11, 0.05, 0.25)], x)
    part.block("f0b88c", (0, 0.885, 0.29), (0.07, 0.05, 0.05))
    part.block("a04f41", (0, 0.815, 0.278), (0.08, 0.02, 0.012))
    for _, side in SIDES:
        part.block(EYE, (side * 0.12, 0.95, 0.279), (0.08, 0.14, 0.014))
        part.block(CREAM, (side * 0.12 - 0.012, 0.985, 0.286), (0.028, 0.04, 0.008))
        part.block(BLUSH, (side * 0.18, 0.845, 0.272), (0.085, 0.05, 0.024))
        part.block(SKIN, (side * 0.33, 0.93, 0.06), (0.08, 0.12, 0.07))
    part.block(BAND, (0, 1.185, -0.01), (0.7, 0.08, 0.6))
    part.block(GOLD, (0.27, 1.23, 0.22), (0.11, 0.11, 0.11))
    part.loft(RED, [(1.22, 0.325, 0.275, -0.01), (1.33, 0.27, 0.24, -0.03), (1.41, 0.11, 0.15, -0.07)])
    return part


def feather(parent: Part) -> Part:
    part = Part("feather", (0.28, 1.23, 0.18), parent)
    part.loft(CREAM, [(1.23, 0.02, 0.03, 0.19), (1.38, 0.07, 0.08, 0.12), (1.48, 0.06, 0.08, 0.03)], 0.28)
    part.loft(TUNIC, [(1.48, 0.06, 0.08, 0.03), (1.55, 0.015, 0.02, -0.1)], 0.28)
    return part


def scarf_end(body: Part) -> Part:
    part = Part("scarf", (-0.2, 0.68, -0.16), body)
    part.loft(GOLD, [(0.36, 0.08, 0.02, -0.2), (0.69, 0.055, 0.03, -0.16)], -0.22)
    part.block(RED, (-0.22, 0.41, -0.194), (0.165, 0.04, 0.055))
    return part


def arm(name: str, side: int, body: Part) -> Part:
    x = side * 0.27
    part = Part(f"{name} arm", (x, 0.6, 0), body)
    part.loft(SLEEVE, [(0.42, 0.08, 0.085, 0), (0.58, 0.075, 0.08, 0), (0.64, 0.04, 0.05, 0)], x)
    part.loft(SKIN, [(0.29, 0.045, 0.05, 0), (0.33, 0.07, 0.075, 0), (0.42, 0.065, 0.07, 0)], x)
    return part


def leg(name: str, side: int) -> Part:
    x = side * 0.115
    part = Part(f"{name} leg", (x, 0.34, 0))
    part.block(CREAM, (x, 0.25, 0), (0.14, 0.2, 0.15))
    part.loft(BOOT, [(0, 0.095, 0.14, 0.04), (0.08, 0.095, 0.14, 0.04), (0.13, 0.08, 0.09, 0)], x)
    part.block(LEATHER, (x, 0.15, 0), (0.19, 0.06, 0.2))
    return part


def figure() -> list[Part]:
    body = torso()
    top = head(body)
    limbs = [limb for name, side in SIDES for limb in (arm(name, side, body), leg(name, side))]
    return [body, top, feather(top), scarf_end(body), *limbs]


def idle(phase: float) -> Pose:
    """Breathe and look about, chin up so that the face shows from above."""
    breath = math.sin(2 * phase)
    pose: Pose = {
        "body": ((0, 0.012 * breath, 0), ZERO),
        "head": (ZERO, (-10 + 1.5 * math.cos(2 * phase), 10 * math.sin(phase), 0)),
        "feather": (ZERO, (4 * breath, 0, -14 + 4 * math.cos(phase))),
        "scarf": (ZERO, (18 + 6 * breath, 0, -14)),
    }
    for name, side in SIDES:
        pose[f"{name} arm"] = ZERO, (0, 0, side * (12 + 3 * breath))
        pose[f"{name} leg"] = ZERO, ZERO
    return pose


def walk(phase: float) -> Pose:
    """Two bouncing strides, with the scarf flying."""
    stride, bounce = math.sin(phase), math.cos(2 * phase)
    pose: Pose = {
        "body": ((0, 0.025 + 0.025 * bounce, 0), (5, 7 * stride, 0)),
        "head": (ZERO, (-13 + 2 * math.sin(2 * phase), -5 * stride, 2 * stride)),
        "feather": (ZERO, (-9 * math.sin(2 * phase), 0, -14 + 8 * stride)),
        "scarf": (ZERO, (68 + 14 * math.sin(2 * phase), 16 + 10 * stride, 0)),
    }
    for name, side in SIDES:
        lift = 0.06 * max(0, -side * math.cos(phase)) + 0.03 * max(0, side * stride)
        pose[f"{name} arm"] = ZERO, (-42 * side * stride, 0, side * 15)
        pose[f"{name} leg"] = (0, lift, 0), (38 * side * stride, 0, 0)
    return pose


def main() -> None:
    folder = Path(__file__).resolve().parents[2] / "games/blank/assets/models"
    folder.mkdir(exist_ok=True)
    (folder / "hero.glb").write_bytes(encode(figure(), [Clip("idle", 3.2, idle), Clip("walk", 0.55, walk)]))


if __name__ == "__main__":
    main()
