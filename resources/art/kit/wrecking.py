"""The demolition site: its machines and loose things, its own block textures, and its sounds."""

import math

from compose import Sound, mix
from master import levelled, mastered
from picture import Picture, noise, shade
from puppet import Vector
from synth import crackle, ring

from kit import blocks, materials
from kit.animation import glb
from kit.brush import blend, painted, recoloured
from kit.palette import CREAM, GOLD, INK, IRON, RED, ROAD, STONE, TEAL, WOOD
from kit.shapes import Shape, ball, box, lathe, part
from kit.sounds import rustle, thud

# The tip of the crane's jib, where prefabs/crane.json ties the rope.
JIB_HEIGHT, JIB_REACH = 19, 10

BRICK = "5e2a3a 8a4a44 b0553f c9694a dd8558 eda572"
BORROWED = "grass_top grass_side earth stone bricks mossy_bricks planks log_side log_top leaves autumn_leaves"


def model(shape: Shape) -> bytes:
    return glb([part("whole", shape)])


def beam(colour: str, start: Vector, end: Vector, width: float) -> Shape:
    x, y, z = (b - a for a, b in zip(start, end))
    length = math.hypot(x, y, z)
    upright = box(colour, width, length, width).at(0, length / 2, 0)
    return upright.turned(math.degrees(math.acos(y / length)), math.degrees(math.atan2(x, z))).at(*start)


def cart() -> bytes:
    shape = box(shade(IRON, 1), 1.4, 0.2, 2.6).at(0, 0.1, 0) + box(shade(WOOD, 3), 1.3, 0.06, 1.5).at(0, 0.23, -0.5)
    shape += box(shade(TEAL, 2), 0.12, 0.5, 1.6).at(0.68, 0.45, -0.5).paired()
    shape += box(shade(CREAM, 2), 0.18, 0.08, 1.66).at(0.68, 0.74, -0.5).paired()
    shape += box(shade(TEAL, 2), 1.24, 0.5, 0.12).at(0, 0.45, -1.24)
    shape += box(shade(CREAM, 2), 1.18, 0.08, 0.18).at(0, 0.74, -1.24)
    shape += box(shade(RED, 2), 0.22, 0.14, 0.06).at(0.48, 0.48, -1.32).paired()
    bonnet = lathe(shade(TEAL, 2), ((0.56, 0.3), (0.56, 1.1), (0.5, 1.25)))
    shape += bonnet.turned(x=90).scaled(1.15, 0.8, 1).at(0, 0.45, 0)
    shape += box(shade(CREAM, 2), 0.24, 0.04, 0.8).at(0, 0.87, 0.7)
    shape += box(shade(IRON, 3), 0.5, 0.44, 0.06).at(0, 0.45, 1.27)
    shape += box(shade(GOLD, 2), 1.6, 0.16, 0.16).at(0, 0.12, 1.36)
    shape += ball(shade(GOLD, 4), 0.14, 0.14, 0.1).at(0.45, 0.62, 1.24).paired()
    shape += lathe(shade(IRON, 1), ((0.07, 0.6), (0.07, 1.2), (0.13, 1.3)), 6).at(-0.42, 0, 0.6)
    shape += lathe(shade(RED, 2), ((0.22, 0), (0.22, 0.05))).turned(x=-55).at(0, 0.98, 0.2)
    return model(shape)


def wheel() -> bytes:
    """It has a radius of 1, and +x is its outside."""
    shape = lathe(lambda _, side: shade(IRON, side % 2), ((0.86, -0.36), (1, -0.22), (1, 0.22), (0.86, 0.36)), 16)
    shape += lathe(shade(GOLD, 2), ((0.58, -0.38), (0.58, 0.38), (0.5, 0.42)), 16)
    shape += lathe(shade(RED, 2), ((0.2, 0.42), (0.14, 0.54)))
    shape += box(shade(GOLD, 0), 0.12, 0.04, 0.12).at(0, 0.43, 0.36).around(5)
    return model(shape.turned(z=-90))


