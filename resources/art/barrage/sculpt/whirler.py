"""A brass spinning top with four hooked vanes."""

from figurine import Figurine
from gestures import ACTION_SECONDS, bob, perish, recoil, spin
from lathe import BRASS, GOLD, IVORY, SOOT, around, lathed, plate, rod
from sculpt.motion import Move, held, swing, together
from sculpt.rig import ROOT

YELLOW, BRONZE = "ffe14a", "8a5520"


def figure() -> Figurine:
    rig = Figurine()
    cone = [(2, 0, BRONZE), (8, 1.7, f"{BRASS}/{GOLD}"), (14, 6.2, BRONZE), (16.4, 6.4, f"{YELLOW}/{GOLD}")]
    rig.joint("body", ROOT, (0, 15, 0), [])
    rig.joint("top", "body", (0, 15, 0), lathed(8, [*cone, (19.4, 3, SOOT), (19.8, 0, "")]))
    bow = plate(IVORY, (0, 23, 0), (3.6, 21.8, 0), (3.6, 26, 0), (0, 24.4, 0))
    rig.joint("key", "body", (0, 20, 0), [*rod(GOLD, (0, 19, 0), (0, 25.6, 0), 1.7, 0, 4), *around(2, [bow])])
    root, heel, elbow, tip = (-2.4, 16, 5), (2, 15.4, 5), (-1.4, 16.4, 10), (5.6, 15.4, 9.4)
    ridge = (0.4, 17.2, 8)
    vane = [plate(YELLOW, root, elbow, ridge), plate(IVORY, elbow, tip, ridge)]
    vane += [plate(GOLD, tip, heel, ridge), plate(GOLD, heel, root, ridge)]
    rig.joint("vanes", "top", (0, 16, 0), around(4, vane))

    wobble = together(swing({"body": Move(6)}), swing({"body": Move(roll=6)}, lag=0.25))
    rig.clip("idle", 1.6, together(spin("top", 1), spin("key", -1), wobble, bob(0.5)))
    rig.clip("walk", 0.8, together(spin("top", 1), spin("key", -1), wobble, held({"body": Move(7)})))
    flare = {"vanes": Move(swell=0.45), "key": Move(y=-2), "body": Move(swell=0.1)}
    rig.clip("attack", ACTION_SECONDS, together(spin("top", 1), recoil(flare)))
    toppled = {"body": Move(roll=75), "key": Move(y=9), "vanes": Move(swell=0.6)}
    rig.clip("die", ACTION_SECONDS, together(spin("top", 1), perish(toppled, 12)))
    return rig
