"""What stands in the house."""

import scenery
import terrain
from picture import Picture, shade
from tilesets import Tile

from kit.brush import recoloured, strip
from kit.palette import AUTUMN, CREAM, GOLD, GRASS, INK, PETALS, RED, STONE, TEAL, WOOD
from kit.tiled import upright_collection
from village.brush import board, inked, shadowed, stamped
from village.palette import DENIM, PLUM, SHINGLE

FLAMES = (
    "....2..... ...23..2.. ..233..32. ..2343232. .23444432. .23455432. 2345555432",
    ".....2.... ..2..32... ..32332... .2334332.. .23454432. 234455432. 2345555432",
    "......2... ....2.2... .2.23332.. .3234432.2 .23445432. .234554432 2345555432",
)
CAT = """
    .........3...3 ...34343.43.33 .3443434344443 34443434404043 34444443344c33 2333333223333. .c44332.......
"""
TEAPOT = "...3.... ..343..2 2344332. 2333322. ..2221.."
VASE = ".d.a.f. dadbfcf .d3a3f. ..232.. ..eee.. ..eee.."
LID = ".3444dd4444dd32. 33333cc3333cc221 33333cc3333cc221 22222cc2222cc211 ccccccceedcccbbb"
TRUNK = "1111111dad111110 32222cc2c22cc211 33333cc3333cc221 22222cc2222cc211 bbbbbbbbbbbbbbaa"


def standing(picture: Picture, depth: int) -> Tile:
    """A piece with an outline and a shadow, which blocks so many pixels of the floor."""
    piece = Picture(picture.width + 2, picture.height + 3).paste(inked(picture))
    box = (0, piece.height - 1 - depth, piece.width, depth)
    return Tile(shadowed(piece, 0, piece.height - 6, piece.width, 6), boxes=[box])


def bed() -> Picture:
    picture = Picture(22, 36)
    board(picture, 1, 1, 20, 9, WOOD, 3)
    picture.fill(1, 8, 20, 22, shade(CREAM, 1))
    board(picture, 4, 7, 14, 7, CREAM, 2)
    for row in range(4):
        for column in range(5):
            patch = (RED, CREAM, TEAL, CREAM)[(column + row) % 4]
            picture.stamp("3222 2222 2222 2221", patch, "", 1 + 4 * column, 17 + 4 * row)
    board(picture, 1, 15, 20, 3, CREAM, 3)
    board(picture, 1, 30, 20, 5, WOOD, 3)
    for left in (0, 20):
        picture.stamp("54 " + "32 " * 10, WOOD, "", left).stamp("54 " + "32 " * 7, WOOD, "", left, 28)
    return picture


def table() -> Picture:
    picture = Picture(28, 22)
    for left in (2, 23):
        picture.stamp("110 " * 2 + "321 " * 4, WOOD, "", left, 16)
    board(picture, 0, 3, 28, 14, WOOD, 4)
    picture.fill(0, 16, 28, 2, shade(WOOD, 2))
    for x in range(7, 21):
        for y in range(3, 20):
            checks = (x + 1) // 2 % 2 + (y + 1) // 2 % 2
            picture.put(x, y, (shade(CREAM, 3), shade(DENIM, 4), shade(DENIM, 3))[checks])
    picture.paste(inked(stamped(TEAPOT, RED), shade(RED, 0)), 3, 7)
    return picture.paste(inked(stamped(VASE, GRASS, PETALS), shade(GRASS, 0)), 16, 1)


def stool() -> Picture:
    return stamped(".34444432. 3444443332 2333333221 .11111111. .cb....cb. .cb....cb.", RED, WOOD)


def fireplace(flame: str) -> Picture:
    picture = Picture(32, 41)
    scenery.stonework(picture, 5, 0, 22, 17)
    scenery.stonework(picture, 1, 17, 30, 21)
    picture = recoloured(picture, terrain.STONE, STONE)
    board(picture, 0, 15, 32, 4, WOOD, 3)
    picture.fill(9, 23, 14, 2, INK)
    picture.fill(7, 25, 18, 13, INK)
    picture.fill(9, 29, 14, 9, shade(AUTUMN, 0))
    board(picture, 0, 37, 32, 4, STONE, 3)
    picture.stamp(flame, AUTUMN, "", 11, 28).stamp("4222211122224 .11..000..11.", WOOD, "", 10, 35)
    picture.stamp("..000.. .0ccc0. 0cc0cc0 0cc00c0 0ccccc0 .0ccc0. 1111111", WOOD, CREAM, 12, 8)
    for left in (2, 28):
        picture.stamp("e. d. 33 32 32", CREAM, GOLD, left, 10)
    return picture


def dresser() -> Picture:
    picture = Picture(26, 34)
    board(picture, 0, 0, 26, 34, WOOD, 3)
    for top in (3, 12):
        picture.fill(2, top, 22, 7, shade(WOOD, 0))
    for n, left in enumerate(range(3, 22, 3)):
        board(picture, left, 4 + n % 3 // 2, 3, 6 - n % 3 // 2, (RED, TEAL, GOLD, PLUM, GRASS)[n % 5], 2)
    for left in (3, 10, 17):
        picture.stamp(".3333. 33dd32 3d33d2 33dd22 .2222.", CREAM, DENIM, left, 14)
    board(picture, 0, 20, 26, 3, WOOD, 4)
    for left, knob in ((2, 10), (14, 15)):
        board(picture, left, 24, 10, 8, WOOD, 2)
        picture.stamp("3 1", GOLD, "", knob, 27)
    return picture


def nightstand() -> Picture:
    picture = Picture(11, 17)
    board(picture, 0, 9, 11, 8, WOOD, 2)
    board(picture, 0, 6, 11, 4, WOOD, 4)
    picture.stamp("3", GOLD, "", 5, 13)
    return picture.stamp("..3.. .343. .343. ..2.. ..d.. ..d.. ..c.. .111.", GOLD, CREAM, 3)


def chest() -> Picture:
    """Four frames of 18 by 20 pixels, from closed to open."""
    frames = []
    for lift in (0, 2, 4, 6):
        frame = Picture(18, 20).stamp(TRUNK, SHINGLE, GOLD, 1, 14)
        frame.fill(1, 14 - lift, 16, lift, shade(SHINGLE, 1))
        frame.fill(2, 14 - lift, 14, lift, INK)
        if lift > 2:
            frame.stamp("...43..4...... .3423343243.2. bbbbbbbbbbbbbb", GOLD, GOLD, 2, 11)
        frames.append(frame.stamp(LID, SHINGLE, GOLD, 1, 9 - lift).outline(INK))
    return strip(frames)


def files() -> dict[str, bytes]:
    """Maps refer to tiles by their order, so add to the end."""
    tiles = {f"fireplace_{n}": standing(fireplace(flame), 12) for n, flame in enumerate(FLAMES, 1)}
    tiles["fireplace_1"].frames = range(len(FLAMES))
    tiles |= {
        "bed": standing(bed(), 30),
        "table": standing(table(), 14),
        "stool": standing(stool(), 6),
        "dresser": standing(dresser(), 12),
        "nightstand": standing(nightstand(), 10),
        "cat": standing(stamped(CAT, AUTUMN, CREAM), 5),
    }
    return upright_collection("furniture", tiles)
