"""A lilac moth with one great eye."""

from figurine import Figurine
from gestures import ACTION_SECONDS, bob, perish, recoil
from lathe import GOLD, IVORY, SOOT, plate, pointed, rod
from sculpt.motion import Motion, Move, both, held, swing, together
from sculpt.rig import ROOT
from sculpt.shapes import Face, paired

LILAC, PALE, HEATHER, DUSK = "c7a6f7", "ecdcff", "a083dc", "5b4296"


def wing(colour: str, height: float, *outline: tuple[float, float]) -> list[Face]:
    """A level wing with a pale edge and a dark spot, each a smaller copy of the outline laid on the last."""
    x, z = (sum(values) / len(outline) for values in zip(*outline))
    return [
        plate(paint, *((x + (u - x) * size, height + 0.15 * layer, z + (v - z) * size) for u, v in outline))
        for layer, (paint, size) in enumerate(((PALE, 1), (colour, 0.8), (DUSK, 0.3)))
    ]


def flap(degrees: float, cycles: int) -> Motion:
    fore, hind = both("fore", Move(roll=degrees)), both("hind", Move(roll=0.8 * degrees))
    return together(swing(fore, cycles), swing(hind, cycles, 0.12), held(both("fore", Move(roll=8))))


def figure() -> Figurine:
    rig = Figurine()
    abdomen = [(0, 3.6, PALE), (2.4, 3.6, DUSK), (5, 2.8, LILAC), (9.5, 0, "")]
    feeler = rod(GOLD, (1.5, 18.5, 1.5), (4.6, 24, 3), 1.1)
    rig.joint("body", ROOT, (0, 16, 0), [*pointed(6, abdomen, (0, 16, 1.5), (0, -0.3, -1)), *paired(feeler)])
    ball = [(-3.4, 0, HEATHER), (-1, 4.3, LILAC), (1, 4.3, IVORY), (2.8, 2.7, GOLD), (3.2, 1.9, SOOT), (3.6, 0, "")]
    rig.joint("eye", "body", (0, 16.5, 3), pointed(8, ball, (0, 16.5, 3), (0, 0.5, 1)))
    rig.pair("fore", "body", (2, 16.6, 0), wing(LILAC, 16.6, (2, 2), (8, 6), (12, 5), (11, -1), (2, -1.6)))
    rig.pair("hind", "body", (2, 15.6, 0), wing(HEATHER, 15.6, (1.5, -0.5), (8, -1.6), (9, -6), (6, -9.5), (1.5, -4)))

    rig.clip("idle", 1.2, together(flap(24, 2), bob(-0.8, 2), swing({"eye": Move(yaw=16)})))
    rig.clip("walk", 0.4, together(flap(32, 1), bob(-0.9), held({"body": Move(6)})))
    stare = both("fore", Move(roll=55)) | both("hind", Move(roll=40)) | {"eye": Move(swell=0.45), "body": Move(z=-2.5)}
    rig.clip("attack", ACTION_SECONDS, recoil(stare))
    folded = both("fore", Move(roll=80)) | both("hind", Move(roll=70)) | {"body": Move(50, 120)}
    rig.clip("die", ACTION_SECONDS, perish(folded, 13))
    return rig
