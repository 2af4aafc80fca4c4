"""The foes: a round beetle and a horned brute, which share their legs and their clips."""

from functools import partial

from picture import shade
from puppet import Part

from kit.animation import Clip, Move, Pose, glb, keyed, squash, wave
from kit.palette import CREAM, GOLD, INK, IRON, RED, VIOLET, WHITE
from kit.shapes import Shape, ball, box, cone, lathe, part

DOME = ((0.9, 0), (1, 0.16), (0.95, 0.45), (0.76, 0.74), (0.43, 0.94), (0, 1))
LEGS = [(side, row) for side in (1, -1) for row in (-1, 0, 1)]
HORN = shade(CREAM, 2)


def on_dome(shape: Shape, tilt: float, bearing: float) -> Shape:
    """Stand a shape on a dome of radius 1, tilted from its top towards a bearing."""
    return shape.at(0, 0.97, 0).turned(tilt, bearing)


def horn(radius: float, length: float, curl: float) -> Shape:
    """It rises along y, and curls back towards -z."""
    shape = lathe(HORN, [(radius * (1 - (n / 4) ** 1.6), length * n / 4) for n in range(5)], 5)
    return shape.mapped(lambda p: (p[0], p[1], p[2] - curl * p[1] ** 2 / length))


def eyes(white: str, brow: str) -> Shape:
    """A scowling pair for a head of radius 1, set wide enough to show from the side."""
    eye = ball(white, 0.42, 0.48, 0.3) + ball(INK, 0.2, 0.27, 0.14, 6).at(-0.04, -0.03, 0.22)
    eye += box(brow, 0.75, 0.18, 0.34).turned(z=20).at(-0.03, 0.42, 0.08)
    return eye.turned(y=42).at(0.53, 0.2, 0.62).paired()


def legs(body: Part, size: float, colour: str) -> list[Part]:
    parts = []
    for side, row in LEGS:
        shape = lathe(colour, ((0.045, -0.17), (0.055, 0)), 5).turned(z=side * 35)
        shape += ball(colour, 0.07, 0.05, 0.085, 6, 3).at(side * 0.11, -0.145, 0.015)
        x, y, z = side * 0.25 * size, 0.195 * size, (0.2 * row - 0.06) * size
        parts.append(part(f"leg {side} {row}", shape.scaled(size, size, size).at(x, y, z), (x, y, z), body))
    return parts


def idle(progress: float) -> Pose:
    return {"body": Move(scale=squash(0.03 * wave(progress, 2))), "head": Move((0, 12 * wave(progress), 0))}


def walk(size: float, progress: float) -> Pose:
    """Three legs at a time."""
    pose = {
        "body": Move((0, 0, 4 * wave(progress)), (0, 0.015 * size * (1 + wave(progress, 2)), 0)),
        "head": Move((4 * wave(progress, 2, 0.2), 6 * wave(progress), 0)),
    }
    for side, row in LEGS:
        lag = 0.5 * ((side > 0) != (row == 0))
        lift = 0.04 * size * max(0, -wave(progress, 1, lag - 0.25))
        pose[f"leg {side} {row}"] = Move((35 * wave(progress, 1, lag), 0, 0), (0, lift, 0))
    return pose


def die(size: float, progress: float) -> Pose:
    """Squash flat, bounce onto the back, and kick."""
    flat = keyed(progress, 0, 0.5, -0.1, 0, 0.35, 0.2, 0.25)
    height = size * keyed(progress, 0, -0.1, 0.3, 0.55, 0.12, 0.2, 0.17)
    pose = {"body": Move((0, 0, keyed(progress, 0, 0, 60, 160, 180, 180, 180)), (0, height, 0), squash(flat))}
    for side, row in LEGS:
        pose[f"leg {side} {row}"] = Move((35 * wave(progress, 3, row / 3) * progress, 0, -side * 20 * progress))
    return pose


def animated(trunk: Shape, face: Shape, size: float, leg_colour: str, stride_seconds: float) -> bytes:
    body = part("body", trunk, (0, 0.2 * size, 0))
    parts = [body, part("head", face, (0, 0.3 * size, 0.2 * size), body), *legs(body, size, leg_colour)]
    clips = [Clip("walk", stride_seconds, partial(walk, size)), Clip("die", 0.6, partial(die, size))]
    return glb(parts, [Clip("idle", 2, idle), *clips])


def beetle() -> bytes:
    shell = lathe(lambda band, _: shade(VIOLET, (1, 2, 2, 3, 3)[band]), DOME, 12)
    spot = lathe(shade(GOLD, 3), ((0.25, -0.04), (0.22, 0.07), (0, 0.11)), 7)
    for tilt, bearing in ((27, 70), (62, 100), (52, 155), (60, 48)):
        shell += on_dome(spot, tilt, bearing).paired()
    trunk = shell.scaled(0.39, 0.52, 0.42).at(0, 0.18, -0.08)
    trunk += ball(shade(VIOLET, 0), 0.32, 0.11, 0.36).at(0, 0.19, -0.06)
    face = ball(shade(VIOLET, 1), 1, 0.92, 0.9, 8, 5) + eyes(WHITE, shade(VIOLET, 0))
    face += horn(0.16, 0.5, 0.6).turned(100, -15).at(0.35, -0.5, 0.6).paired()
    feeler = lathe(shade(VIOLET, 0), ((0.07, 0), (0.06, 0.8)), 4)
    feeler += ball(shade(RED, 3), 0.2, 0.2, 0.2, 6, 3).at(0, 0.9, 0)
    face += feeler.turned(25, 0, -18).at(0.25, 0.7, 0.2).paired()
    return animated(trunk, face.scaled(0.22, 0.22, 0.22).at(0, 0.3, 0.33), 1, shade(VIOLET, 0), 0.4)


def brute() -> bytes:
    shell = lathe(lambda band, side: shade(RED, 1 if band == 0 or side % 2 else 2), DOME, 12)
    shell += lathe(shade(IRON, 1), ((0.98, -0.04), (1.06, 0.04), (1.02, 0.17)), 12)
    for tilt, bearing in ((52, 85), (55, 145)):
        shell += on_dome(cone(HORN, 0.16, 0.36), tilt, bearing).paired()
    shell += on_dome(cone(HORN, 0.18, 0.36), 12, 180)
    trunk = shell.scaled(0.58, 0.72, 0.62).at(0, 0.32, -0.17) + ball(shade(IRON, 0), 0.5, 0.17, 0.56).at(0, 0.3, -0.1)
    trunk += lathe(shade(IRON, 2), DOME, 8).scaled(0.47, 0.56, 0.3).at(0, 0.32, 0.24)
    face = ball(shade(IRON, 1), 1, 0.9, 0.9, 8, 5) + eyes(shade(GOLD, 3), shade(IRON, 0))
    face += horn(0.3, 2, 0.55).turned(x=48).at(0, 0.3, 0.55)
    face += horn(0.2, 0.95, 0.6).turned(z=90).turned(y=125).at(0.55, -0.45, 0.4).paired()
    return animated(trunk, face.scaled(0.3, 0.3, 0.3).at(0, 0.45, 0.54), 1.6, shade(IRON, 0), 0.7)