def plank(has_posts: bool) -> bytes:
    shape = box(shade(WOOD, 3), 4, 0.16, 0.44).at(0.04, 0.12, 0.25)
    shape += box(shade(WOOD, 4), 4, 0.16, 0.44).at(-0.04, 0.12, -0.25)
    shape += box(shade(CREAM, 0), 0.12, 0.22, 1.04).at(1.65, 0.11, 0).paired()
    if has_posts:
        shape += lathe(shade(WOOD, 2), ((0.08, -0.1), (0.08, 1.2), (0.04, 1.28)), 6).at(1.9, 0, 0).paired()
    return model(shape)


def gate() -> bytes:
    shape = box(shade(WOOD, 2), 0.16, 1.1, 0.16).at(0.87, 0.55, 0).paired()
    for height in (0.2, 0.9):
        for n in range(5):
            shape += box((shade(RED, 2), shade(CREAM, 3))[n % 2], 0.32, 0.24, 0.1).at((n - 2) * 0.32, height, 0)
    return model(shape + beam(shade(WOOD, 3), (-0.85, 0.2, 0), (0.85, 0.9, 0), 0.08))


def barrel() -> bytes:
    def stave(band: int, side: int) -> str:
        return shade(IRON, 1) if band in (1, 5) else blend(shade(WOOD, 2), shade(WOOD, 3), 0.4 + 0.6 * (side % 2))

    half = ((0.37, 0), (0.42, 0.16), (0.44, 0.26), (0.46, 0.45))
    shape = lathe(stave, (*half, *((radius, 1.2 - y) for radius, y in reversed(half))), 12)
    return model(shape + lathe(shade(WOOD, 4), ((0.31, -0.005), (0.31, 1.205)), 12))


def crate() -> bytes:
    side = box(shade(WOOD, 2), 0.72, 0.14, 0.14).at(0, 0.07, 0.43)
    side += box(shade(WOOD, 2), 0.72, 0.14, 0.14).at(0, 0.93, 0.43)
    side += box(shade(WOOD, 2), 0.14, 1, 0.14).at(0.43, 0.5, 0.43)
    side += beam(shade(WOOD, 3), (-0.38, 0.12, 0.42), (0.38, 0.88, 0.42), 0.13)
    return model(box(shade(WOOD, 4), 0.9, 0.92, 0.9).at(0, 0.5, 0) + side.around(4))


def boat() -> bytes:
    def board(band: int, _: int) -> str:
        return (shade(CREAM, 2), shade(RED, 2), shade(WOOD, 2), shade(WOOD, 3))[band]

    hull = lathe(board, ((0.6, 0), (0.9, 0.4), (1, 0.75), (0.86, 0.75), (0.76, 0.5)), 10)
    hull = hull.turned(y=18).scaled(0.95, 1, 1.7)
    return model(hull + box(shade(WOOD, 4), 1.4, 0.08, 0.3).at(0, 0.62, 0.6).around(2))


def wrecking_ball() -> bytes:
    shape = ball(lambda band, _: shade(RED, 2) if band in (3, 4) else shade(IRON, 1), 1.1, 1.1, 1.1, 14, 8)
    shape = shape.at(0, 1.1, 0)
    return model(shape + lathe(shade(IRON, 3), ((0.34, 2.1), (0.3, 2.3), (0.12, 2.42))))


def mast() -> Shape:
    """Four braced sides, from the platform to just under the jib."""
    side = beam(shade(GOLD, 2), (0.6, 1, 0.6), (0.6, JIB_HEIGHT, 0.6), 0.22)
    for n in range(12):
        low, high, x = 1 + n * (JIB_HEIGHT - 1) / 12, 1 + (n + 1) * (JIB_HEIGHT - 1) / 12, 0.6 * (-1) ** n
        side += beam(shade(GOLD, 1), (x, low, 0.6), (-x, high, 0.6), 0.13)
    return side.around(4)


