"""The faces beside the dialogue, 48 pixels each way."""

from picture import Picture, shade

from kit.brush import mirrored, painted
from kit.palette import CREAM, GOLD, INK, PETALS, PINE, RED, WOOD
from village.brush import ball, board, drawn
from village.palette import AUBURN, DENIM, PLUM, SILVER, SKIN, STRAW
from village.people import COLOURS

SIZE = 48

# A centre and two radii.
Oval = tuple[float, float, float, float]


def mass(picture: Picture, ramp: str, level: int, *ovals: Oval, hem: int = SIZE) -> None:
    """Ellipses that share an outline in their own darkest shade, cut off below a hem."""
    layer = Picture(SIZE, SIZE)
    for oval in ovals:
        ball(layer, *oval, ramp, level)
    picture.paste(painted(lambda x, y: layer.get(x, y) if y <= hem else "", SIZE, SIZE).outline(shade(ramp, 0)))


def pair(picture: Picture, art: str, gap: int, top: int, mirror: bool = True) -> None:
    """A feature on each side of the face, so far from its middle."""
    feature = drawn(art, COLOURS)
    picture.paste(feature, 24 - gap - feature.width, top).paste(mirrored(feature) if mirror else feature, 24 + gap, top)


def middle(picture: Picture, art: str, top: int) -> None:
    feature = drawn(art, COLOURS)
    picture.paste(feature, 24 - feature.width // 2, top)


def face(picture: Picture, width: float) -> None:
    flesh = " ".join(SKIN.split()[:4])
    mass(picture, flesh, 2, (24, 37, 4, 4))
    mass(picture, flesh, 3, (24 - width, 27, 2.4, 3), (24 + width, 27, 2.4, 3))
    mass(picture, flesh, 3, (24, 24, width, 12), (24, 28, width - 0.4, 9))


def hero() -> Picture:
    picture = Picture(SIZE, SIZE)
    mass(picture, STRAW, 2, (24, 16, 22, 8))
    mass(picture, CREAM, 2, (24, 49, 17, 11))
    for left in (14, 30):
        board(picture, left, 40, 4, 9, DENIM, 2)
    board(picture, 16, 45, 16, 4, DENIM, 2)
    pair(picture, "gY og", 7, 45, mirror=False)
    mass(picture, AUBURN, 2, (24, 22, 14, 11))
    mass(picture, RED, 2, (24, 39, 7.5, 2.6), (24, 41, 3, 3.4))
    face(picture, 11)
    mass(picture, AUBURN, 2, (14.5, 19, 2.6, 5), (33.5, 19, 2.6, 5), (29, 16.5, 4, 4), (21, 16.5, 5, 4.6))
    mass(picture, STRAW, 4, (24, 12.5, 21, 4))
    mass(picture, STRAW, 4, (24, 9, 11.5, 7.5), hem=11)
    board(picture, 13, 9, 22, 3, RED, 2)
    for x, y in ((18, 5), (24, 3), (27, 6), (7, 12), (15, 14), (26, 14), (37, 12)):
        picture.fill(x, y, 3, 1, shade(STRAW, 3))
    pair(picture, ".ee. eWee eeee ebbe .nn.", 4, 24, mirror=False)
    pair(picture, "ppp", 7, 30)
    middle(picture, ".s", 29)
    middle(picture, "h....h .hhhh. ..pp..", 32)
    return picture.outline(INK)


def mara() -> Picture:
    picture = Picture(SIZE, SIZE)
    mass(picture, SILVER, 3, (24, 7, 6.5, 5.4))
    mass(picture, PLUM, 2, (24, 49, 18, 12))
    for x, y in ((11, 45), (16, 42), (18, 46), (31, 42), (29, 46), (36, 45)):
        picture.stamp(".4. 434 .4.", PLUM, "", x - 1, y - 1)
    mass(picture, SILVER, 2, (24, 21, 14.5, 12))
    mass(picture, CREAM, 2, (20.5, 39.5, 4, 2.4), (27.5, 39.5, 4, 2.4))
    face(picture, 11)
    mass(picture, SILVER, 3, (13, 21, 3, 4.5), (35, 21, 3, 4.5), (30, 15, 7, 5), (18, 15, 7, 5))
    picture.stamp("....222 ..22... .2..... 2......", SILVER, "", 15, 14)
    picture.stamp("222.... ...22.. .....2. ......2", SILVER, "", 26, 14)
    picture.stamp("..d.. .dad. dabad .dad. ..d..", "", PETALS, 31, 9).stamp(".33. 3432 3321 .11.", GOLD, "", 22, 41)
    pair(picture, "..oooo.. .oWWSSo. oWSeeSSo oSeSSeSo oSSSSSSo .oSSSSo. ..oooo..", 1, 23)
    middle(picture, "oo", 25)
    pair(picture, "ppp .pp", 6, 30)
    middle(picture, "ss", 30)
    middle(picture, "r....r .rrrr.", 32)
    return picture.outline(INK)


def tobin() -> Picture:
    picture = Picture(SIZE, SIZE)
    mass(picture, CREAM, 2, (24, 49, 21, 12))
    for left in (13, 32):
        board(picture, left, 39, 3, 9, PINE, 3)
    board(picture, 13, 44, 22, 5, PINE, 3)
    mass(picture, WOOD, 1, (24, 20, 14.5, 8))
    face(picture, 12.5)
    mass(picture, WOOD, 1, (12.5, 20, 1.6, 5), (35.5, 20, 1.6, 5))
    mass(picture, PINE, 3, (24, 5, 2, 1.6), (23, 12, 15.5, 7), hem=15)
    mass(picture, PINE, 2, (24, 15.5, 13, 2.4))
    pair(picture, ".kkkk kkk..", 3, 20)
    pair(picture, ".ee. eWee eeee .ee.", 4, 23, mirror=False)
    pair(picture, "ppp ppp", 8, 28)
    middle(picture, "rWWWWr .rRRr.", 33)
    pair(picture, "k...KKKK kKKKKKKk .kKKKkk. ..kkk...", 0, 30)
    middle(picture, "..ss.. .sSSp. .spps. ..ss..", 26)
    middle(picture, "RRr..rRR RRRrrRRr RRRrrRRr rr....rr", 39)
    return picture.outline(INK)
