"""The lurcher: a stooped night walker of roots, bark and moss, with long arms and pale eyes."""

from palette import BIRCH_WOOD, COAL, CRYSTAL, MAPLE_LEAVES, OAK_BARK, STONE_MOSS
from sculpt.motion import Move, both, collapse, held, keyed, opposed, swing, together
from sculpt.paints import grain, layered, marked, shaded
from sculpt.rig import ROOT, Rig
from sculpt.shapes import Face, beam, box, spike, stack

BARK = shaded(OAK_BARK, grain)
LIMB = shaded(OAK_BARK, grain, 0.9)
MOSS = shaded(STONE_MOSS, lift=-0.9)
TWIG = shaded((*OAK_BARK[2:], BIRCH_WOOD[0]))
HOLLOW = (COAL[0], *OAK_BARK)

FACE = """
.......
5554555
1004001
0ee3ee0
2de4ed2
3443443
.20002.
"""
HEART = """
.55.
4004
40c3
3003
.31.
"""


def trunk() -> list[Face]:
    chest = marked(layered(BARK, 21, MOSS, 4), HEART, HOLLOW, CRYSTAL)
    faces = stack(chest, ((0, 12, -2), (4, 4)), ((0, 22, -0.6), (6.6, 6)))
    faces += stack(MOSS, ((0, 21.4, -0.8), (9, 7)), ((0, 24, -0.4), (8, 6)), ((0, 25.8, 0), (4, 3.4)))
    for x, z, tip in ((-2.4, -3.5, 17), (0.2, -3.6, 15.4), (2.6, -3.5, 18)):
        faces += spike(MOSS, (x, 21.8, z), (x, tip, z - 0.7), (2.6, 1.4))
    fungus = shaded(MAPLE_LEAVES, lift=0.6)
    return faces + stack(fungus, ((3.2, 24.2, -2.6), (3, 3)), ((3.2, 25.6, -2.6), (1.8, 1.8)))


def head() -> list[Face]:
    stump = marked(layered(BARK, 25.5, MOSS, 1.5), FACE, HOLLOW, CRYSTAL)
    faces = box(stump, (0, 19.4, 3.6), (7, 7, 5))
    faces += beam(TWIG, (2, 25.8, 3.4), (3.6, 28, 3.2), 1.6, 1.1)
    faces += spike(TWIG, (3.5, 27.6, 3.2), (2.8, 29.6, 3.8), (1.1, 1.1))
    faces += spike(TWIG, (3.2, 27.4, 3.2), (4.9, 28.6, 2.6), (1, 1))
    faces += spike(TWIG, (-2, 26, 3.6), (-3.6, 29.2, 3.6), (2, 2))
    for x, tip in ((-2.2, 17.2), (0, 15.8), (2.2, 17.6)):
        faces += spike(MOSS, (x, 19.6, 5), (x, tip, 5.2), (2.2, 1.6))
    return faces


def forearm() -> list[Face]:
    faces = beam(LIMB, (3.8, 7.6, 2.6), (4, 15.4, -0.2), 2.5, 1.7)
    for x, z, reach in ((3.3, 3, 4.8), (4.4, 3, 4.6), (3.8, 2, 1.8)):
        faces += spike(TWIG, (x, 8, z), (x, 3.4, reach), (1.2, 1.2))
    return faces


def leg() -> list[Face]:
    roots = layered(shaded(STONE_MOSS, lift=-1), 2.6, shaded(OAK_BARK, grain, -0.4), 2.4)
    faces = stack(roots, ((1.9, 0, -1), (3.2, 3.6)), ((1.7, 7, 0), (2, 2.2)), ((1.4, 13, -2), (2.6, 3)))
    return faces + spike(TWIG, (1.9, 1.1, 0), (2.6, 0, 3.6), (2, 1.8))


def rig() -> Rig:
    walker = Rig()
    walker.joint("trunk", ROOT, (0, 12.5, -2), trunk())
    walker.joint("head", "trunk", (0, 22.5, 1.6), head())
    walker.pair("arm", "trunk", (3.7, 21.6, 0), beam(LIMB, (4, 14.6, -0.2), (3.5, 22.2, -0.4), 1.6, 2))
    walker.pair("forearm", "arm", (4, 15, -0.2), forearm())
    walker.pair("leg", ROOT, (1.4, 12.5, -2), leg())

    creak = swing({"trunk": Move(3, roll=2)} | both("arm", Move(-5)) | both("forearm", Move(-4)))
    left, right = {"head": Move(yaw=20, roll=-12)}, {"head": Move(yaw=-16, roll=8)}
    walker.clip("idle", 3.6, together(creak, keyed({0.15: left, 0.38: left, 0.58: right, 0.8: right})))

    stoop = held({"trunk": Move(8), "head": Move(-8)} | both("arm", Move(-14)) | both("forearm", Move(-10)))
    stride = swing(opposed("leg", 25) | opposed("arm", -20) | {"trunk": Move(yaw=-7)})
    lurch = swing({"trunk": Move(roll=6), "head": Move(roll=-8)} | opposed("forearm", -13), lag=0.2)
    walker.clip("walk", 1, together(stoop, stride, lurch))

    rear = {"trunk": Move(-14), "head": Move(-8)} | both("arm", Move(-135, roll=14)) | both("forearm", Move(-25))
    rake = {"trunk": Move(26), "head": Move(-20)} | both("arm", Move(-72, roll=-4)) | both("forearm", Move(12))
    walker.clip("attack", 0.5, keyed({0.33: rear, 0.6: rake}))

    reel = {"trunk": Move(-16), "head": Move(-20)} | both("arm", Move(-30, roll=25))
    felled = {ROOT: Move(-86, z=13), "trunk": Move(-7), "head": Move(-18, yaw=35)}
    sprawl = both("arm", Move(8, roll=30)) | both("forearm", Move(14)) | both("leg", Move(6, roll=9))
    walker.clip("die", 0.7, collapse(reel, felled | sprawl))
    return walker
