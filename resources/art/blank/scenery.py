"""Draw the props, seen from the front and a little above and lit from the top left. tilesets.py saves them."""

import math

from paint import CREAM, FLAME, TERRACOTTA
from picture import Picture, noise, shade
from terrain import INK, LEAF, PETALS, STONE, TIMBER, WATER

FOLIAGE = "24483a 2f6139 3f7a3d 56973f 6eaf46 88c353 b4d968"
NEEDLES = "1c3c3c 24513f 2f6a47 43854c 62a455 88c363"

TRUNK = """
    ...100000... ...110000... ...211100... ...321110... ...322110... ...332210... ...323210... ...323210...
    ...332110... ...332210... ..33232110.. .3322321110. 332.221.0110
"""
ROCK = """
    .....4554..... ...45555443... ..4555444332.. ..5544443322.. .454444333221. .444343322221.
    44433232221211 3333322212g111 gh332221111gg1 fgg2221111ffg0 .ff111100000f.
"""
SIGN = """
    .....43....... 45555555554... 444444444443.. 4111411411443. 44444444444332 3114111413332.
    333333333332.. 22222222222... .....10....... .....32....... .....32....... .....32.......
    ...e.32.e..... ...dd21dd.....
"""
LANTERN = "...00... ..0110.. .011110. 01111110 .0deed0. .0eeed0. .0deec0. .0cddc0. .000000. ..0110.."
WINDOW = """
    ..1111111111.. ab1hhg11hgg1ab bb1hgg11ggf1bb aa1ggf11gff1aa bb1111111111bb bb1hgg11ggf1bb
    aa1gff11fff1aa ab1111111111ab
"""
WINDOW_BOX = "..c.d.b.c.d... .c5d45c4b54c5. .343234323432."
DOOR = """
    ...000000... .0033233200. .0432332320. 043323323320 043323323320 011113323320 043323323320 043323323320
    043323323b20 043323323a20 043323323320 011113323320 043323323320 032212212210 032212212210
"""


