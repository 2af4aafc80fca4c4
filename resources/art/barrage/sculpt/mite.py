"""A rust-red beetle that hovers and rushes, jaws first."""

from figurine import Figurine
from gestures import ACTION_SECONDS, bob, perish, recoil
from lathe import GOLD, IVORY, SOOT, bead, lathed, plate, pointed, rod
from sculpt.motion import Move, both, held, swing, together
from sculpt.rig import ROOT
from sculpt.shapes import paired

RUST, RED, MAROON, WING = "c43a22", "ee5230", "6e2020", "f5cfa6"


def figure() -> Figurine:
    rig = Figurine()
    belly = lathed(6, [(12, 0, SOOT), (14.5, 4.4, SOOT), (17.5, 0, "")], (0, 0, -1), 1.2)
    head = pointed(6, [(0, 3.6, MAROON), (3, 2.8, MAROON), (4, 0, "")], (0, 15.4, 2), (0, 0, 1), 0.8)
    legs = [face for z in (-3.5, 0.5) for face in rod(MAROON, (3, 14, z), (6.4, 10.5, z - 1), 1.1)]
    rig.joint("body", ROOT, (0, 15, 0), [*belly, *head, *paired([*bead(GOLD, (1.9, 17.2, 4.6), 1.4), *legs])])
    case = [(14, 3.1, RUST), (16.6, 3.3, RED), (18.8, 2, RED), (19.4, 0, "")]
    rig.pair("case", "body", (0.5, 17, 3), lathed(6, case, (2.8, 0, -1.6), 1.6))
    jaw = [*rod(IVORY, (1.6, 15, 4.6), (3.5, 15, 7), 1.2, 1.2), *rod(IVORY, (3.5, 15, 6.4), (1, 15, 10), 1.2)]
    rig.pair("jaw", "body", (1.6, 15, 4.6), jaw)
    wing = plate(WING, (3, 16, 1.5), (8, 17, -0.5), (9, 17, -3.5), (3, 16, -2))
    rig.pair("wing", "body", (3, 16, 0), [wing])

    buzz = both("wing", Move(roll=26))
    rushing = both("case", Move(8, -12)) | {"body": Move(10)}
    rig.clip("idle", 0.8, together(bob(0.8), swing(buzz, 6), swing(both("jaw", Move(yaw=8)))))
    rig.clip("walk", 0.4, together(bob(0.5), swing(buzz, 3), swing(both("jaw", Move(yaw=18))), held(rushing)))
    bite = both("jaw", Move(yaw=-25)) | both("case", Move(20, -35)) | {"body": Move(12, z=4, swell=0.15)}
    rig.clip("attack", ACTION_SECONDS, recoil(bite))
    rig.clip("die", ACTION_SECONDS, perish(both("case", Move(30, -60, x=3)) | {"body": Move(roll=120)}, 12))
    return rig
