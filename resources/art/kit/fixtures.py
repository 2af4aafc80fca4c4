"""What is built into a side-view level: platforms, springs, spikes, signs and fences."""

from picture import Picture, shade

from kit.brush import cropped, mirrored, standing
from kit.palette import CREAM, GOLD, INK, IRON, RED, STONE, WOOD

PLANK = "0000000000000000 5555555455555550 4434444334444340 3333223333322330 2222222222222210 0000000000000000"
BRACKET = "..0220..0210 ..0320.0320. ..03200320.. ..0323320... ..032320.... ..03220..... ..0320...... ..0000......"
PLANK_END = ".0 05 04 03 02 .0"
SPRING = """
    34444444444332 23333333333221 11111111111111 ...edddddcb... ....bbbccd.... ...edddddcb...
    ....bbbccd.... .ddddddddddcc.
"""
MUSHROOM = """
    ....344433.... ..34dd433322.. .334dd3332dc2. 33333332222c21 2dc2222dc22221 1cb1111cb11111
    ...aaaaaaaa... .....cdcb..... ....cddcbb....
"""
SPIKE = "..4.. ..4.. .443. .432. .432. 44321 43321 43221"
SIGN = """
    .....43....... 45555555555544 44444444144443 44444444114443 44111111111443 34444444114433
    33333333133332 22222222222222 .....11....... .....32....... .....32....... .....32.......
    .....32.......
"""
POST = ".54. 5443 4432 4332 4332 4232 4332 4332 4332 4322 3221"
LANTERN = "...00... ..0220.. .012210. 01111110 .0deed0. .0eeed0. .0deec0. .0cddc0. .000000. ..0110.."


def plank(end: str = "") -> Picture:
    """The "left" or the "right" end of a platform, or else its middle."""
    if end == "right":
        return mirrored(plank("left"))
    if not end:
        return Picture().stamp(PLANK, WOOD)
    boards = Picture().paste(cropped(plank(), 2, 0), 2).stamp(PLANK_END, WOOD)
    return boards.stamp("d c", WOOD, IRON, 4, 2).stamp(BRACKET, WOOD, "", 0, 6)


def moving_platform() -> Picture:
    picture = Picture(48, 8)
    for left in range(0, 48, 16):
        picture.stamp("5555555455555552 4434444334444342 4444333444434442 3333223333322331", WOOD, "", left, 1)
    picture.fill(0, 5, 48, 2, shade(WOOD, 1))
    picture = Picture(48, 8).paste(cropped(picture, 1, 0, 46, 8), 1)
    for left in (1, 21, 41):
        picture.stamp("444443 333332 341332 311332 222221 111111", GOLD, "", left, 1)
    return picture.outline(INK)


def spring() -> Picture:
    return standing(SPRING, RED, IRON).outline(INK)


def mushroom() -> Picture:
    return standing(MUSHROOM, RED, CREAM).outline(INK)


def spikes() -> Picture:
    picture = Picture()
    for left in (0, 5, 10):
        picture.stamp(SPIKE, IRON, "", left, 6)
    picture.outline(INK)
    return picture.stamp("2222222222222222 1111111111111111", IRON, "", 0, 14)


def sign() -> Picture:
    return standing(SIGN, WOOD).outline(shade(WOOD, 0))


def fence(west: bool, east: bool) -> Picture:
    picture = Picture()
    for left in [0] * west + [8] * east:
        for top in (7, 11):
            picture.stamp("00000000 44434444 22222322 00000000", WOOD, "", left, top)
    return picture.paste(standing(POST, WOOD).outline(shade(WOOD, 0)))


def lamp_post() -> Picture:
    """16 by 32 pixels."""
    picture = Picture(16, 32).stamp("4332 " + ".32. " * 16, WOOD, "", 6, 12)
    picture.stamp(".4443. 443322 332211", STONE, "", 5, 29).outline(INK)
    return picture.stamp(LANTERN, IRON, GOLD, 4, 2)
