"""The puffcap: a walking puffball under a spotted cap, which creeps up, swells and bursts."""

import math

from palette import MAPLE_LEAVES, RED_PETAL, STALK, Colour, ramp
from sculpt.motion import Move, Pose, both, collapse, keyed, mixed, opposed, swing, together
from sculpt.paints import Texel, grain, marked, mottle, shaded
from sculpt.rig import ROOT, Rig
from sculpt.shapes import Face, stack
from sculpt.space import Vector

FLESH = (*STALK, *ramp("fbf1d9"))
FEATURES = (RED_PETAL[0], FLESH[3], *ramp("f0a083"))

FACE = """
.ba...ba.
.aa...aa.
cc.....cc
...aaa...
....c....
"""

# The middle of each spot on the cap, and its radius.
SPOTS: tuple[tuple[Vector, float], ...] = (
    ((-2.5, 14, 5.6), 1.7),
    ((3, 12.6, 6.4), 1.3),
    ((1.5, 16.4, 3.6), 1.3),
    ((5.6, 14, 2), 1.7),
    ((6.4, 12.4, -3), 1.3),
    ((4, 16, -2.5), 1.3),
    ((1.5, 14, -5.6), 1.7),
    ((-3.5, 12.6, -6.3), 1.3),
    ((-5.6, 14, -2), 1.7),
    ((-6.4, 12.4, 3), 1.3),
    ((-3.8, 16.2, 1.5), 1.2),
    ((-1, 17.6, -1), 1.6),
)


def spotted(texel: Texel) -> Colour:
    if texel.normal[1] < -0.5:
        return STALK[(texel.x + 1) % 2]
    for middle, radius in SPOTS:
        if math.dist(texel.place, middle) < radius:
            return FLESH[3 if texel.place[1] > middle[1] - 0.7 else 2]
    level = 1.2 + (texel.place[1] - 11.5) / 3.4 + mottle(texel) * 0.45
    return MAPLE_LEAVES[min(round(level), 3)]


def upright(*levels: tuple[float, float]) -> list[tuple[Vector, tuple[float, float]]]:
    """Square levels on the middle line, each from a height and a width."""
    return [((0, height, 0), (width, width)) for height, width in levels]


def body() -> list[Face]:
    flesh = marked(shaded(FLESH, lambda texel: mottle(texel) * 0.5, 0.6), FACE, FLESH, FEATURES)
    belly = stack(shaded(FLESH, grain, 0.4), *upright((2.4, 6), (4.4, 9)))
    neck = stack(shaded(STALK, grain), *upright((9.4, 9), (11.4, 6)))
    return belly + stack(flesh, *upright((4.4, 9), (9.4, 9))) + neck


def burst(phase: float) -> Pose:
    """Swell in gasps, and tremble ever harder until the last moment."""
    gasps = {0.2: 0.13, 0.32: 0.09, 0.56: 0.27, 0.66: 0.22, 1: 0.4}
    size = keyed({at: {ROOT: Move(swell=swell)} for at, swell in gasps.items()})
    tremble = together(swing({"body": Move(roll=6), "cap": Move(yaw=7)}, 11), swing({"cap": Move(4, y=0.3)}, 8))
    return mixed((size(phase), 1), (tremble(phase), 0.3 + 0.7 * phase))


def rig() -> Rig:
    fungus = Rig()
    fungus.joint("body", ROOT, (0, 3, 0), body())
    dome = upright((10.6, 5), (11, 11.8), (12, 12.8), (15, 10.8), (17.6, 5.4))
    fungus.joint("cap", "body", (0, 10.6, 0), stack(spotted, *dome))
    leg = stack(shaded(STALK, lift=-0.3), ((2.1, 0, 0.4), (3, 4)), ((2, 1.4, 0), (2.6, 2.8)), ((1.9, 4, 0), (2.4, 2.6)))
    fungus.pair("leg", ROOT, (2, 3.4, 0), leg)

    breathe = swing({"body": Move(swell=0.025)}, 2)
    sway = together(swing({"body": Move(yaw=9, roll=2)}), swing({"cap": Move(roll=4)}, lag=0.15))
    fungus.clip("idle", 3, together(breathe, sway))

    waddle = swing(opposed("leg", 36) | {"body": Move(yaw=-6)})
    rock = together(swing({"body": Move(roll=6)}, lag=0.25), swing({"cap": Move(roll=5)}, lag=0.4))
    fungus.clip("walk", 0.6, together(waddle, rock))

    fungus.clip("attack", 1.5, burst)

    gasp = {"body": Move(8, swell=0.08), "cap": Move(y=0.6)}
    fallen = {ROOT: Move(-64, z=7), "body": Move(swell=-0.12), "cap": Move(-10, roll=8)}
    fungus.clip("die", 0.7, collapse(gasp, fallen | both("leg", Move(-8, roll=14))))
    return fungus
