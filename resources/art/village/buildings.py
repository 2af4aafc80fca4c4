"""The houses, the well and the market stall, seen from the front and a little above."""

import math
from collections.abc import Callable

import paint
import scenery
import terrain
from picture import Picture, noise, shade

from kit import foliage
from kit.brush import blend, mirrored, recoloured
from kit.palette import AUTUMN, CREAM, GOLD, GRASS, ICE, INK, PETALS, RED, STONE, TEAL, WOOD
from village import land
from village.brush import board, inked, shadowed, stamped
from village.crops import TURNIP_SKIN
from village.palette import DENIM, SHINGLE, STRAW

# The level of a roof's ramp at a place on it.
Roofing = Callable[[int, int], float]

HEIGHT, RIDGE, EAVES, FOOTING, BASE = 82, 9, 46, 73, 79
# The middle of the door, from the left.
DOORWAY = 40

PANES = """
    1111111111 1deb11ddb1 1ebb11dbb1 1bbb11bba1 1111111111 1dbb11bbb1 1bbb11bba1 1baa11aaa1 1111111111
"""
SHUTTER = "332 221 331 221 331 221 331 221 111"
BLOOMS = "..d..a..f.d... .dad3b3fcf3a3. 33d34323f23b32 .232232322321."
DOOR = """
    ....00000000.... ..001111111100.. .01134334334110. .01334334334310. 0133430000343310 013340edd0343310
    013340ddc0343310 013340dcc0343310 0133430000343310 0100003343343310 0133433433433310 0133433433433310
    013343343343ed10 013343343343cb10 0133433433433310 0133433433433310 0100003343343310 0133433433433310
    0122322322322210 0122322322322210
"""
ATTIC = "..1111.. .1deb11. 1deb1bb1 1eb11bb1 11111111 1bbb1ba1 .1ba1a1. ..1111.."
CLOTH = "33333333333332 " * 4 + "2222222dd22221 222222dedc2221 .222222cc2221. ...22222211..."
LANTERN = "..0.. .000. 00000 0ded0 0eed0 0cdc0 .000."


