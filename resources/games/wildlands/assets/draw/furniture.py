"""The chest and the door: boards with metal fittings."""

import palette as p
from canvas import TILE, Canvas, painted
from patterns import strew

TIMBER = p.OAK_BARK[1:2] + p.OAK_WOOD

CHEST_STRAP = "cb cb db cb cb cb aa cb cb cb db cb cb db cb aa"
LID_STRAP = "cb cb db cb cb cb cb cb cb cb cb cb cb db cb cb"
CHEST_LOCK = "3322 2aa1 2aa1 2211 .00."
HINGE = "cccccb. bdbbdbb aaaaaa."
HANDLE = ".32 321 210 .0."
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


def door(rail: str, rail_top: int, hinge_top: int) -> Canvas:
    """Half a door: upright boards between two stiles, closed at one end by a rail."""
    across = boards("1543143314331420", 62)
    canvas = painted(lambda x, y: across[y, x])
    for y, shade in enumerate(rail, rail_top):
        canvas.stamp(shade * (TILE - 2), TIMBER, at=(1, y))
    return canvas.stamp(HINGE, (), p.METAL, (0, hinge_top))


def textures() -> dict[str, Canvas]:
    return {
        "chest_front": chest_side().stamp(CHEST_LOCK, p.GOLD, p.METAL, (6, 5)),
        "chest_side": chest_side(),
        "chest_top": chest("1153324332433211", LID_STRAP),
        "door_lower": door("1530", 12, 8).stamp(HANDLE, p.GOLD, at=(11, 0)),
        "door_upper": door("151", 0, 13).stamp(DOOR_WINDOW, TIMBER, p.ICE, (4, 3)),
    }
