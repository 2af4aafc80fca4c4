"""The hero: a fox with a scarf and a pack, whose snout, ears and tail read from any side."""

from picture import shade
from puppet import Part

from kit.animation import Clip, Move, Pose, glb, keyed, squash, wave
from kit.palette import GOLD, INK, RED, TEAL, WHITE, WOOD
from kit.shapes import ball, box, cone, lathe, part

FUR, PALE, PAW = "ff8a33", "fff4d8", shade(WOOD, 0)
TUNIC, SCARF = "1fa8c0", shade(RED, 2)
SIDES = (("left", 1), ("right", -1))


def torso() -> Part:
    shape = lathe(TUNIC, ((0.25, 0.26), (0.23, 0.42), (0.2, 0.6), (0.14, 0.7))).scaled(1, 1, 0.88)
    shape += lathe(shade(WOOD, 1), ((0.252, 0.35), (0.242, 0.42))).scaled(1, 1, 0.89)
    shape += box(shade(GOLD, 3), 0.1, 0.09, 0.04).at(0, 0.385, 0.205)
    shape += lathe(SCARF, ((0.19, 0.6), (0.27, 0.65), (0.26, 0.71), (0.18, 0.75)))
    shape += box(shade(WOOD, 3), 0.28, 0.2, 0.15).at(0, 0.53, -0.24)
    shape += box(shade(TEAL, 0), 0.3, 0.07, 0.18).at(0, 0.62, -0.245)
    return part("body", shape, (0, 0.3, 0))


def head(body: Part) -> Part:
    profile = ((0.17, 0.7), (0.35, 0.76), (0.39, 0.92), (0.37, 1.07), (0.28, 1.2), (0.12, 1.26))
    shape = lathe(lambda band, side: PALE if band < 2 and side in (0, 1, 2, 8, 9) else FUR, profile, 10)
    shape = shape.scaled(1, 1, 0.88)
    snout = lathe(lambda _, side: PALE if side in (0, 1, 5) else FUR, ((0.17, 0), (0.12, 0.13), (0.06, 0.25)), 6)
    shape += snout.scaled(1.1, 1, 0.8).turned(x=90).at(0, 0.88, 0.25)
    shape += ball(INK, 0.06, 0.05, 0.05, 6).at(0, 0.905, 0.51)
    eye = ball(INK, 0.058, 0.088, 0.045) + ball(WHITE, 0.024, 0.028, 0.02, 6, 3).at(0.008, 0.034, 0.032)
    shape += eye.turned(y=40).at(0.215, 1.02, 0.243).paired()
    shape += cone(PALE, 0.1, 0.18, 4).turned(z=-105).at(0.31, 0.87, 0.03).paired()
    return part("head", shape, (0, 0.72, 0), body)


def ear(name: str, side: int, parent: Part) -> Part:
    shape = lathe(lambda band, _: (FUR, PAW)[band], ((0.17, 0), (0.095, 0.24), (0, 0.39)), 5).scaled(1, 1, 0.8)
    shape += cone(PALE, 0.1, 0.2, 3).scaled(1, 1, 0.4).turned(x=-12).at(0, 0.04, 0.1)
    root = side * 0.19, 1.14, 0
    return part(f"{name} ear", shape.turned(-6, side * 25, -side * 14).at(*root), root, parent)


def tail(body: Part) -> Part:
    profile = ((0.05, 0), (0.13, 0.15), (0.175, 0.32), (0.15, 0.44), (0.08, 0.56), (0, 0.64))
    shape = lathe(lambda band, _: FUR if band < 3 else PALE, profile)
    shape = shape.mapped(lambda p: (p[0], p[1], p[2] + 0.45 * p[1] ** 2))
    return part("tail", shape.turned(x=-84).at(0, 0.32, -0.15), (0, 0.32, -0.17), body)


def arm(name: str, side: int, body: Part) -> Part:
    shape = lathe(TUNIC, ((0.075, -0.15), (0.075, 0), (0.04, 0.05)), 6) + lathe(FUR, ((0.055, -0.24), (0.06, -0.15)), 6)
    shape += ball(PALE, 0.08, 0.08, 0.08, 6).at(0, -0.27, 0)
    return part(f"{name} arm", shape.at(side * 0.24, 0.6, 0), (side * 0.24, 0.6, 0), body)


def leg(name: str, side: int, body: Part) -> Part:
    shape = lathe(FUR, ((0.07, 0.12), (0.09, 0.33)), 6)
    shape += lathe(PAW, ((0.1, 0), (0.105, 0.06), (0.06, 0.12))).scaled(1, 1, 1.45).at(0, 0, 0.04)
    shape += lathe(PAW, ((0.082, 0.05), (0.085, 0.16)), 6)
    return part(f"{name} leg", shape.at(side * 0.115, 0, 0), (side * 0.115, 0.3, 0), body)


