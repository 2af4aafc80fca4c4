"""The woolback: a shaggy, gentle grazer with a humped mane and curled horns."""

from palette import COAL, DIRT, MUD, SANDSTONE, ramp
from sculpt.motion import Move, both, collapse, keyed, opposed, swing, together
from sculpt.paints import Texel, layered, marked, shaded
from sculpt.rig import ROOT, Rig
from sculpt.shapes import Face, beam, box, paired, spike, stack
from sculpt.space import Vector, add, scaled, subtract

FLEECE = ramp("a68c7c c4ab8e dbc7a6 ebdcbc f7edd3 fffaea")
UNDERCOAT = ramp("694738 86593c a37144 bb8850 d2a869")
HORN = (*DIRT[3:], *SANDSTONE[:4])
MASK = ramp("89725a a68c7c b99f88 cdb59a")
EYE = (COAL[0], FLEECE[5])

FACE = """
.......
.11211.
1ba2ab1
1aa3aa1
.12321.
.......
.......
"""
NOSE = """
.000.
..1..
.....
"""

# The middle line of the left horn, from the brow round to its tip, with the thickness at each point.
CURL: tuple[tuple[Vector, float], ...] = (
    ((2.6, 15.0, 7.0), 2.4),
    ((4.2, 16.8, 5.2), 2.4),
    ((5.2, 14.6, 3.0), 2.2),
    ((5.6, 11.4, 4.2), 1.9),
    ((5.6, 11.0, 7.0), 1.5),
)


def locks(texel: Texel) -> float:
    """Overlapping tufts, each lit at the top and pointed below."""
    column = texel.x // 3
    row = (texel.y + 2 * column + int(texel.chance(column) * 2)) % 4
    return ((0.3, 0.9, 0.6), (0.0, 0.9, 0.3), (-0.7, 0.3, 0.0), (-1.2, 0.0, -0.9))[row][texel.x % 3]


def horn() -> list[Face]:
    ridged = shaded(HORN, lambda texel: 1.2 if texel.y % 2 else -0.6)
    faces = spike(shaded(HORN, lift=1), (5.6, 10.8, 6.8), (6.2, 13.8, 8.4), (1.4, 1.4))
    for (start, first), (end, last) in zip(CURL, CURL[1:]):
        overlap = scaled(subtract(end, start), 0.18)
        faces += beam(ridged, subtract(start, overlap), add(end, overlap), first, last)
    return faces


def body() -> list[Face]:
    wool, shag = shaded(FLEECE, locks, 0.3), shaded(UNDERCOAT, locks, 0.3)
    coat = layered(shag, 9.5, wool, 3)
    faces = stack(coat, ((0, 4.5, -2.8), (12, 13)), ((0, 13.5, -2.8), (11, 12.6)), ((0, 15.5, -2.4), (8, 10)))
    faces += stack(wool, ((0, 12, -0.6), (11.6, 8)), ((0, 17, -0.8), (9, 7)), ((0, 19.2, -0.8), (5, 4)))
    for z, tip in ((-7.6, 2.4), (-4.4, 1.8), (-1.2, 2.4), (2, 2)):
        faces += paired(spike(shaded(UNDERCOAT), (4.9, 5, z), (6.2, tip, z), (2, 3.2)))
    return faces


def head() -> list[Face]:
    faces = box(marked(shaded(MUD), FACE, MASK, EYE), (0, 8.5, 5.5), (7, 7, 6))
    faces += box(marked(shaded(MASK[1:], lift=0.4), NOSE, MUD), (0, 8, 9), (5, 3, 3))
    faces += stack(shaded(FLEECE, locks, 1), ((0, 14.5, 6), (5.6, 6.6)), ((0, 16.8, 6), (4, 4.4)))
    return faces + spike(shaded(FLEECE), (0, 8.8, 6.6), (0, 5.6, 7.4), (4, 3)) + paired(horn())


def rig() -> Rig:
    beast = Rig()
    beast.joint("body", ROOT, (0, 7, -3), body())
    beast.joint("head", "body", (0, 10.5, 2.5), head())
    tail = beam(shaded(UNDERCOAT, lift=0.6), (0, 9.6, -10), (0, 13.4, -8.6), 1.6, 2.6)
    beast.joint("tail", "body", (0, 12.5, -8.6), tail)
    for name, z in (("foreleg", 1.4), ("hindleg", -6.6)):
        leg = box(layered(shaded(COAL), 1, shaded(MUD)), (3, 0, z), (3, 7, 3))
        beast.pair(name, ROOT, (3, 6, z), leg)

    graze = {"body": Move(7), "head": Move(42, y=-1.4, z=0.4)}
    nibble = {"body": Move(7), "head": Move(49, yaw=5, y=-1.4, z=0.4)}
    meal = {0.1: {"head": Move(yaw=12)}, 0.3: graze, 0.39: nibble, 0.48: graze, 0.57: nibble, 0.66: graze}
    flick = swing({"tail": Move(roll=20)}, 4)
    beast.clip("idle", 4, together(keyed(meal | {0.86: {"head": Move(-6, yaw=-8)}}), flick))

    trot = swing(opposed("foreleg", 26) | opposed("hindleg", -26) | {"body": Move(roll=2.5), "tail": Move(roll=22)})
    beast.clip("walk", 0.8, together(trot, swing({"head": Move(4)}, 2, 0.2)))

    brace = {ROOT: Move(z=-2), "body": Move(4), "head": Move(32)} | both("foreleg", Move(-16))
    butt = {ROOT: Move(-6, z=4), "head": Move(42, z=1.5)} | both("hindleg", Move(28)) | both("foreleg", Move(-22))
    beast.clip("attack", 0.5, keyed({0.27: brace, 0.53: butt, 0.73: {ROOT: Move(z=2.5), "head": Move(-14)}}))

    fallen = {ROOT: Move(roll=90, x=9), "head": Move(20)} | both("foreleg", Move(-22)) | both("hindleg", Move(24))
    beast.clip("die", 0.7, collapse({ROOT: Move(roll=-7), "head": Move(-22)}, fallen))
    return beast
