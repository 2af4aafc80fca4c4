"""The explorer's block textures."""

import math

from picture import Picture, noise, shade

from kit import materials
from kit.brush import blend, painted, standing
from kit.cliffs import turf
from kit.palette import AUTUMN, CREAM, EARTH, GOLD, GRASS, IRON, PETALS, RED, STONE, TEAL, WOOD

BLADES = ((1, 1), (9, 0), (5, 5), (12, 6), (0, 9), (8, 10), (3, 13), (13, 12))
LEAVES = ((0, 0), (6, 1), (11, 0), (3, 4), (13, 5), (8, 6), (0, 8), (5, 9), (11, 10), (2, 12), (7, 13), (14, 13))
LEAF = ".44.. 4433. 33332 .3322 ..221"

ROCK = """
    3344443323334433 3433333321333333 3333333332333333 3333333322233332
    2333332222122221 1222221134443222 3443322343333334 3333332333333333
    3333332233333333 3333322122333322 2222221344222212 2344433433332344
    3333333233333233 3333333233332233 2333332122221123 2222221233332222
"""
PLANKS = """
    4444444444424444 3333223333314333 3333333333313323 1111111111111111
    4442444444444444 3331433333223333 2331333333333332 1111111111111111
    4444444424444444 3223333314333333 3333332313332233 1111111111111111
    4444444444444424 4333332233333313 3333333333323313 1111111111111111
"""
LANTERN = """
    3444444444444443 4222222222222221 4211bccccccb1121 421bcddddddcb121 42bcddeeeeddcb21 42cddeeeeeeddc21
    42cdeeeeeeeedc21 42cdeeeeeeeedc21 42cdeeeeeeeedc21 42cdeeeeeeeedc21 42cddeeeeeeddc21 42bcddeeeeddcb21
    421bcddddddcb121 4211bccccccb1121 4222222222222221 3111111111111111
"""
FLOWER = """
    ....ff........ ...fccf....... ..fcbbcf...... ..fcbbcf...aa. ...fccf...abba ....ff....abba
    ....2......aa. ....2......2.. .44.2.....2... .3432.44..2.4. ..332343..243. ...2233..32...
    ....2.....2...
"""


def scattered(picture: Picture, art: str, ramp: str, places: tuple[tuple[int, int], ...]) -> Picture:
    """Stamp art at each place, wrapping round the edges."""
    for x, y in places:
        for dx, dy in ((0, 0), (-16, 0), (0, -16), (-16, -16)):
            picture.stamp(art, ramp, "", x + dx, y + dy)
    return picture


def grass_top() -> Picture:
    base = shade(GRASS, 3)
    ramp = " ".join(blend(base, shade(GRASS, level), share) for level, share in ((2, 0.5), (4, 0.35), (4, 0.8)))
    return scattered(Picture(colour=base), "2.1. 1.11 .0.0", ramp, BLADES)


def earth() -> Picture:
    base = shade(EARTH, 5)
    shades = (shade(EARTH, 4), blend(base, shade(EARTH, 4), 0.45), base, blend(base, shade(EARTH, 6), 0.6))
    return painted(lambda x, y: shades[materials.relief(x, y) + 2])


def grass_side() -> Picture:
    return earth().paste(painted(lambda x, y: turf(x, y + 1).replace(shade(EARTH, 1), shade(EARTH, 3))))


def stone() -> Picture:
    return Picture().stamp(ROCK, " ".join(blend(colour, shade(STONE, 3), 0.3) for colour in STONE.split()))


def log_side() -> Picture:
    def colour(x: int, y: int) -> str:
        across = (x + (noise(x // 4, (y + 3 * (x // 4)) % 16 // 6, 4) < 0.4)) % 4
        return (shade(WOOD, 1), blend(shade(WOOD, 2), shade(WOOD, 3), 0.45), shade(WOOD, 2), shade(WOOD, 2))[across]

    return painted(colour)


def log_top() -> Picture:
    def colour(x: int, y: int) -> str:
        if {x, y} & {0, 15}:
            return shade(WOOD, 1 + ((x + y) % 4 > 0))
        radius = ((x - 7.5) ** 4 + (y - 7.5) ** 4) ** 0.25
        return shade(WOOD, (3, 4, 5)[int(radius) % 3])

    return painted(colour)


def leaves(ramp: str) -> Picture:
    shade_between = painted(lambda x, y: shade(ramp, 1 + (y // 2 % 2)) if noise(x // 2, y // 2, 6) < 0.8 else "")
    return scattered(shade_between, LEAF, ramp, LEAVES)


def tuft() -> Picture:
    picture = Picture()
    for root, lean, height in ((4, -3, 7), (11, 3, 8), (6, -2, 11), (9, 2, 10), (7, 0, 8)):
        for rise in range(height):
            share = rise / height
            x = round(root + lean * share**2)
            picture.put(x, 15 - rise, shade(GRASS, 2.4 + 2.2 * share))
            if share < 0.7:
                picture.put(x + 1, 15 - rise, shade(GRASS, 1.8 + 2 * share))
    return picture


def spring_top() -> Picture:
    def colour(x: int, y: int) -> str:
        if {x, y} & {0, 15}:
            return shade(RED, 3 if x == 0 or y == 0 else 1)
        radius = math.hypot(x - 7.5, y - 7.5)
        return shade(GOLD, 3) if radius < 2 else shade(CREAM, 2) if 3.8 < radius < 5.8 else shade(RED, 2)

    return painted(colour)


def spring_side() -> Picture:
    picture = Picture(colour=shade(IRON, 1))
    for top in (4, 7, 10):
        picture.stamp("......344443 344444433322 233222000000", IRON, "", 2, top)
    picture.stamp(" ".join(level * 16 for level in "3221"), RED)
    return picture.stamp("4444444444444444 3133333333333313 2222222222222222", WOOD, "", 0, 13)


def water() -> Picture:
    picture = scattered(Picture(colour=shade(TEAL, 2)), ".3333. 3....3", TEAL, ((1, 2), (9, 6), (3, 10), (12, 13)))
    scattered(picture, "44", TEAL, ((3, 2), (11, 6)))
    return painted(lambda x, y: picture.get(x, y) + "c8")


def textures() -> dict[str, Picture]:
    return {
        "grass_top": grass_top(),
        "grass_side": grass_side(),
        "earth": earth(),
        "stone": stone(),
        "bricks": materials.bricks(),
        "mossy_bricks": materials.mossy_bricks(),
        "carved_stone": materials.carved_block(),
        "planks": Picture().stamp(PLANKS, WOOD),
        "log_side": log_side(),
        "log_top": log_top(),
        "leaves": leaves(GRASS),
        "autumn_leaves": leaves(AUTUMN),
        "ladder": materials.ladder(),
        "ice": materials.ice(),
        "spring_top": spring_top(),
        "spring_side": spring_side(),
        "flower": standing(FLOWER, GRASS, PETALS),
        "tuft": tuft(),
        "lantern": Picture().stamp(LANTERN, WOOD, GOLD),
        "water": water(),
    }
