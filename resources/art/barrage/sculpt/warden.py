"""The boss: a crowned furnace idol that floats between two hands, inside a turning cog."""

from figurine import Figurine
from gestures import ACTION_SECONDS, bob, perish, recoil, spin
from lathe import BRASS, GOLD, IRON, IVORY, SOOT, around, bead, lathed, plate, pointed, rod
from sculpt.motion import Move, both, held, swing, together
from sculpt.rig import ROOT
from sculpt.shapes import Face, paired

CRIMSON, WINE, EMBER, FLAME, BONE = "d8383a", "a32636", "ff7a1e", "ffe45c", "e6d3b0"


def furnace() -> list[Face]:
    staves = f"{CRIMSON}/{WINE}"
    belly = [(6, 5, IRON), (9, 10, BRASS), (11, 11.6, staves), (19, 14.4, staves), (26, 13.4, GOLD), (28, 13.6, IRON)]
    door = [(0, 8.4, BRASS), (4.6, 8.4, GOLD), (5, 6.6, SOOT), (3, 6, SOOT), (3, 0, "")]
    flue = [(0, 3, IRON), (9, 2.6, BRASS), (11, 3.8, SOOT), (10.6, 2.4, EMBER), (15, 0, "")]
    pauldron = [(0, 6, GOLD), (1.6, 6, BONE), (4.4, 3.6, GOLD), (5, 1.6, GOLD), (9.5, 0, "")]
    return [
        *lathed(12, [*belly, (31.5, 6, "")]),
        *pointed(10, door, (0, 19, 11), (0, 0.2, 1)),
        *paired(pointed(6, flue, (6, 26, -9), (0.35, 1, -0.45))),
        *paired(pointed(6, pauldron, (12, 27, 0), (0.8, 1, 0))),
        *lathed(6, [(0.5, 0, FLAME), (4, 3.8, EMBER), (7, 5, "")]),
    ]


def head() -> list[Face]:
    skull = [(30, 5.5, BONE), (33, 8.6, IVORY), (41, 8.6, BRASS), (41.4, 9.6, GOLD), (44, 10, BRASS), (43.6, 8, WINE)]
    socket = plate(SOOT, (0.8, 35, 8.8), (5.6, 35.4, 7.6), (6, 40.2, 7.5), (0.8, 38.2, 8.8))
    eye = plate(EMBER, (1.6, 35.8, 8.8), (4.8, 36.1, 8), (5.2, 39, 7.9), (1.6, 37.7, 8.8))
    mouth = plate(SOOT, (-2.8, 32.8, 8.3), (2.8, 32.8, 8.3), (2, 34.2, 8.3), (-2, 34.2, 8.3))
    tine = [*rod(GOLD, (0, 43, 8.2), (0, 50.5, 10.4), 2.8, 0, 4), *bead(IVORY, (0, 50, 10.2), 1.3)]
    return [*lathed(10, [*skull, (46, 0, "")]), *paired([socket, eye]), mouth, *around(6, tine, 30)]


def hand() -> list[Face]:
    wrist = (20, 21, 2)
    palm = [(-1.5, 0, EMBER), (0, 3.6, GOLD), (2.4, 4, BONE), (7, 4.8, BONE), (8.4, 0, "")]
    fingers = [face for x in (-1, 0, 1) for face in rod(IVORY, (20 + 2.8 * x, 22, 8), (20 + 4 * x, 20, 16), 2, 0, 4)]
    return [*pointed(6, palm, wrist, (0, 0, 1), 0.8), *fingers]


def cog() -> list[Face]:
    rim = [(10.5, 18, BRASS), (10.5, 21, BRASS), (12, 21, f"{GOLD}/{BRASS}"), (12, 18, BRASS), (10.5, 18, "")]
    return [*lathed(16, rim), *around(8, rod(GOLD, (0, 11.4, 20), (0, 11.4, 25), 2.4, 0, 4))]


def figure() -> Figurine:
    rig = Figurine()
    rig.joint("body", ROOT, (0, 19, 0), furnace())
    fire = [(0, 5.8, EMBER), (2, 4.2, FLAME), (3.2, 2.2, IVORY), (3.6, 0, "")]
    rig.joint("core", "body", (0, 19.6, 14), pointed(10, fire, (0, 19.6, 14.2), (0, 0.2, 1)))
    rig.joint("head", "body", (0, 31, 0), head())
    rig.joint("cog", "body", (0, 11, 0), cog())
    rig.pair("hand", "body", (20, 21, 2), hand())

    alive = together(spin("cog", 1), bob(1, 2), swing({"core": Move(swell=0.1)}, 6), held({"head": Move(-10)}))
    rig.clip("idle", 4, together(alive, swing(both("hand", Move(8, y=2)), 2, 0.25), swing({"head": Move(yaw=10)})))
    rowing = swing({"hand.left": Move(z=3), "hand.right": Move(z=-3)}, 2)
    rig.clip("walk", 2.4, together(alive, rowing, held({"body": Move(5)})))
    flare = {"body": Move(-7, swell=0.06), "core": Move(z=2, swell=0.55), "head": Move(-8, y=3), "cog": Move(swell=0.2)}
    rig.clip("attack", ACTION_SECONDS, recoil(flare | both("hand", Move(-45, 30, x=3, y=6, swell=0.2))))
    broken = {"head": Move(-40, y=16), "cog": Move(25, 120, swell=0.6), "core": Move(swell=1)}
    rig.clip("die", ACTION_SECONDS, perish(broken | both("hand", Move(60, 70, x=14)), 16))
    return rig
