"""The tileset of what stands about the village."""

import math

from picture import Picture, noise, shade
from tilesets import Tile

from kit import fixtures, foliage, plants
from kit.brush import mirrored, painted
from kit.meadow import prop
from kit.palette import AUTUMN, CREAM, GOLD, GRASS, INK, IRON, PETALS, RED, ROSE, WOOD
from kit.tiled import upright_collection
from village import buildings
from village.brush import ball, board, drawn, inked, key, stamped
from village.palette import BLOSSOM, DENIM, POND, POTTERY, STRAW

COLOURS = key(_hHjJ=WOOD, _oyYZ=STRAW, _rRq=RED, _bB=DENIM, dcCW=CREAM, _ugG=GRASS, e=INK, __a=GOLD)

BARREL = """
    ..34444443.. .4211111124. 421333333123 342222222232 234444443321 cddddccccbba 234323322211
    344323323221 344323323221 234323322211 cddddccccbba 233323222211 .2322322211.
"""
CRATE = """
    455555555554 443444434443 444444444443 222222222222 444444444443 431111113432 432222234132 432222341232
    432223412232 432234122232 432341222232 444444444432 222222222221
"""
SACK = "..2.22.1.. ...2210... ...bbaa... ..232210.. .23322210. 2332222110 2322222110 2222222100 .11111100."
STUMP = "..444444.. .45333354. 4534554353 2453333531 2244444211 2322122111 2321221211 22.1221.11"
SUNFLOWER = """
    ..e.e.e.. .eeeeedd. eeebbbddd .ebababd. eeebbbddd .edddddd. ..d.d.d.. ....2.... .43.2.... 43322.43.
    .22.23332 ....2.22. ..432.... .3322.... ....2.... ...121...
"""
REEDS = """
    ....d....... ....c....d.. .d..c....c.. .c..3....c.. .c..3..4.3.. .3..3..3.3.4 43.42.43.2.3 33.32.32.233
    .2322.22322. ..221.2221.. ..11...11...
"""
SCARECROW = """
    .......yYYy....... ......yYYYyo...... ......rRRRrr...... ...yYYYYYYYyyyo... .....dddddddd.....
    .....cCeCCeCd..... .....cCCCCCcd..... ......cdeedd...... .......RRRr....... Y.BBBBBBRrBBBBbb.y
    ZYBBBBBBBBBBBBbbYy Y.bbbbBBBBBbbbbb.y ......BBaaBb...... ......BBaaBb...... ......hHHHhh......
    ......bBBbbb...... ......YyYyYy...... ......y.jH.y...... ........jH........ ........jH........
    ........jH........ .......jjHh.......
"""
HEN = """
    ......RR.. ......WWC. W.....WeCa WC...CWWR. CWWWWWWWC. CWcWWcWWC. .CCccCCCc. ..cCCCcc.. ....a.a...
"""
DUCK = ".....WWC.. .....WeCaa W....WWC.. WWWWWWWC.. CWcccWWWC. .CCCCCCc.."
MAILBOX = """
    .......aa .qqqqqRh. qRRRRRRh. RreeerRr. RRRRRRRr. rrrrrrrr. ...hh.... ...jH.... ...jH.... ...jH....
    ...jH.... ..jjHh...
"""
SKEP = """
    ....YYy.... ..YZZYYyy.. ..oooooooo. .YZZYYYyyy. .ooooooooo. YZZYYYYyyyo ooooeeeoooo YYYYeeeyyyo
    JJJJJJJJJjj .Hh.....Hh. .Hh.....Hh.
"""
SHIRT = "443.2.332 443333332 .4333332. ..43332.. ..43332.. ..33332.. ..33222.."


def barrel() -> Picture:
    return inked(stamped(BARREL, WOOD, IRON))


def sack() -> Picture:
    return inked(stamped(SACK, CREAM, WOOD))


def broad_tree(ramp: str) -> Picture:
    """The kit's big tree on a shorter trunk."""
    tall = foliage.big_tree(ramp)
    crown = painted(lambda x, y: tall.get(x, y) if tall.get(x, y) in ramp.split() else "", 64, 68)
    return foliage.trunk(64, 68, 44, 4.6).paste(crown)


def apple_tree() -> Picture:
    picture = foliage.tree(GRASS)
    for x, y in ((7, 12), (16, 6), (23, 13), (13, 17), (5, 21), (21, 22)):
        picture.stamp("432 322 .1.", RED, "", x, y)
    return picture


