"""An orange kettle, bound in iron, that plods on two legs."""

from figurine import Figurine
from gestures import ACTION_SECONDS, bob, perish, recoil
from lathe import GOLD, IRON, IVORY, SOOT, lathed, plate, pointed, rod
from sculpt.motion import Move, both, opposed, swing, together
from sculpt.rig import ROOT
from sculpt.shapes import paired

ORANGE, COPPER, STEEL = "fa8a24", "d9641c", "9793a8"


def figure() -> Figurine:
    rig = Figurine()
    pot = [(7, 7, IRON), (11, 11.2, COPPER), (17, 11.2, ORANGE), (22.5, 6.4, SOOT), (22, 0, "")]
    shoulder, grip = (8.6, 18.5, -2), (6.4, 28.5, -4)
    handle = [*paired(rod(STEEL, shoulder, grip, 1.4, 1.4)), *rod(STEEL, (-7, 28.2, -4), (7, 28.2, -4), 1.7, 1.7, 4)]
    socket = plate(SOOT, (4.4, 17.4, 10), (10, 17.4, 4.4), (7.2, 21.4, 2.65), (3.9, 19.6, 8))
    eye = plate(IVORY, (5.2, 18, 8.8), (8.8, 18, 5.2), (7, 20.6, 4.05), (4.9, 19.3, 7.62))
    rig.joint("body", ROOT, (0, 14, 0), [*lathed(8, pot), *handle, *paired([socket, eye])])
    lid = [(22.4, 5.8, IRON), (24.4, 1.9, GOLD), (27, 0, "")]
    rig.joint("lid", "body", (0, 22.4, 0), lathed(8, lid))
    barrel = [(0, 4, IRON), (5, 3.6, STEEL), (7.4, 5, STEEL), (7.6, 3.5, SOOT), (6, 0, "")]
    rig.joint("spout", "body", (0, 14, 8), pointed(6, barrel, (0, 14, 8), (0, 0.45, 1)))
    boot = [(0, 4.4, STEEL), (3.2, 2.2, IRON), (10, 2.6, "")]
    rig.pair("leg", "body", (7, 10, 0), lathed(4, boot, (7.4, 0, 1), 1.3))

    rig.clip("idle", 1.6, together(bob(0.3), swing({"lid": Move(roll=6, y=0.3)}, 4)))
    plod = swing(opposed("leg", 28) | {"body": Move(yaw=4, roll=6)})
    rig.clip("walk", 0.9, together(bob(0.7, 2), plod, swing({"lid": Move(roll=9)}, lag=0.2)))
    blast = {"body": Move(-12, z=-2, swell=0.1), "lid": Move(-15, y=4), "spout": Move(z=-1.5, swell=0.35)}
    rig.clip("attack", ACTION_SECONDS, recoil(blast | both("leg", Move(14))))
    burst = both("leg", Move(roll=65)) | {"body": Move(roll=35), "lid": Move(70, y=16), "spout": Move(30, z=5)}
    rig.clip("die", ACTION_SECONDS, perish(burst, 12))
    return rig