def shingles(x: int, y: int) -> float:
    along = x + y // 5 % 2 * 3
    level = int(("222222", "333332", "343332", "333321", "133211")[y % 5][along % 6])
    wear = noise(along // 6, y // 5, 6)
    return level + (level > 1) * ((wear > 0.86) - (wear < 0.16) * (level > 2))


def thatch(x: int, y: int) -> float:
    down = (y + int(noise(x // 2, 0, 2) * 3)) % 10
    return (2, 2.4, 3, 3, 3.2, 3.4, 3.6, 4, 4, 1.4)[down] + 0.9 * (noise(x, y // 4, 5) - 0.5)


def window(shutters: str) -> Picture:
    picture = Picture(16, 16).stamp(PANES, WOOD, ICE, 3).stamp(SHUTTER, shutters).stamp(SHUTTER, shutters, "", 13)
    picture.stamp("44444444444443 22222222222221 .aaaaaaaaaaaa.", WOOD, CREAM, 1, 11)
    return picture.stamp(BLOOMS, GRASS, PETALS, 1, 7)


def walls(width: int, shutters: str) -> Picture:
    picture = Picture(width, HEIGHT)
    for y in range(EAVES - 2, FOOTING):
        for x in range(6, width - 6):
            dull = y < EAVES + 7 or noise(x // 3, y) < 0.08
            picture.put(x, y, shade(CREAM, 0 if y < EAVES + 5 else 2 - dull))
    for left in (6, DOORWAY - 13, DOORWAY + 10, width - 9):
        picture.stamp("110 " * 7 + "321 " * 22, WOOD, "", left, EAVES - 2)
    picture.fill(6, FOOTING - 2, width - 12, 2, shade(WOOD, 2))
    scenery.stonework(picture, 6, FOOTING, width - 12, BASE - FOOTING)
    lefts = (10, DOORWAY + 14, DOORWAY + 31) if width > 90 else (10, DOORWAY + 14)
    for left in lefts:
        picture.paste(window(shutters), left, EAVES + 8)
    picture.stamp(DOOR, WOOD, GOLD, DOORWAY - 8, BASE - 23)
    board(picture, DOORWAY - 10, BASE - 3, 20, 4, STONE, 4)
    return picture.stamp(LANTERN, INK, GOLD, DOORWAY - 3, EAVES + 2).outline(INK)


def roof(width: int, ramp: str, roofing: Roofing) -> Picture:
    picture = Picture(width, HEIGHT)
    for y in range(RIDGE, EAVES + 1):
        inset = 1 + round((EAVES - y) * 0.2)
        for x in range(inset, width - inset):
            level = roofing(x, y - RIDGE - 3)
            if y < RIDGE + 3:
                level = (5, 4, 1)[y - RIDGE] - (x % 7 == 0 and y < RIDGE + 2)
            elif x < inset + 2 or x >= width - inset - 2 or y == EAVES:
                level = 4 if x < inset + 2 and y < EAVES else 1
            picture.put(x, y, shade(ramp, level))
    return picture.outline(shade(WOOD, 0))


def gable(picture: Picture, ramp: str, roofing: Roofing) -> None:
    """The roof's peak over the door, with a round window in it."""
    front = Picture(picture.width, HEIGHT)
    for x, y in front.places():
        across = abs(x + 0.5 - DOORWAY)
        down = y - 26 - across * 1.05
        if across > 20 or y > EAVES + 2 or down < -9:
            continue
        if down < 0:
            front.put(x, y, shade(ramp, 5 if across < 1 else roofing(y, x) + (0.8 if x < DOORWAY else -0.8)))
        elif down < 3:
            front.put(x, y, shade(WOOD, (4, 3, 0)[int(down)] - (x >= DOORWAY)))
        elif y >= EAVES - 1:
            front.put(x, y, shade(WOOD, (3, 2, 2, 1)[y - EAVES + 1]))
        else:
            front.put(x, y, shade(CREAM, 0 if down < 5.5 else 2))
    picture.paste(front.stamp(ATTIC, WOOD, ICE, DOORWAY - 4, 36).outline(shade(ramp, 0)))


def house(width: int, ramp: str, roofing: Roofing, shutters: str) -> Picture:
    picture = walls(width, shutters).paste(roof(width, ramp, roofing))
    gable(picture, ramp, roofing)
    chimney = Picture(12, 16)
    scenery.stonework(chimney, 1, 4, 10, 12)
    chimney.stamp("455555555554 450000000043 444444444432 .1111111111.", STONE)
    picture.paste(inked(chimney), width - 28, 1)
    ivy = foliage.crown(Picture(16, 24), ((6, 19, 5, 2.4), (5, 12, 4, 2.8), (4, 6, 3.2, 3)), GRASS)
    for x, y in ((3, 6), (5, 12), (2, 16), (7, 19)):
        ivy.stamp("da fd", GRASS, PETALS, x, y)
    picture.paste(mirrored(ivy.outline(shade(GRASS, 0))), width - 16, BASE - 22)
    return shadowed(recoloured(picture, terrain.STONE, STONE), 4, BASE - 20, width - 4, 23)


def farmhouse() -> Picture:
    return house(96, SHINGLE, shingles, TEAL)


def cottage() -> Picture:
    return house(80, STRAW, thatch, DENIM)


def well() -> Picture:
    old = f"{paint.TERRACOTTA} {terrain.STONE} {terrain.INK}"
    tiles = " ".join(TEAL.split()[: len(paint.TERRACOTTA.split())])
    return recoloured(land.adopted(scenery.well()), old, f"{tiles} {STONE} {INK}")


def stall() -> Picture:
    """The awning and the shelves, which stand behind the shopkeeper."""
    picture = Picture(64, 48)
    for left in range(5, 59, 6):
        board(picture, left, 16, 6, 30, WOOD, 1)
    for top in (31, 41):
        for left in (5, 41):
            board(picture, left, top, 18, 2, WOOD, 3)
        for n, left in enumerate((7, 12, 17, 43, 48, 53)):
            jam = (RED, GOLD, TEAL, GRASS, DENIM)[(n + top) % 5]
            picture.stamp(".cc. 3aa2 4332 3322 2221", jam, CREAM, left, top - 5)
    for left in (3, 58):
        board(picture, left, 16, 3, 31, WOOD, 3)
    for y in range(1, 22):
        spread = 27 + min(y, 14) * 0.29
        for x in range(64):
            stripe = (x - 31.5) / spread * 4.5 + 4.5
            if 0 <= stripe < 9 and y < 18.5 + 3 * math.sin(stripe % 1 * math.pi):
                level = 3 if y in (1, 2, 14) else 2 if y < 14 else 1
                picture.put(x, y, shade(CREAM if int(stripe) % 2 else RED, level))
            elif y > 16 and picture.get(x, y):
                picture.put(x, y, blend(picture.get(x, y), INK, 0.5))
    return picture.outline(INK)


def tray(fruit: Picture) -> Picture:
    picture = Picture(15, 11)
    picture.fill(0, 4, 15, 5, shade(WOOD, 0))
    for x, y in ((2, 0), (7, 0), (0, 3), (5, 3), (10, 2)):
        picture.paste(fruit, x, y)
    board(picture, 0, 8, 15, 3, WOOD, 3)
    return picture.outline(shade(WOOD, 0))


def counter() -> Picture:
    """It stands before the shopkeeper, and is bare in the middle."""
    picture = Picture(64, 24)
    for left in range(2, 62, 6):
        board(picture, left, 14, 6, 7, WOOD, 2)
    board(picture, 1, 8, 62, 6, WOOD, 4)
    picture.fill(2, 14, 60, 1, shade(WOOD, 0))
    picture.stamp(CLOTH, TEAL, GOLD, 25, 10)
    picture.outline(INK)
    picture.paste(tray(stamped(".332. 34321 33221 .110.", RED)), 4, 1)
    picture.paste(tray(stamped(".3.3. .gff. dfffb ddccb .bba.", GRASS, TURNIP_SKIN)), 45, 1)
    picture.stamp(".43. 4332 3221", AUTUMN, "", 20, 8)
    return shadowed(picture, 0, 16, 64, 8)
