"""The slinger: a hooded cave imp with big ears, who throws stones from the sling in its right hand."""

from palette import BRICK, COAL, GOLD, OAK_BARK, OAK_WOOD, STALK, STONE, ramp
from sculpt.motion import REST, Move, both, collapse, held, keyed, opposed, swing, together
from sculpt.paints import grain, layered, marked, shaded
from sculpt.rig import ROOT, Rig
from sculpt.shapes import Face, beam, box, spike, stack

HIDE = ramp("3f6a78 528a8c 6aa79c 88c0ab abd8bd")
CLOAK = ramp("47233a 632c48 7f3752 9c465a b85f63")
SKIN = shaded(HIDE, lift=0.3)
CLOTH = shaded(CLOAK, grain, 0.3)
LEATHER = shaded(OAK_BARK)
FEATURES = (COAL[0], GOLD[2], GOLD[3], STALK[2], CLOAK[0], CLOAK[3], CLOAK[4])

FACE = """
fgggggf
ge101eg
fcb2bcf
fba3abf
f33333f
f2aad2f
.f232f.
"""
BUCKLE = """
.2.
...
...
...
232
...
...
"""
INNER_EAR = """
....
..4.
.43.
.32.
"""


def body() -> list[Face]:
    belted = layered(layered(CLOTH, 6.5, LEATHER), 7.5, CLOTH)
    faces = stack(marked(belted, BUCKLE, GOLD), ((0, 4.4, 0), (6.4, 5.4)), ((0, 11.6, 0), (4.4, 3.6)))
    faces += stack(shaded(CLOAK, lift=1), ((0, 10.2, 0), (8, 5.4)), ((0, 12.4, 0), (5, 4)))
    for x, z in ((-2, 2), (0.2, 2), (2.1, -2), (-0.1, -2), (-2.1, -2)):
        faces += spike(CLOTH, (x, 4.6, z), (x * 1.2, 2.8, z * 1.35), (2, 1.2))
    return faces + box(shaded(OAK_WOOD, lift=-1), (1.2, 5, -2.4), (3, 3, 1.6))


def head() -> list[Face]:
    faces = box(marked(CLOTH, FACE, HIDE, FEATURES), (0, 12, 0.6), (7, 7, 6))
    faces += stack(CLOTH, ((0, 18.4, 0.9), (7.4, 7.2)), ((0, 20.8, -0.4), (3, 3.6)))
    faces += spike(CLOTH, (0, 20, 0), (0, 22.4, -2.6), (2.6, 2.2))
    return faces + spike(shaded(HIDE, lift=1), (0, 14.8, 3.4), (0, 14.2, 5.6), (1.2, 1.4))


def ear() -> list[Face]:
    root, widest, tip = ((3.2, 14, 2), (1, 1.6)), ((4.2, 17, 2), (3.4, 1.6)), ((5.8, 21.4, 1.2), (0.3, 0.3))
    return stack(marked(SKIN, INNER_EAR, BRICK), root, widest, tip)


def sling() -> list[Face]:
    cord = shaded(STALK)
    faces = beam(cord, (-3.8, 2.6, 3.4), (-3.8, 6.4, 2.4), 0.5, 0.5)
    faces += beam(cord, (-3.8, 2.6, 1.4), (-3.8, 6.4, 2.4), 0.5, 0.5)
    faces += stack(shaded(OAK_WOOD), ((-3.8, 1.4, 2.4), (1.6, 1.4)), ((-3.8, 2.7, 2.4), (2, 2.8)))
    return faces + box(shaded(STONE), (-3.8, 2.3, 2.4), (1.5, 1.3, 1.4))


def rig() -> Rig:
    imp = Rig()
    imp.joint("body", ROOT, (0, 5, 0), body())
    imp.joint("head", "body", (0, 12, 0), head())
    imp.pair("ear", "head", (3.3, 15.4, 2), ear())
    sleeve = layered(SKIN, 8, CLOTH)
    imp.pair("arm", "body", (3, 10.8, 0), beam(sleeve, (3.9, 6, 2.6), (2.9, 11, 0), 1.9, 1.7))
    imp.joint("sling", "arm.right", (-3.8, 6.4, 2.4), sling())
    leg = stack(SKIN, ((1.5, 0, 0.8), (2.2, 3.8)), ((1.5, 1.6, 0), (1.6, 1.7)), ((1.5, 5.4, 0), (1.6, 1.7)))
    imp.pair("leg", ROOT, (1.5, 5, 0), leg)

    fidget = swing({"body": Move(2), "sling": Move(20)} | both("arm", Move(-4)), 2)
    left, right = {"head": Move(yaw=28, roll=-5)}, {"head": Move(yaw=-28, roll=5)}
    twitch = keyed({0.2: REST, 0.26: both("ear", Move(roll=-26)), 0.33: REST})
    imp.clip("idle", 3, together(fidget, twitch, keyed({0.15: left, 0.38: left, 0.55: right, 0.82: right})))

    scurry = swing(opposed("leg", 38) | opposed("arm", -26) | {"body": Move(yaw=-6, roll=3), "head": Move(yaw=6)})
    flap = swing(both("ear", Move(roll=-9)), 2, 0.2)
    sneak = held({"body": Move(9), "head": Move(-7), "arm.right": Move(-16)})
    imp.clip("walk", 0.6, together(sneak, scurry, flap, swing({"sling": Move(24)}, lag=0.25)))

    wind = {"body": Move(-10, yaw=-28), "head": Move(yaw=24), "arm.right": Move(-150, roll=-52), "sling": Move(-105)}
    loose = {"body": Move(16, yaw=24), "head": Move(-12, yaw=-20), "arm.right": Move(-80), "sling": Move(-25)}
    imp.clip("attack", 0.5, keyed({0.4: wind | {"arm.left": Move(-45)}, 0.67: loose | {"arm.left": Move(35)}}))

    reel = {"body": Move(12), "head": Move(14)} | both("ear", Move(roll=-20))
    fallen = {ROOT: Move(-90, z=10), "head": Move(3, yaw=8), "sling": Move(-30)} | both("ear", Move(roll=-35))
    imp.clip("die", 0.7, collapse(reel, fallen | both("arm", Move(38, roll=55)) | both("leg", Move(18, roll=18))))
    return imp
