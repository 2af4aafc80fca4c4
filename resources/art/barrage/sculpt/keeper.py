"""The hero: a cream cloak, a broad hat, and a cyan lantern held out on a staff."""

from figurine import Figurine
from gestures import ACTION_SECONDS, bob, perish, recoil
from lathe import BRASS, GOLD, IVORY, SOOT, lathed, plate, pointed, rod
from sculpt.motion import Move, Pose, both, held, keyed, opposed, swing, together
from sculpt.rig import ROOT
from sculpt.shapes import Face, paired

CREAM, SKIN, WOOD, TEAL, CYAN, GLARE = "efdcb0", "f2b98a", "7a4a2c", "1594a8", "35e6ff", "c8fcff"


def cloak() -> list[Face]:
    skirt = [(4.5, 0, WOOD), (4.5, 6.2, GOLD), (6.3, 5.7, f"{IVORY}/{CREAM}"), (13.5, 3.8, "")]
    mantle = [(12.6, 5.6, GOLD), (13.8, 5.5, IVORY), (16.8, 3.6, TEAL), (18, 3.4, "")]
    sleeve = rod(IVORY, (4.4, 15, 0), (1.4, 13.2, 6), 1.5, 2.1, 5)
    return [*lathed(10, skirt, depth=0.9), *lathed(10, mantle, depth=0.85), *paired(sleeve)]


def head() -> list[Face]:
    hair = "/".join([SKIN, *[WOOD] * 5, SKIN, SKIN])
    eye = plate(SOOT, (0.5, 18.8, 3.5), (1.6, 18.8, 3.5), (1.6, 20.8, 3.5), (0.5, 20.8, 3.5))
    brim = [(0, 0, BRASS), (0, 6.8, GOLD), (0.6, 6.8, GOLD), (0.9, 5.8, IVORY), (1.3, 3.6, TEAL)]
    crown = [(2.7, 3.2, IVORY), (5, 1.7, IVORY), (7, 0, "")]
    return [
        *lathed(8, [(17.2, 2.6, hair), (18.6, 3.7, hair), (22.4, 3.7, "")]),
        *paired([eye]),
        *pointed(10, brim + crown, (0, 21.6, -0.7), (0, 1, -0.36)),
    ]


def lantern() -> list[Face]:
    glass = [(-3.8, 0, BRASS), (-3, 1.9, CYAN), (-0.6, 3.3, f"{GLARE}/{CYAN}"), (1.4, 2.9, CYAN), (2.8, 1.2, GOLD)]
    return [
        *rod(WOOD, (0, 12, 3), (0, 15.5, 11), 0.9, 0.9, 4),
        *lathed(6, [*glass, (4.4, 0, "")], (0, 16, 12.5)),
        *rod(GLARE, (0, 16, 14.8), (0, 16, 18), 1.4, 0, 4),
    ]


def figure() -> Figurine:
    rig = Figurine()
    rig.joint("body", ROOT, (0, 9, 0), cloak())
    rig.joint("head", "body", (0, 18, 0), head())
    rig.joint("lantern", "body", (0, 13, 4), lantern())
    tail = plate(TEAL, (1.3, 17.4, -3), (2.4, 13, -7), (0, 10.5, -8.4), (-2.4, 13, -7), (-1.3, 17.4, -3))
    rig.joint("scarf", "body", (0, 17.4, -3), [tail])
    boot = [(0, 0, WOOD), (0, 2.2, WOOD), (1.8, 2.1, WOOD), (2.6, 1.3, SOOT), (7, 1.3, "")]
    rig.pair("leg", "body", (2.3, 7, 0), lathed(4, boot, (2.3, 0, 0.5), 1.4))

    sway = swing({"lantern": Move(3), "scarf": Move(8), "head": Move(yaw=6)}, lag=0.2)
    stride = swing(opposed("leg", 42) | {"body": Move(roll=3), "scarf": Move(yaw=18), "lantern": Move(yaw=2)})
    lunge: Pose = {"body": Move(38, y=1), "head": Move(-22), "lantern": Move(-30), "scarf": Move(30)}
    lunge |= both("leg", Move(35))
    rig.clip("idle", 2, together(bob(0.3), sway))
    rig.clip("walk", 0.5, together(bob(0.7, 2), stride, held({"body": Move(5, y=0.7), "scarf": Move(32)})))
    rig.clip("attack", ACTION_SECONDS, recoil({"body": Move(-6), "lantern": Move(4, z=-2, swell=0.25)}))
    rig.clip("die", ACTION_SECONDS, perish({"body": Move(-70), "head": Move(y=4), "lantern": Move(-40, z=4)}, 8))
    rig.clip("dash", 0.25, keyed({0.25: lunge, 1: lunge}))
    return rig
