"""The chests and the door: boards with metal fittings."""

import palette as p
from canvas import TILE, Canvas, painted
from patterns import strew

TIMBER = p.OAK_BARK[1:2] + p.OAK_WOOD

CHEST_STRAP = "cb cb db cb cb cb aa cb cb cb db cb cb db cb aa"
LID_STRAP = "cb cb db cb cb cb cb cb cb cb cb cb cb db cb cb"
CHEST_LOCK = "3322 2aa1 2aa1 2211 .00."
HINGE = "cccccb. bdbbdbb aaaaaa."
HANDLE = ".32 321 210 .0."
SIDE_MOSS = """
    343432.....23343
    23221.......1232
    121...........21
    .1.............1
    ................
    ................
    ................
    ................
    ................
    ................
    ................
    ................
    ..............3.
    3............342
    233..34.....3221
    12213221...22110
"""
LID_MOSS = (".343. 34332 23221 .121.", "343. 2332 .121", ".43 321")
DOOR_WINDOW = """
    ..0000..
    .0de1b0.
    0dec1bb0
    0cbb1ba0
    01111110
    0bbd1aa0
    0bdb1aa0
    00000000
    .555555.
"""


def boards(rows: str, seed: int) -> Canvas:
    """Horizontal boards with the given shade for each row, and grain wherever that shade is 3."""
    grain = strew(Canvas(TIMBER[3]), TIMBER, ("4444", "222", "444"), seed, 14)
    return painted(lambda x, y: grain[x, y] if rows[y] == "3" else TIMBER[int(rows[y])])


def chest(rows: str, strap: str) -> Canvas:
    canvas = boards(rows, 61)
    for left in (0, 14):
        canvas.stamp("11 " * TILE, TIMBER, at=(left, 0))
    for left in (3, 11):
        canvas.stamp(strap, (), p.METAL, (left, 0))
    return canvas


def chest_side() -> Canvas:
    return chest("1115330533143321", CHEST_STRAP)


def aged(canvas: Canvas) -> Canvas:
    """A chest's face with its wood darkened and its metal rusted, bound by one more band along top and bottom."""
    weathered = dict(zip(TIMBER + p.METAL + p.GOLD, p.OLD_WOOD + p.RUST + p.PATINA))
    old = painted(lambda x, y: weathered[canvas[x, y]])
    return old.stamp("1211121111211121 2322232222322232", p.RUST, at=(0, TILE - 1))


def door(rail: str, rail_top: int, hinge_top: int) -> Canvas:
    """Half a door: upright boards between two stiles, closed at one end by a rail."""
    across = boards("1543143314331420", 62)
    canvas = painted(lambda x, y: across[y, x])
    for y, shade in enumerate(rail, rail_top):
        canvas.stamp(shade * (TILE - 2), TIMBER, at=(1, y))
    return canvas.stamp(HINGE, (), p.METAL, (0, hinge_top))


def textures() -> dict[str, Canvas]:
    front = chest_side().stamp(CHEST_LOCK, p.GOLD, p.METAL, (6, 5))
    top = chest("1153324332433211", LID_STRAP)
    return {
        "chest_front": front,
        "chest_side": chest_side(),
        "chest_top": top,
        "old_chest_front": aged(front).stamp(SIDE_MOSS, p.STONE_MOSS),
        "old_chest_side": aged(chest_side()).stamp(SIDE_MOSS, p.STONE_MOSS),
        "old_chest_top": strew(aged(top), p.STONE_MOSS, LID_MOSS, 63, 5),
        "door_lower": door("1530", 12, 8).stamp(HANDLE, p.GOLD, at=(11, 0)),
        "door_upper": door("151", 0, 13).stamp(DOOR_WINDOW, TIMBER, p.ICE, (4, 3)),
    }