def haystack() -> Picture:
    picture = Picture(26, 22)
    for x, y in picture.places():
        across = (x - 12.5) / 12.5
        if math.hypot(across, (y - 16) / 16) < 1 and y < 20 + 2 * math.sqrt(1 - across**2):
            layer = (y - 3 * (1 - across**2) + 2 * noise(x, 0, 1)) % 7 < 1.2
            picture.put(x, y, shade(STRAW, 4.3 - across - y / 16 - layer + noise(x, y // 3, 2) - 0.5))
    return inked(picture, shade(STRAW, 0))


def bench() -> Picture:
    picture = Picture(26, 15)
    for left in (2, 22):
        picture.stamp("21 " * 15, WOOD, "", left)
    for top, height in ((1, 3), (5, 2), (8, 4)):
        board(picture, 0, top, 26, height, WOOD, 3 + (height == 4))
    return inked(picture, shade(WOOD, 0))


def woodpile() -> Picture:
    picture = Picture(21, 16)
    for x, y in ((7, 0), (3, 4), (11, 4), (0, 9), (7, 9), (14, 9)):
        picture.stamp(".00000. 0244420 0453540 0435340 0443430 0233310 .00000.", WOOD, "", x, y)
    return picture


def washing() -> Picture:
    picture = Picture(46, 24)
    for left in (0, 44):
        picture.stamp("43 " + "32 " * 23, WOOD, "", left)
    picture.stamp(SHIRT, DENIM, "", 4, 4).stamp(SHIRT, ROSE, "", 33, 4)
    board(picture, 16, 5, 14, 12, CREAM, 2)
    picture.fill(16, 13, 14, 1, shade(RED, 3))
    picture = inked(picture)
    for x in range(3, 45):
        picture.put(x, 3 + round(2 * math.sin((x - 3) / 41 * math.pi)), shade(CREAM, 1))
    return picture


def pumpkin() -> Picture:
    picture = Picture(12, 10)
    for cx, level in ((3.5, 3), (8.5, 2), (6, 3)):
        picture.paste(ball(Picture(12, 10), cx, 6, 2.6 if cx == 6 else 3.5, 4, AUTUMN, level))
    return inked(picture.stamp(".32 21. 11.", GRASS, "", 5), shade(AUTUMN, 0))


def flower_tub() -> Picture:
    picture = foliage.crown(Picture(14, 16), ((7, 6, 6, 3),), GRASS)
    for x, y, art in ((2, 3, "dad"), (8, 1, "aba"), (7, 6, "dad")):
        picture.stamp(f".{art[0]}. {art} .{art[0]}.", GRASS, PETALS, x, y)
    picture.stamp("444444443332 .1111111111. .4333332221. .3333322221. ..22222111..", POTTERY, "", 1, 10)
    return picture.outline(INK)


def duck() -> Picture:
    return Picture(16, 10).stamp("44............44 .44..........44. ...4444444444...", POND, "", 0, 6).paste(
        inked(drawn(DUCK, COLOURS), shade(POND, 0)), 2
    )


def building(picture: Picture, door: bool) -> Tile:
    """Its roof's back may be walked behind. A door that opens has a gap of half a cell's depth."""
    left, right, top, base = 5, picture.width - 5, buildings.EAVES - 10, buildings.BASE + 1
    west, east = buildings.DOORWAY - 8, buildings.DOORWAY + 8
    if not door:
        return Tile(picture, boxes=[(left, top, right - left, base - top)])
    fronts = [(left, base - 8, west - left, 8), (east, base - 8, right - east, 8)]
    return Tile(picture, boxes=[(left, top, right - left, base - 8 - top), *fronts])


def wide(picture: Picture) -> Tile:
    """A prop on a shadow, which blocks the whole of its width."""
    tile = prop(picture, picture.width)
    tile.elliptic = False
    return tile


def tiles() -> dict[str, Tile]:
    """Maps refer to tiles by their order, so add to the end."""
    hen = inked(drawn(HEN, COLOURS))
    return {
        "farmhouse": building(buildings.farmhouse(), door=True),
        "cottage": building(buildings.cottage(), door=False),
        "stall": Tile(buildings.stall(), boxes=[(2, 36, 60, 12)]),
        "counter": Tile(buildings.counter(), boxes=[(1, 14, 62, 8), (1, 4, 8, 10), (55, 4, 8, 10)]),
        "well": prop(buildings.well(), 26),
        "oak": prop(broad_tree(GRASS), 22),
        "cherry": prop(broad_tree(BLOSSOM), 22),
        "tree": prop(foliage.tree(GRASS), 14),
        "apple_tree": prop(apple_tree(), 14),
        "young_cherry": prop(foliage.tree(BLOSSOM), 14),
        "pine": prop(foliage.pine(), 14),
        "bush": prop(foliage.bush(), 14),
        "berry_bush": prop(foliage.bush(berries=True), 14),
        "hedge": wide(foliage.hedge()),
        "rock": prop(foliage.rock(), 14),
        "boulder": prop(foliage.boulder(), 22),
        "stump": prop(inked(stamped(STUMP, WOOD), shade(WOOD, 0)), 10),
        "toadstools": Tile(plants.toadstools()),
        "reeds": Tile(stamped(REEDS, GRASS, POTTERY)),
        "sunflower": prop(inked(stamped(SUNFLOWER, GRASS, f"{shade(WOOD, 1)} {GOLD}"), shade(GRASS, 0)), 4),
        "flower_tub": prop(flower_tub(), 10),
        "pumpkin": prop(pumpkin(), 10),
        "sign": prop(fixtures.sign(), 6),
        "lamp": prop(fixtures.lamp_post(), 6),
        "mailbox": prop(inked(drawn(MAILBOX, COLOURS)), 6),
        "bench": wide(bench()),
        "barrel": prop(barrel(), 12),
        "crate": wide(inked(stamped(CRATE, WOOD))),
        "sack": prop(sack(), 10),
        "woodpile": wide(woodpile()),
        "haystack": prop(haystack(), 24),
        "washing": Tile(washing(), boxes=[(0, 22, 4, 4), (44, 22, 4, 4)]),
        "scarecrow": prop(inked(drawn(SCARECROW, COLOURS)), 6),
        "beehive": prop(inked(drawn(SKEP, COLOURS)), 10),
        "hen": prop(hen, 6),
        "brown_hen": prop(mirrored(inked(drawn(HEN, COLOURS | key(_dcCW=AUTUMN)))), 6),
        "duck": Tile(duck()),
    }


def files() -> dict[str, bytes]:
    return upright_collection("props", tiles())