def idle(progress: float) -> Pose:
    breath = wave(progress, 2)
    pose = {
        "body": Move(shift=(0, -0.0045 * breath, 0), scale=squash(0.015 * breath)),
        "head": Move((-5 + 2 * wave(progress, 2, 0.2), 9 * wave(progress), 0)),
        "tail": Move((8 + 5 * breath, 24 * wave(progress, 2, 0.1), 0)),
    }
    for name, side in SIDES:
        pose[f"{name} arm"] = Move((0, 0, side * (15 + 3 * breath)))
        pose[f"{name} ear"] = Move((0, 0, -side * 3 * wave(progress, 2, 0.3)))
    return pose


def walk(progress: float) -> Pose:
    stride = wave(progress)
    pose = {
        "body": Move((9, 6 * stride, 0), (0, 0.03 + 0.03 * wave(progress, 2, 0.25), 0)),
        "head": Move((-11 + 3 * wave(progress, 2), -5 * stride, 0)),
        "tail": Move((-4 + 12 * wave(progress, 2, 0.15), 16 * stride, 0)),
    }
    for name, side in SIDES:
        lift = 0.05 * max(0, -side * wave(progress, 1, -0.25))
        pose[f"{name} arm"] = Move((-58 * side * stride, 0, side * 16))
        pose[f"{name} leg"] = Move((52 * side * stride - 9, 0, 0), (0, lift, 0))
        pose[f"{name} ear"] = Move((-10 + 8 * wave(progress, 2, 0.2), 0, 0))
    return pose


def jump(progress: float) -> Pose:
    """One pose, with a flutter, that can be held for any time."""
    flutter = wave(progress)
    return {
        "body": Move((6, 0, 0), scale=squash(-0.04)),
        "head": Move((-14, 0, 0)),
        "tail": Move((18 + 5 * flutter, 0, 0)),
        "left arm": Move((-118, 50, 0), (0.04, 0.03, 0.03)),
        "right arm": Move((95, 45, 0), (-0.04, 0.02, 0)),
        "left leg": Move((62, 0, 8), (0, 0.02, -0.05)),
        "right leg": Move((-75, 0, -8), (0, 0.04, 0.08)),
        **{f"{name} ear": Move((-24 + 4 * flutter, 0, 0)) for name, _ in SIDES},
    }


def climb(progress: float) -> Pose:
    reach = wave(progress)
    pose = {
        "body": Move((0, 0, 5 * reach)),
        "head": Move((-16, 0, -4 * reach)),
        "tail": Move((-45, 0, 22 * wave(progress, 1, 0.2))),
    }
    for name, side in SIDES:
        shoulder = side * 0.06, 0.04 + 0.06 * side * reach, 0.06
        pose[f"{name} arm"] = Move((-125 - 22 * side * reach, side * 52, 0), shoulder, (1, 1.25, 1))
        pose[f"{name} leg"] = Move((-30 + 25 * side * reach, 0, 0), (0, 0.06 - 0.06 * side * reach, 0.03))
    return pose


def attack(progress: float) -> Pose:
    """Wind up, and lunge with the right paw."""
    swing = keyed(progress, 0, -0.6, 1, 0.9, 0.4, 0)
    return {
        "body": Move((12 * swing, 42 * swing, 0), (0, 0, 0.16 * swing)),
        "head": Move((-10 * swing, -32 * swing, 0)),
        "tail": Move((20 * swing, -50 * swing, 0)),
        "right arm": Move((-100 * swing, -35 * swing, -15), (0, 0, 0.08 * swing), (1 + 0.4 * max(0, swing),) * 3),
        "left arm": Move((50 * swing, 0, 20)),
        "right leg": Move((-35 * swing, 0, 0)),
        "left leg": Move((25 * swing, 0, 0)),
    }


def die(progress: float) -> Pose:
    """Hop, and fall flat on the back."""
    fall = keyed(progress, 0, 0.35, 0.85, 1, 0.95, 1)
    pose = {
        "body": Move((-82 * fall, 0, 0), (0, keyed(progress, 0, 0.35, 0.2, -0.04, 0.02, -0.04), 0)),
        "head": Move((0, 28 * fall, 0)),
        "tail": Move((0, 85 * fall, 0)),
    }
    for name, side in SIDES:
        pose[f"{name} arm"] = Move((0, 0, side * (15 + 65 * fall)))
        pose[f"{name} leg"] = Move((keyed(progress, 0, -30, -50, 5, -15, 5), 0, side * 18 * fall))
    return pose


def hero() -> bytes:
    body = torso()
    top = head(body)
    parts = [body, top, tail(body)]
    for name, side in SIDES:
        parts += [ear(name, side, top), arm(name, side, body), leg(name, side, body)]
    loops = [Clip("idle", 3, idle), Clip("walk", 0.5, walk), Clip("jump", 0.4, jump), Clip("climb", 0.6, climb)]
    return glb(parts, [*loops, Clip("attack", 1 / 3, attack), Clip("die", 0.8, die)])
