"""Farmland, what is planted, and what is made of it. Digits are the main colour; letters are the second."""

import palette as p
from canvas import Canvas, sprite
from ground import dirt
from outline import item
from patterns import banded, strew

SAPLING = """
    .......44.......
    ......4433......
    ..44..3432..43..
    .4433..32..4332.
    .33321.c..43321.
    ..221c.c..c221..
    ......cb.c......
    ...43..bb.......
    ..4332.cb.443...
    ..3221ccb43332..
    ...11..cbb2211..
    .......cb.......
    .......cb.......
    ......cbba......
"""
PINE_SAPLING = """
    .......4........
    .......43.......
    ......4432......
    .....443321.....
    .......21.......
    .....443332.....
    ....44332221....
    ...43.2211.21...
    .....433221.....
    ...4443332221...
    ..443322221211..
    ..3.21.ba.1..1..
    .......cb.......
    ......cbba......
"""
SHOOTS = """
    ......4.........
    .4....3...4...4.
    .3.4..3.4.3..43.
    .232..232.23.2..
    ..1....1...1.1..
"""
BLADES = """
    ......4.........
    ..4...4......4..
    ..4...3...4..4..
    ..3.4.3...4..3.4
    4.3.3.3.4.3..3.3
    3.33..33..3.432.
    .32..432..232.2.
    ..2...22..22..2.
    ..1...1....1..1.
"""
GREEN_EARS = """
    ......e.........
    ..e...dc.....e..
    ..dc..ec..e..dc.
    ..ec..db..dc.ec.
    ..db..3...ec.db.
    ..3...3...db.3..
    4.3...3.4.3..3.4
    3.3.4.33..3..33.
    .33.3.3...3.432.
    ..23..2.4.232.2.
    ..2..322..22..2.
    ..2...2....2..2.
    ..1...1....1..1.
"""
RIPE_EARS = """
    .....e.e........
    .e.e..d.....e.e.
    ..d..edc.e.e.d..
    .edc.dcb..d.edc.
    .dcb.edc.edcdcb.
    .edc.dcb.dcbedc.
    .dcb..b..edcdcb.
    ..b...3..dcb.b..
    ..3...3...b..3..
    4.3...3.4.3..3.4
    .33.4.33..3..33.
    ..23..2...2.32..
    ..2..32..322.2..
    ..2...2...2..2..
    ..1...1...1..1..
"""
SEEDS = """
    .....43.....
    .....32..43.
    .43..21..321
    432.......1.
    .1...443....
    .....321....
    ..4.......4.
    ..32.....43.
    ..21..43.21.
    ......321...
"""
SHEAF = """
    .......4.43...
    ......43.32.43
    ......3243.432
    .....43232432.
    .....3232321..
    .....212321443
    .....32214332.
    ....cb2123221.
    ....3cb121....
    ..3322ba......
    33221.1a......
    .21.21........
    ...21.........
    ...1..........
"""
LOAF = """
    ........33332.
    ......3343c332
    ....3344b33c21
    ..3343c33b2221
    .344b33c222211
    34333b2222211.
    333322222110..
    2222221110....
    .2111100......
"""
# The tilled crust on a block's side. 'a' is the shadow that it casts.
CRUST = "3343233433234332 2222122222212222 1211011121101121 0100a0010.a00100 a.a...aa....a..a"


def farmland() -> Canvas:
    furrows = banded(p.TILLED, "3210" * 4, "0001111000001100")
    return strew(furrows, p.TILLED, ("43 .1", "4", "33", "2"), 31, 10)


def textures() -> dict[str, Canvas]:
    return {
        "sapling": sprite(SAPLING, p.OAK_LEAVES, p.OAK_BARK[1:]),
        "pine_sapling": sprite(PINE_SAPLING, p.PINE_LEAVES, p.PINE_BARK[1:]),
        "farmland_top": farmland(),
        "farmland_side": dirt().stamp(CRUST, p.TILLED, p.DIRT),
        "wheat_1": sprite(SHOOTS, p.GRASS),
        "wheat_2": sprite(BLADES, p.GRASS),
        "wheat_3": sprite(GREEN_EARS, p.GRASS, p.BIRCH_LEAVES),
        "wheat_4": sprite(RIPE_EARS, p.DRY_GRASS, p.WHEAT),
        "seeds": item(SEEDS, p.BIRCH_WOOD),
        "wheat": item(SHEAF, p.WHEAT, p.BLANKET),
        "bread": item(LOAF, p.ROAST_MEAT, p.STALK),
    }