def leaves(picture: Picture, clumps: tuple[tuple[float, float, float, float], ...]) -> Picture:
    """Round clumps of leaves, from back to front, each with a centre, a radius and a brightness."""
    for cx, cy, radius, brightness in clumps:
        for x, y in picture.places():
            dx, dy = (x + 0.5 - cx) / radius, (y + 0.5 - cy) / radius
            if math.hypot(dx, dy) < 1 + 0.07 * math.sin(math.atan2(dy, dx) * 9 + cx):
                dapple = noise((x + y % 2) // 2, y, 3) - 0.5
                picture.put(x, y, shade(FOLIAGE, brightness - 0.7 * dx - 1.5 * dy + 0.9 * dapple))
    return picture


def tree() -> Picture:
    picture = Picture(32, 48).stamp(TRUNK, TIMBER, "", 10, 34).outline(INK)
    clumps = (
        (16, 28, 8, 1.4), (8, 27, 6.4, 2.3), (24, 27, 6.4, 1.7), (25, 19, 5.8, 2.4), (7, 19, 5.8, 3.2),
        (16, 22, 7, 3.0), (22, 12, 6.5, 3.4), (10, 12, 6.5, 4.1), (16, 8, 6, 4.5), (14, 15, 4.5, 4.3),
    )
    return picture.paste(leaves(Picture(32, 48), clumps).outline(shade(FOLIAGE, 0)))


def pine() -> Picture:
    boughs = Picture(32, 48)
    for top, height, reach in ((21, 19, 14.5), (14, 16, 12), (7, 14, 9.5), (1, 12, 6.5)):
        for x, y in boughs.places():
            across, down = (x - 15.5) / reach, (y - top + 1) / height
            hem = 1.03 - 0.17 * across**2 - 0.11 * (abs(x - 15.5) % 4 > 2)
            if abs(across) < down * 1.16 and abs(across) < 1 and down < hem:
                level = 1.0 + 2.5 * down - 1.5 * across + (noise(x, y // 2, 4) - 0.5) - top / 40
                boughs.put(x, y, shade(NEEDLES, level + (top == 1) * 0.7))
            elif abs(across) < 0.9 and hem <= down < hem + 0.14 and boughs.get(x, y):
                boughs.put(x, y, shade(NEEDLES, 0.6))
    trunk = Picture(32, 48).stamp(".1000. " * 4 + ".2110. " * 2 + ".3210. " * 3 + "332110", TIMBER, "", 13, 37)
    return trunk.outline(INK).paste(boughs.outline(shade(NEEDLES, 0)))


def bush() -> Picture:
    picture = leaves(Picture(), ((5, 11, 4, 3), (11, 11, 4, 2.4), (8, 7.5, 4.8, 4)))
    for x, y in ((4, 9), (9, 6), (10, 11)):
        picture.stamp("dc cf", LEAF, PETALS, x, y)
    return picture.outline(shade(FOLIAGE, 0))


def rock() -> Picture:
    return Picture().stamp(ROCK, STONE, "000000 " * 5 + "3f7a3d 56973f 88c353", 1, 4).outline(INK)


def signpost() -> Picture:
    return Picture().stamp(SIGN, TIMBER, LEAF, 1, 1).outline(INK)


def lantern() -> Picture:
    picture = Picture(16, 32).stamp("4332 " + ".32. " * 14 + "4332", TIMBER, "", 6, 12)
    picture.stamp(".4443. 443322 332211", STONE, "", 5, 28).outline(INK)
    return picture.paste(Picture(16, 32).stamp(LANTERN, f"{INK} 6b5560", FLAME, 4, 2))


def stonework(picture: Picture, left: int, top: int, width: int, height: int) -> None:
    for y in range(height):
        for x in range(width):
            along = x + y // 3 % 2 * 3
            joint = y % 3 == 2 or along % 6 == 5
            level = 3.3 - y % 3 * 0.6 - x / width + noise(along // 6, y // 3)
            picture.put(left + x, top + y, shade(STONE, 1 if joint else level))


def roof(picture: Picture, top: int, height: int, margin: int, slope: float) -> None:
    """Rows of rounded tiles that widen down to the eaves."""
    for y in range(height):
        inset = margin + round((height - 1 - y) * slope)
        for x in range(inset, picture.width - inset):
            along = x + y // 4 % 2 * 3
            level = int(("233332", "344432", "233321", "022210")[y % 4][along % 6])
            worn = noise(along // 6, y // 4, 6) < 0.25
            if y < 2 or x == inset:
                level, worn = 4, False
            elif y in (2, height - 1) or x == picture.width - inset - 1:
                level = 0
            picture.put(x, top + y, shade(TERRACOTTA, level - worn))


def well() -> Picture:
    picture, wall = Picture(32, 32), Picture(32, 32)
    stonework(wall, 4, 21, 24, 10)
    for x, y in picture.places():
        across = (x - 15.5) / 12
        if y >= 21 and abs(across) < 1 and y < 27 + 4 * math.sqrt(1 - across**2):
            picture.put(x, y, wall.get(x, y))
        if math.hypot(across, (y - 20.5) / 4.6) < 1:
            picture.put(x, y, shade(STONE, 4.4 - across))
        if math.hypot((x - 15.5) / 8.5, (y - 20.5) / 2.7) < 1:
            picture.put(x, y, shade(STONE, 0) if y < 20 else shade(WATER, y - 21))
    for left in (5, 25):
        picture.stamp("10 " * 2 + "32 " * 10, TIMBER, "", left, 10)
    picture.stamp("222222254542222222", TIMBER, "", 7, 13).stamp("22. .2. .33", TIMBER, "", 27, 13)
    picture.stamp("..5. ..4. 0000 4332 1111 3321", TIMBER, "", 14, 14)
    roof(picture, 1, 9, 2, 0.5)
    return picture.outline(INK)


def cottage() -> Picture:
    picture = Picture(64, 64)
    for y in range(34, 57):
        for x in range(5, 59):
            picture.put(x, y, shade(CREAM, 0 if y < 39 else 1 if y < 40 or noise(x // 2, y, 7) < 0.1 else 2))
    for left in (5, 23, 39, 57):
        picture.stamp("10 " * 4 + "21 " * 19, TIMBER, "", left, 34)
    picture.fill(5, 35, 54, 2, shade(TIMBER, 0))
    stonework(picture, 5, 57, 54, 6)
    for left in (8, 42):
        picture.stamp(WINDOW, TIMBER, "1b8092 1fadb0 " + FLAME + " fff6d0", left, 41)
        picture.stamp(WINDOW_BOX, LEAF, PETALS, left, 49).stamp("444444444443 222222222221", TIMBER, "", left + 1, 52)
    picture.stamp(DOOR, TIMBER, "b87d2c fad048", 26, 45)
    picture.stamp("45555555555554 34444444444443 12222222222221", STONE, "", 25, 60)
    roof(picture, 7, 28, 1, 0.26)
    chimney = Picture(64, 64)
    stonework(chimney, 44, 5, 7, 9)
    picture.paste(chimney.stamp("455555554 450000043 444444432", STONE, "", 43, 2).outline(INK))
    dormer = Picture(64, 64)
    for y in range(11):
        dormer.fill(30 - y, 17 + y, 4 + 2 * y, 1, shade(TERRACOTTA, 4))
        dormer.fill(32, 17 + y, 2 + y, 1, shade(TERRACOTTA, 2))
        dormer.fill(33 - y, 17 + y, 2 * y - 2, 1, shade(TIMBER, 0))
        dormer.fill(34 - y, 17 + y, 2 * y - 4, 1, shade(CREAM, 1))
    dormer.fill(24, 28, 16, 3, shade(CREAM, 2))
    dormer.stamp(".1111. 1eedd1 1eddc1 1ddcc1 .1111.", TIMBER, FLAME, 29, 24)
    return picture.paste(dormer.outline(shade(TERRACOTTA, 0))).outline(INK)
