"""A lime-green toad on long legs, with a spout for a mouth."""

from figurine import Figurine
from gestures import ACTION_SECONDS, bob, perish, recoil
from lathe import IVORY, SOOT, lathed, pointed, rod
from sculpt.motion import Move, both, opposed, swing, together
from sculpt.rig import ROOT
from sculpt.shapes import paired

LIME, LEAF, MOSS, BELLY = "a8e632", "7cc42a", "4f9426", "f1f59a"


def figure() -> Figurine:
    rig = Figurine()
    sac = [(8.5, 0, BELLY), (11.5, 6.8, LEAF), (16, 7.6, LIME), (19.6, 4.8, f"{LIME}/{MOSS}"), (20.8, 0, "")]
    eye = pointed(5, [(-3, 1.8, LIME), (0, 2.6, IVORY), (1.2, 1.4, SOOT), (1.6, 0, "")], (4, 20.6, 2), (0.3, 0.7, 1))
    rig.joint("body", ROOT, (0, 14, 0), [*lathed(8, sac, (0, 0, -1.2)), *paired(eye)])
    spout = [(0, 2.8, LEAF), (4.2, 2.4, BELLY), (7.2, 4.5, BELLY), (7.4, 3.2, SOOT), (5.6, 0, "")]
    rig.joint("spout", "body", (0, 15, 4), pointed(6, spout, (0, 15, 4), (0, 0.12, 1)))
    knee, ankle = (8.6, 9.5, 0), (6, 0.6, -2)
    leg = [*rod(LEAF, (4, 12.5, -3), knee, 2.9, 1.9, 4), *rod(MOSS, (8.2, 10.6, 0), ankle, 1.9, 1)]
    foot = lathed(3, [(0, 3, LIME), (2, 0, "")], (6.2, 0, 0), 1.2)
    rig.pair("leg", "body", (4, 12.5, -3), leg + foot)

    breath = swing({"body": Move(y=0.4, swell=0.03)})
    rig.clip("idle", 1.6, together(breath, swing({"spout": Move(swell=0.07)}, lag=0.2)))
    rig.clip("walk", 0.6, together(bob(0.8, 2), swing(opposed("leg", 26) | {"body": Move(roll=7)})))
    spit = both("leg", Move(14)) | {"body": Move(-12, z=-2.5, swell=0.06), "spout": Move(8, swell=0.45)}
    rig.clip("attack", ACTION_SECONDS, recoil(spit))
    rig.clip("die", ACTION_SECONDS, perish(both("leg", Move(roll=70)) | {"body": Move(-40)}, 12))
    return rig
