"""Things to eat. Digits are the main colour; letters are the second."""

import palette as p
from canvas import Canvas
from outline import item

HAUNCH = """
    .......23332..
    .....23344332.
    ....2344332221
    ....3433223221
    ...23332232211
    ...23222322121
    ...2222222121.
    ...1222111110.
    ....b1111100..
    ...cba0000....
    cccba.........
    cbba..........
    .cb...........
    .ba...........
"""
BERRIES = """
    ......dd..de.
    ....eddcbdddc
    ...ddcc.bccc.
    .......b.....
    ..332.b.332..
    .34321b34321.
    .33221.33221.
    .2221332221..
    ..113432100..
    ....33221....
    ....22210....
    .....100.....
"""
APPLE = """
    ......a.dd..
    ......adcb..
    ..332.a.22..
    .3333212221.
    334332222221
    343322222221
    333222222221
    232222222211
    222222222211
    .2222222211.
    .1222221111.
    ..111..111..
"""
STEW = """
    ....dedc......
    ...dddcec.....
    ..4cccccc444..
    .44bbffbbbb44.
    4bgbbffbbdecb3
    4abbbbbgbbfaa3
    344aabbbbaa432
    33344444433321
    .332222222211.
    ..3222222110..
    ....111100....
"""


def textures() -> dict[str, Canvas]:
    broth = (*p.FLAME[:2], p.RED_PETAL[1], p.RED_PETAL[2], p.RED_PETAL[4], p.STALK[2], p.GRASS[1])
    return {
        "raw_meat": item(HAUNCH, p.RAW_MEAT, p.STALK),
        "roast_meat": item(HAUNCH, p.ROAST_MEAT, p.STALK),
        "berries": item(BERRIES, p.BERRY, p.OAK_LEAVES),
        "apple": item(APPLE, p.RED_PETAL, p.OAK_WOOD[:1] + p.OAK_LEAVES[2:]),
        "mushroom_stew": item(STEW, p.OAK_BARK[1:2] + p.OAK_WOOD[:4], broth),
    }