def jib() -> Shape:
    """It lies on y = 0, with the counterweight behind."""
    side = beam(shade(GOLD, 2), (0.5, 0, -4.5), (0.5, 0, JIB_REACH), 0.2)
    for z in range(-4, JIB_REACH):
        side += beam(shade(GOLD, 1), (0.5, 0, z), (0, 0.9, z + 0.5), 0.11)
        side += beam(shade(GOLD, 1), (0.5, 0, z + 1), (0, 0.9, z + 0.5), 0.11)
    side += beam(shade(GOLD, 2), (0.5, 0, 0), (0, 3, 0), 0.2)
    shape = side.paired() + beam(shade(GOLD, 2), (0, 0.9, -4), (0, 0.9, JIB_REACH - 0.4), 0.2)
    shape += beam(shade(IRON, 1), (0, 3, 0), (0, 0.9, 7.5), 0.07) + beam(shade(IRON, 1), (0, 3, 0), (0, 0.9, -4), 0.07)
    shape += box(shade(STONE, 3), 1.5, 1.6, 1.6).at(0, -0.4, -3.8)
    shape += box(shade(RED, 2), 1.3, 0.6, 0.7).at(0, 0, JIB_REACH)
    return shape + ball(shade(RED, 2), 0.25, 0.25, 0.25).at(0, 3.1, 0)


def crane() -> bytes:
    shape = lathe(lambda _, side: (shade(GOLD, 2), shade(IRON, 0))[side % 2], ((2.2, 0), (2.2, 0.5)), 20)
    shape += lathe(shade(IRON, 2), ((2.05, 0.5), (2, 1)), 20)
    shape += box(shade(TEAL, 2), 1.8, 1.1, 1).at(0, 1.55, -1.2) + box(shade(CREAM, 2), 1.9, 0.12, 1.1).at(0, 2.16, -1.2)
    lever = beam(shade(IRON, 3), (0.3, 1, 1.75), (0.3, 1.7, 1.9), 0.06)
    lever += ball(shade(RED, 2), 0.1, 0.1, 0.1).at(0.3, 1.75, 1.9)
    return model(shape + lever.paired() + mast() + jib().at(0, JIB_HEIGHT, 0))


def models() -> dict[str, bytes]:
    machines = {"cart": cart(), "wheel": wheel(), "boat": boat(), "crane": crane(), "ball": wrecking_ball()}
    return machines | {"plank": plank(False), "rail": plank(True), "gate": gate(), "barrel": barrel(), "crate": crate()}


def road() -> Picture:
    ground = painted(lambda x, y: blend(shade(ROAD, 2), shade(ROAD, 3), noise(x // 2, y // 2, 3)))
    return blocks.scattered(ground, "44 11", ROAD, ((2, 3), (11, 1), (7, 9), (13, 12)))


def shingles() -> Picture:
    def colour(x: int, y: int) -> str:
        across = (x + 2 * (y // 4)) % 4
        return shade(TEAL, 0 if y % 4 == 3 else 1 if across == 0 else 3 if y % 4 == 0 else 2)

    return painted(colour)


def window() -> Picture:
    picture = recoloured(materials.bricks(), STONE, BRICK)
    picture.fill(3, 1, 10, 14, shade(STONE, 5))
    picture.fill(5, 3, 6, 10, INK)
    picture.fill(2, 14, 12, 2, shade(STONE, 3))
    return picture


def puff() -> Picture:
    return painted(lambda x, y: ("ffffff" if x + y < 18 else "e0dce0") if math.hypot(x - 7.5, y - 7.5) < 7.5 else "")


def textures() -> dict[str, Picture]:
    borrowed = blocks.textures()
    own = {"road": road(), "red_bricks": recoloured(materials.bricks(), STONE, BRICK), "shingles": shingles()}
    own |= {"window": window(), "puff": puff()}
    return own | {name: borrowed[name] for name in (*BORROWED.split(), "flower", "tuft", "lantern", "water")}


def effects() -> dict[str, Sound]:
    clang = ring(0.7, 140, ((1, 0.5), (2.76, 0.3), (5.4, 0.15)))
    chips = crackle((400, 2600), 0.04, 18, 0.7, 3)
    smash = mix([thud(0.5, 130, 40), rustle(0.4, 200, 2500, 0.9), (0, clang), (0.05, chips)])
    rumble = mix([thud(1.2, 80, 30), rustle(1.5, 40, 400, 1.6), (0.05, crackle((200, 1600), 0.06, 40, 1.4, 7))])
    # The engine loops, so its beats fill it evenly.
    beats = [thud(0.1, 95 - 12 * (n % 2), 55, n / 12) for n in range(8)]
    engine = mix(beats + [rustle(0.05, 150, 700, 0.4, n / 12) for n in range(8)], 8 / 12)
    return {"smash": mastered(smash, -5), "rumble": mastered(rumble, -5), "engine": levelled(engine, -20)}
