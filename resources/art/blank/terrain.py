"""Draw the tiles of the ground tileset. tilesets.py lays them out."""

import math

from paint import GRASS, SANDSTONE, SOIL
from picture import Picture, noise, shade

# Which corners are not grass, clockwise from the top right; or which edges have a fence, clockwise from the top.
Sides = tuple[int, int, int, int]

INK = "3d2630"
LEAF = f"24483a 2f6139 {GRASS} b4d968"
TIMBER = "553530 74492e 96622c b5854a d2a869 e7c68c"
STONE = "564a56 756870 958784 b0a496 c9bfa9 e4dcc3"
WATER = "1b7089 1d8fa0 1fa0aa 35bdba 93e7d7 f0fff8"
PETALS = "fffbea fad048 f4694a f7a8a0 9c9be8 d93a37"

LAWN = """
    2222222222222222 2222222222232222 2232322222332222 2223222222222222
    2222222222222222 2222222212122222 2222222221222222 2222222222222232
    2122222222222222 2222233222222222 2222332222222222 2222222222232322
    2222222222223222 2212122222222222 2221222222222222 2222222232222222
"""
TUFT = "..4... 4.3..4 3.3.3. .3131. .1001."
DAISY = ".a. aba .a. .0."
POPPY = ".c. cbc .f. .0."
BELL = ".e. eae .e. .0."
ROSE = ".d. dad .d. .0."
SAND = """
    2222222222222222 2222222222332222 2223322222222222 2222222222222222
    2222222212222222 2222222222222222 2122222222222332 2222222222222222
    2222223332222222 2222222222222222 2222222222212222 2332222222222222
    2222222222222222 2222212222222222 2222222222332222 2222222222222222
"""
PAVING = """
    4555554245555442 5444444254444432 5444344244444432 4444444244344432
    4444444244444432 4444443244444332 3433333233333332 2222222222222222
    5542455555424555 4432544444425444 4432544444424444 4432444334424444
    3432444444424444 4432444444324444 3332343333323333 2222222222222222
"""
STEPS = """
    2222222222222222 3333233333333333 4444344444444444 4444344444334444
    4444344444444444 5555455555555555 2222122222222222 1111111111111111
    2222222222222222 3333333333323333 4444444444434444 4433444444434444
    4444444444434444 5555555555545555 2222222222212222 1111111111111111
"""
MASONRY = """
    3444443134444431 4333332143332321 3222222132222221 1111111111111111
    4431344444313444 3321433333214233 2221322222213222 1111111111111111
    3444443123333321 4323332132222221 3222222122222211 1111111111111111
    3321344444312333 2221433233213222 2211322222212222 1111111111111111
"""
CLIFF = """
    3443222213344322 3322dde211233222 221dedddc1222211 111cddccb0111122
    2220bccb02234432 3322000022333322 3332222112222223 1122211222111111
    2211123344322de2 4322233332221dcb 3222222222211000 21dee21111122222
    11ddcb1223443222 220bb02233333222 2220022222222211 1222221111222111
"""
PEBBLE = ".443. 44332 33221 .111."
GRAVEL = "43. 321"
LILY_PAD = "...55555... .556665555. 55655555544 5555545.... 455555544.. .445555444. ..2244422.."
LOTUS = "..a.. dadad cdbdc .ccc."
CABBAGE = "..455.. .46765. 4567654 3456543 2344432 .12221."
CARROT = "6.5.6 .545. ..3.. .cbc. .fcf."
RIPPLES = ("..... .33.. .....", ".343. 3...3 .....", ".3443 3.... .....", "..33. ..... .....")


def grass(variant: int = 0) -> Picture:
    tile = Picture().stamp(LAWN, GRASS)
    sprigs = (
        (),
        ((TUFT, 2, 3), (TUFT, 9, 9)),
        ((DAISY, 3, 8), (DAISY, 10, 3)),
        ((POPPY, 10, 9), (TUFT, 2, 2)),
    )
    for art, x, y in sprigs[variant]:
        tile.stamp(art, GRASS, PETALS, x, y)
    return tile


def path(stony: bool = False) -> Picture:
    tile = Picture().stamp(SAND, SANDSTONE)
    if stony:
        tile.stamp(".55. 5441 .00.", SANDSTONE, "", 3, 4).stamp("54. 410", SANDSTONE, "", 10, 11)
    return tile


def water(frame: int = 0) -> Picture:
    tile = Picture(colour=shade(WATER, 2))
    for x, y, lag in ((1, 3, 0), (9, 11, 2)):
        tile.stamp(RIPPLES[(frame + lag) % len(RIPPLES)], WATER, "", x, y)
    return tile.stamp("11", WATER, "", 11, 5).stamp("111", WATER, "", 3, 13)


