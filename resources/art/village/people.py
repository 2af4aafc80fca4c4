"""The sheets of the hero and the villagers."""

import math
from collections.abc import Sequence

from picture import Picture, shade

from kit.brush import mirrored, strip
from kit.palette import CREAM, GOLD, INK, IRON, PINE, RED, WOOD
from village.brush import drawn, key
from village.palette import AUBURN, DENIM, PLUM, SILVER, SKIN, STRAW

COLOURS = key(
    __oyY=STRAW, _rR=RED, _hH=AUBURN, __sS=SKIN, nbB=DENIM, dcCW=CREAM, _kK=WOOD, __g=GOLD, e=INK, p="f08f7c",
    _imM=SILVER, _uvV=PLUM, _tTL=PINE,
)

CELL = 32
# The top left of the hero in his cell, without his outline.
LEFT, TOP = 9, 5

HAT = "....YYYYYy.... ...YYYYYYyy... ...YYYyYyyo... .YYRRRRRRrryy. YYYYYYYYYYyyyo .oyyyyyyyyyoo. "
HEADS = {
    "down": HAT + "..hHHhHHHhhh.. ..HHSSHSSShh.. ..HSeSSSSeSh.. ..sSeSSSSeSs.. ...pSSSSSSp... ....sSSSSs....",
    "right": HAT + "..hhhHHHHHHh.. ..hHHHHSSSHS.. ..hHHHSSSeSS.. ..hhHsSSSeSS.. ...hhsSSpSSS.. .....ssSSSs...",
    "up": HAT + "..hhhhhhhhhh.. ..hHHHHHHHhh.. ..hHHHHHHHhh.. ..shHHhHHhhs.. ...hhhhhhhh... ....ssssss....",
}
TRUNKS = {
    "down": "BRRRrB BCRrCB gBBBBg BBbbBB BBBBBb bBBBbb",
    "right": ".CRRRr .BCCRB .BBBBg .BBBBB .bBBBb .bbBbb",
    "up": "BRRRrB CBCCBc CCBBcc BBBBBb BBBBBb bBBBbb",
}
ARM, LEG = "CC Cc Cc SS ss", "BBb Bbn KKk kkk"
SIDE_LEG, FAR_LEG = "BBb. Bbb. KKk. kKKk", "bbn. bnn. kkk. kkkk"

# For each frame of a swing: where the hands are in the cell, the hoe's angle from the right, clockwise, its
# length, and how far the body stoops. Nothing reaches below his feet, where the ground would hide it.
SWINGS = {
    "down": ((10, 17, -115, 13, 0), (11, 15, -95, 12, -1), (16, 21, 90, 5, 2), (16, 20, 90, 5, 1)),
    "right": ((15, 18, -150, 12, 0), (20, 17, -60, 11, -1), (19, 21, 12, 10, 2), (19, 21, 0, 9, 1)),
    "up": ((21, 18, -55, 10, 0), (21, 16, -80, 12, -1), (17, 15, -95, 12, 2), (18, 16, -90, 12, 1)),
}

MARA_HEAD = """
    .....mMMm..... ....mMMMmi.... ....giiiig.... ...mMMMMMmm... ..mMMMmMMMmm.. ..MMMmSSmMMm.. .mMMSSSSSSmmi.
    .mMSSSSSSSSmi. .imSeSSSSeSii. ..sSeSSSSeSs.. ...pSSssSSp... ....sSSSSs....
"""
MARA_BODY = """
    ...VVvggvVv... ..VVVVvvVVvu.. ..vVVVVVvvuu.. ..vvcVvvucuu.. ..tTSSCCSstt.. ..TTCCCCCcTt.. .TLTCCCCCcTtt.
    .TTTcCCCccttt. ....kk..kk....
"""
TOBIN_HEAD = """
    ....TLLLTT.... ..TLLLLLTTTt.. .TLLLLTTTTTtt. .tttttttttttt. ..kSSSSSSSSk.. ..kSkkSSkkSk.. .skSeSSSSeSks.
    .sSSeSssSeSSs. ..pSKKKKKKSp.. ..SKKkSSkKKs.. ...sSSSSSSs...
"""
TOBIN_BODY = """
    ..CCTCRRCTCc.. .CCCTCrrCTCcc. CCcCLLLLLTcccd CCcLLLLLLTTcdd SScLLttttLTcss ssKLLLTTLLTkss ..KLLLLLLTTk..
    ...TTTTTTtt... ...nbn..nbn... ...Kkk..Kkk... ..kkkk..kkkk..
"""


