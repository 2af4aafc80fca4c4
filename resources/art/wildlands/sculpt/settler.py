"""The settler, who is the player in the third person: a straw hat, a red tunic, and a pack with a bedroll."""

from palette import BLANKET, COAL, COPPER, DRY_GRASS, GOLD, MOSS, OAK_BARK, OAK_WOOD, RAW_MEAT, SKIN, WOOL
from sculpt.motion import Move, both, collapse, held, keyed, opposed, swing, together
from sculpt.paints import grain, layered, marked, shaded
from sculpt.rig import ROOT, Rig
from sculpt.shapes import Face, beam, box, stack

TUNIC = shaded(BLANKET, grain, 0.2)
FLESH = shaded(SKIN, lambda _: 0, 0.8)
HAIR = shaded(COPPER[:3], grain, 0.2)
LEATHER = shaded(OAK_BARK)
STRAW = shaded(DRY_GRASS, lift=0.8)
FEATURES = (COAL[0], RAW_MEAT[4], COPPER[1])

FACE = """
ccccccc
ccc44cc
c44444c
34a4a43
3ba4ab3
3344433
2331332
"""
BUCKLE = """
...
...
...
...
...
...
...
232
...
...
"""


def body() -> list[Face]:
    belted = layered(layered(TUNIC, 13, LEATHER), 14.2, TUNIC)
    faces = stack(marked(belted, BUCKLE, GOLD), ((0, 11, 0), (7.4, 4.6)), ((0, 21, 0), (7, 4)))
    faces += stack(shaded(WOOL, lift=0.5), ((0, 20, 0.2), (6.4, 5.4)), ((0, 21.6, 0.2), (5, 4.6)))
    faces += box(layered(shaded(OAK_WOOD), 17, LEATHER), (0, 13.6, -3.3), (5.6, 5.4, 2.6))
    return faces + box(shaded(WOOL, grain), (0, 19, -3.7), (7.6, 2.4, 2.6))


def head() -> list[Face]:
    skull = marked(HAIR, FACE, SKIN, FEATURES)
    faces = box(skull, (0, 21, 0.2), (7, 7, 6))
    faces += stack(STRAW, ((0, 27, 0.2), (10.6, 10)), ((0, 28, 0.2), (9, 8.4)))
    crown = layered(shaded(BLANKET), 28.8, STRAW)
    return faces + stack(crown, ((0, 27.9, 0.2), (6.8, 6.2)), ((0, 30.2, 0.2), (5.6, 5)))


def leg() -> list[Face]:
    booted = layered(LEATHER, 4.4, shaded(MOSS, grain, -0.6))
    return stack(booted, ((1.8, 0, 0.6), (3, 4.4)), ((1.8, 2, 0), (2.8, 3)), ((1.7, 12, 0), (3.2, 3.4)))


def rig() -> Rig:
    settler = Rig()
    settler.joint("body", ROOT, (0, 12, 0), body())
    settler.joint("head", "body", (0, 21, 0), head())
    sleeve = layered(FLESH, 15, TUNIC)
    settler.pair("arm", "body", (4.4, 19.6, 0), beam(sleeve, (5.3, 11, 0.4), (4.5, 20.6, 0), 2.3, 2.7))
    settler.pair("leg", ROOT, (1.7, 11.5, 0), leg())

    settler.clip("idle", 3, swing({"body": Move(1.5), "head": Move(-2)} | both("arm", Move(-3, roll=1.5))))

    stride = swing(opposed("leg", 36) | opposed("arm", -32) | {"body": Move(yaw=-5), "head": Move(yaw=5)})
    settler.clip("walk", 0.7, together(held({"body": Move(4), "head": Move(-4)}), stride))

    settler.clip("jump", 0.4, held(opposed("leg", 24) | both("arm", Move(-12, roll=28))))

    lift = {"body": Move(-5, yaw=-14), "arm.right": Move(-150, roll=-10)}
    strike = {"body": Move(10, yaw=14), "head": Move(-8, yaw=-12), "arm.right": Move(-55), "arm.left": Move(18)}
    settler.clip("attack", 0.3, keyed({0.3: lift, 0.65: strike}))

    reel = {"body": Move(-12), "head": Move(-16)} | both("arm", Move(-30, roll=25))
    fallen = {ROOT: Move(88, z=-13), "head": Move(yaw=50)} | both("arm", Move(roll=60)) | both("leg", Move(roll=10))
    settler.clip("die", 0.7, collapse(reel, fallen))
    return settler
