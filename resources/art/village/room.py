"""The tileset of the house's floor and walls."""

from picture import Picture, noise, shade
from tilesets import Tile

from kit.brush import blend, cropped, painted
from kit.palette import CREAM, GOLD, GRASS, ICE, INK, RED, TEAL, WOOD
from kit.tiled import sheet
from village.brush import board, inked
from village.palette import SHINGLE, STRAW

COLUMNS = 8

# Maps refer to tiles by id, so these stay put. The frame is a block of 3 by 3 tiles, and the rug one of 4 by 3.
FLOORS, WALL, WAINSCOT, JAMBS, MAT = 0, 3, 4, 5, 7
FRAME, RUG, WINDOW, PAINTING = 8, 12, 32, 34

BOARDS = "7a4a36 a06a40 ad7746 b9844e c89558"
PAPER = f"{blend(shade(CREAM, 0), shade(WOOD, 1), 0.4)} {CREAM}"


def floor(variant: int) -> Picture:
    def colour(x: int, y: int) -> str:
        joint = x == (5 * variant + 9 * (y // 4)) % 16 and (y // 4 + variant) % 2 == 0
        grain = noise(x // 4, y, variant) < 0.12
        return shade(BOARDS, 0 if joint else 1 if y % 4 == 3 else 2 + y // 4 % 2 + grain)

    return painted(colour)


def wall() -> Picture:
    """Two tiles high: paper over a wainscot."""
    picture = painted(lambda x, y: shade(PAPER, y // 2 if y < 4 else 2 + (x % 8 > 1)), 16, 32)
    for x, y in ((4, 6), (12, 10), (4, 14)):
        picture.stamp(".2. 2.2 .2.", PAPER, "", x, y)
    for left in range(0, 16, 4):
        picture.stamp("0000 " + "3221 " * 7, WOOD, "", left, 22)
    return picture.stamp("4" * 16 + " " + "3" * 16, WOOD, "", 0, 20).stamp("1" * 16 + " " + "0" * 16, WOOD, "", 0, 30)


def frame() -> Picture:
    """The tops of the walls, round a hole of one tile."""

    def colour(x: int, y: int) -> str:
        out = max(15 - x, x - 32, 15 - y, y - 32)
        return shade(WOOD, (0, 3, 2, 2, 1, 0)[out]) if 0 <= out < 6 else ""

    return painted(colour, 48, 48)


def jamb(left: int) -> Picture:
    return cropped(frame(), 16, 32).stamp("000000 " + "044430 " + "043320 " * 12 + "032210 000000", WOOD, "", left)


def rug() -> Picture:
    def colour(x: int, y: int) -> str:
        across, down = abs(x - 31.5), abs(y - 23.5)
        inset, diamond = int(min(27 - across, 17 - down) + 9) - 9, int(across * 0.7 + down)
        if inset < 0:
            return shade(CREAM, 2) if inset > -3 and down < 17 and y % 2 else ""
        if inset < 6:
            stitch = shade(CREAM, 2) if (x + y) % 4 < 2 else shade(TEAL, 1)
            return (shade(SHINGLE, 1), shade(SHINGLE, 2), shade(TEAL, 0), stitch, shade(TEAL, 0), shade(GOLD, 2))[inset]
        if diamond in (1, 2, 8):
            return shade(GOLD, 2)
        return shade(TEAL, 1) if diamond < 6 else shade(SHINGLE, 3 if diamond % 4 == 0 else 2)

    return painted(colour, 64, 48)


def mat() -> Picture:
    picture = Picture()
    board(picture, 1, 3, 14, 10, STRAW, 2)
    return picture.stamp("4343434343 3434343434 " * 3, STRAW, "", 3, 5)


def window() -> Picture:
    """Two tiles wide, to lay over the top of the wall."""
    picture = Picture(22, 13)
    board(picture, 2, 1, 18, 12, WOOD, 2)
    for left in (4, 12):
        picture.stamp("224422 244222 222223 333333 iiiiii dd33ee ddddde cddddd", ICE, f"{GRASS} {WOOD}", left, 3)
    curtain = "33232 33232 3323. 332.. 332.. 32... dd... 32... 332.. 332.. 221.."
    picture.stamp(curtain, RED, GOLD, 0, 1).stamp(" ".join(row[::-1] for row in curtain.split()), RED, GOLD, 17, 1)
    picture.fill(0, 0, 22, 1, shade(WOOD, 3))
    return Picture(32, 16).paste(inked(picture, shade(WOOD, 0)), 4, 1)


def painting() -> Picture:
    picture = Picture()
    board(picture, 2, 5, 12, 10, GOLD, 1)
    return picture.stamp("22222452 22222442 2ee22222 eddd2dde ddcddddd cccccccc", ICE, GRASS, 4, 7).outline(INK)


def cut(picture: Picture, first: int, solid: bool = False) -> dict[int, Tile]:
    """A picture's tiles, by their ids in a block of the sheet."""
    return {
        first + y * COLUMNS + x: Tile(cropped(picture, 16 * x, 16 * y), properties={"solid": True} if solid else {})
        for y in range(picture.height // 16)
        for x in range(picture.width // 16)
    }


def files() -> dict[str, bytes]:
    tiles = {FLOORS + n: Tile(floor(n)) for n in range(3)}
    walls = {WALL: cropped(wall(), 0, 0), WAINSCOT: cropped(wall(), 0, 16), JAMBS: jamb(10), JAMBS + 1: jamb(0)}
    tiles |= {number: Tile(picture, properties={"solid": True}) for number, picture in walls.items()}
    tiles |= cut(frame(), FRAME, solid=True) | cut(rug(), RUG) | cut(mat(), MAT)
    return sheet("room", COLUMNS, tiles | cut(window(), WINDOW) | cut(painting(), PAINTING))