def part(art: str) -> Picture:
    return drawn(art, COLOURS)


def body(way: str, stride: int = 0, stoop: int = 0, arms: bool = True) -> Picture:
    """The hero without his outline. The stride is 1 or -1 when one foot or the other is ahead."""
    picture = Picture(CELL, CELL)
    if way == "right":
        picture.paste(part(FAR_LEG), LEFT + 6 - 2 * stride, TOP + 18 - (stride > 0))
        picture.paste(part(SIDE_LEG), LEFT + 5 + 2 * stride, TOP + 18 - (stride < 0))
    else:
        picture.paste(part(LEG), LEFT + 4, TOP + 18 - 2 * (stride > 0))
        picture.paste(mirrored(part(LEG)), LEFT + 7, TOP + 18 - 2 * (stride < 0))
    shoulders = TOP + 12 + min(stoop, 1)
    picture.paste(part(TRUNKS[way]), LEFT + 4, shoulders).paste(part(TRUNKS[way].split()[-1]), LEFT + 4, TOP + 17)
    if arms and way == "right":
        picture.paste(part("CC Cc"), LEFT + 6, shoulders + 1).paste(part("Cc SS"), LEFT + 6 - stride, shoulders + 3)
    elif arms:
        for left, swing in ((2, stride), (10, -stride)):
            picture.paste(part(" ".join(ARM.split()[swing < 0 :])), LEFT + left, shoulders + (swing > 0))
    lean = max(0, stoop - 1) if way == "right" else 0
    return picture.paste(part(HEADS[way]), LEFT + lean, TOP + stoop)


def hoe(x: int, y: int, degrees: int, length: int) -> Picture:
    """The hoe, and the hands that hold it."""
    picture = Picture(CELL, CELL)
    dx, dy = math.cos(math.radians(degrees)), math.sin(math.radians(degrees))
    for step in range(-2, length + 1):
        picture.put(round(x + dx * step), round(y + dy * step), shade(WOOD, 3 + step % 2))
    for back, level in ((1, 3), (0, 4)):
        for out in range(-1, 4):
            along = length - back
            picture.put(round(x + dx * along - dy * out), round(y + dy * along + dx * out), shade(IRON, level))
    return picture.paste(part("SS Ss"), x, y - 1).outline(INK)


def swing(way: str, x: int, y: int, degrees: int, length: int, stoop: int) -> Picture:
    figure, tool = body(way, 0, stoop, arms=False), hoe(x, y, degrees, length)
    for left in (6,) if way == "right" else (2, 10):
        figure.paste(part("CC Cc cc"), LEFT + left + (way == "right"), TOP + 12 + max(stoop, 0))
    figure.outline(INK)
    return tool.paste(figure) if way == "up" or degrees < -120 else figure.paste(tool)


def stacked(rows: Sequence[Sequence[Picture]]) -> Picture:
    strips = [strip(row) for row in rows]
    picture = Picture(max(row.width for row in strips), sum(row.height for row in strips))
    for index, row in enumerate(strips):
        picture.paste(row, 0, index * row.height)
    return picture


def hero() -> Picture:
    """Three rows each of walking, standing and hoeing: down, right and up."""
    walks = [[body(way, stride, abs(stride)).outline(INK) for stride in (1, 0, -1, 0)] for way in HEADS]
    idles = [[body(way, 0, stoop).outline(INK) for stoop in (0, 1)] for way in HEADS]
    return stacked(walks + idles + [[swing(way, *pose) for pose in SWINGS[way]] for way in HEADS])


def villager(head: str, trunk: str) -> Picture:
    """Two frames of 16 by 24 pixels, in which they breathe."""
    top = 23 - part(trunk).height
    frames = [Picture(16, 24).paste(part(trunk), 1, top) for _ in range(2)]
    face = part(head)
    return strip([frame.paste(face, 1, top - face.height + n).outline(INK) for n, frame in enumerate(frames)])


def mara() -> Picture:
    return villager(MARA_HEAD, MARA_BODY)


def tobin() -> Picture:
    return villager(TOBIN_HEAD, TOBIN_BODY)
