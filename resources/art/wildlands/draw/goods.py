"""Items that are gathered, smelted or thrown. Digits are the main colour; letters are the second."""

import palette as p
from canvas import Canvas
from outline import item, outlined

STICK = """
    ..........43
    .........431
    ....4...421.
    ....32.431..
    .....3421...
    .....431....
    ....421.....
    ...431......
    ..421.......
    .431........
    321.........
    10..........
"""
COAL = """
    ....443.....
    ...43332....
    ..433321.32.
    .43332103421
    .33221042210
    422110432110
    321104321100
    .2103221100.
    .1102110.00.
    ...000......
"""
INGOT = """
    .........444..
    ......44433344
    ...44433333442
    .4433333444221
    .3443344422211
    23234442222111
    22224222211100
    122232211100..
    .11121100.....
    ...100........
"""
WOOL = """
    ....443.43...
    ..4444324432.
    .444332443322
    .433222333221
    4432244322211
    4333444332121
    3322433321432
    .321332214321
    .432122113221
    ..2211321110.
    ...10.110....
"""
SPORES = """
    .......d.....
    ..c..........
    .....43....c.
    ....4d32.....
    ....3321.....
    ..43.1143....
    .4432.4d32..d
    .3c2143221...
    43114c321143.
    3d24332214c32
    2211221c03221
    .100.1000.10.
"""
PEBBLE = """
    ..34443..
    .3444332.
    344333321
    333332321
    233222211
    .1221110.
    ..10000..
"""
BOMB = """
    ....aaa.....
    ..23bba21...
    .234322211..
    .343222211..
    23322222110.
    22222222110.
    12222221120.
    .122211120..
    .011111200..
    ...00000....
"""
FUSE = "....d. ..1dec .2..b. 2....."


def bomb() -> Canvas:
    shell = Canvas().stamp(BOMB, p.LUMP_COAL, p.COPPER[1:], (2, 5))
    return outlined(shell.stamp(FUSE, p.STALK, p.FLAME, (7, 1)))


def textures() -> dict[str, Canvas]:
    return {
        "stick": item(STICK, p.OAK_BARK[1:3] + p.OAK_WOOD[1:4]),
        "coal": item(COAL, p.LUMP_COAL),
        "copper_ingot": item(INGOT, p.COPPER_BAR),
        "iron_ingot": item(INGOT, p.IRON_BAR),
        "gold_ingot": item(INGOT, p.GOLD_BAR),
        "wool": item(WOOL, p.WOOL),
        "blast_spores": item(SPORES, p.SPORE, p.RED_PETAL),
        "pebble": item(PEBBLE, p.STONE_HEAD),
        "bomb": bomb(),
    }