def cover(corners: Sides, x: int, y: int, ragged: float) -> float:
    """Above 0 where the grass gives way. Along an edge this depends on that edge's corners alone, so tiles join."""

    def ease(pixel: int) -> float:
        t = max(0.0, min(1.0, (pixel - 1) / 13))
        return 0.7 * t + 0.3 * t * t * (3 - 2 * t)

    u, v = ease(x), ease(y)
    north_east, south_east, south_west, north_west = corners
    blend = (north_west * (1 - u) + north_east * u) * (1 - v) + (south_west * (1 - u) + south_east * u) * v
    wave = math.sin((x + y) * math.tau / 16) * 0.03
    neck = 2.5 * u * (1 - u) * v * (1 - v) if north_east == south_west != south_east == north_west else 0
    return blend - 0.47 + neck + wave + (noise(x % 16 // 2, y % 16 // 2, 5) - 0.5) * ragged


def verge(corners: Sides) -> Picture:
    """Grass that hangs over a path and shades it."""
    tile, sand = grass(), path()
    for x, y in tile.places():
        here, above, below, left, right = (
            cover(corners, x + dx, y + dy, 0.17) > 0 for dx, dy in ((0, 0), (0, -1), (0, 1), (-1, 0), (1, 0))
        )
        if here:
            rim = not (below and left and right)
            tile.put(x, y, shade(SANDSTONE, 0) if not above else shade(SANDSTONE, 1) if rim else sand.get(x, y))
        elif below or above or left or right:
            tile.put(x, y, shade(GRASS, 0 if below else 4 if above else 1))
    return tile


def shore(corners: Sides) -> Picture:
    """Grass round water, with a bank of earth on the far side and foam all round."""
    tile = grass()

    def wet(x: int, y: int) -> bool:
        return cover(corners, x, y, 0.04) > 0

    for x, y in tile.places():
        level = cover(corners, x, y, 0.04)
        if level <= 0:
            if level > -0.09:
                tile.put(x, y, shade(GRASS, 0 if wet(x, y + 1) else 4))
        elif not wet(x, y - 2):
            tile.put(x, y, shade(SOIL, 1 if wet(x, y - 1) else 4))
        elif not (wet(x - 1, y) and wet(x + 1, y) and wet(x, y + 1)):
            tile.put(x, y, shade(SOIL, 1))
        elif level < 0.16 or not wet(x, y - 3):
            tile.put(x, y, shade(WATER, 4))
        else:
            tile.put(x, y, shade(WATER, 3 if level < 0.36 else 2))
    return tile


def fence(edges: Sides) -> Picture:
    north, east, south, west = edges
    tile = Picture()
    for left in [0] * west + [8] * east:
        for top in (6, 11):
            tile.stamp("44454444 33333233 00000000", TIMBER, "", left, top)
    if north:
        tile.stamp("0430 " * 4, TIMBER, "", 6, 0)
    tile.stamp(".0000. 055540 044430 " + "043320 " * 4 + "042320 " + "043320 " * 3 + "032210 .0000.", TIMBER, "", 5, 3)
    if south:
        tile.stamp("0540 " + "0430 " * 7, TIMBER, "", 6, 8)
    return tile


def planks(beam: int | None = None) -> Picture:
    """Boards to cross from west to east, with a beam along one row if it is given."""
    tile = Picture()
    for x, y in tile.places():
        grain = noise(x, y // 3, 2) < 0.16
        tile.put(x, y, shade(TIMBER, 1 if x % 4 == 3 else (4 if x % 4 == 0 or x // 4 == 2 else 3) - grain))
    for x in range(1, 16, 4):
        tile.put(x, 6 + x // 4 % 2 * 2, shade(TIMBER, 1))
    if beam is not None:
        tile.stamp("1111105501111111 5455504405554555 3333303203333233 0000000000000000", TIMBER, "", 0, beam)
    return tile


def paving() -> Picture:
    return Picture().stamp(PAVING, STONE)


def steps() -> Picture:
    return Picture().stamp(STEPS, STONE)


def masonry() -> Picture:
    return Picture().stamp(MASONRY, STONE)


def cliff() -> Picture:
    return Picture().stamp(CLIFF, SOIL, STONE)


def pebbles() -> Picture:
    return Picture().stamp(PEBBLE, STONE, "", 2, 7).stamp(GRAVEL, STONE, "", 10, 4).stamp(GRAVEL, STONE, "", 9, 12)


def flowers(first: str, second: str) -> Picture:
    tile = Picture()
    for art, x, y in ((first, 2, 2), (second, 10, 1), (first, 7, 6), (second, 1, 10), (first, 11, 10)):
        tile.stamp("5...5 .2.2.", LEAF, "", x - 1, y + 2).stamp(art, GRASS, PETALS, x, y)
    return tile


def lily_pad(blooming: bool = False) -> Picture:
    tile = Picture().stamp(LILY_PAD, LEAF, "", 2, 5)
    return tile.stamp(LOTUS, LEAF, PETALS, 4, 4) if blooming else tile.stamp(".665. 655.. .444.", LEAF, "", 10, 1)


def seedbed(crop: str) -> Picture:
    """A ridge of earth with two plants on it, to lay in rows."""
    tile = Picture()
    for x in range(16):
        for y, level in enumerate((4, 3, 3, 2, 2, 2, 2, 2, 1, 1, 0), 3):
            tile.put(x, y, shade(SOIL, level - (noise(x, y, 8) < 0.15)))
    for centre in (4, 12):
        tile.stamp(crop, LEAF, PETALS, centre - len(crop.split()[0]) // 2 - 1, 4)
    return tile
