"""Draw what stands on the islands, lit from the left. Each stands on the middle 16 pixels of its bottom edge."""

import math

from inks import BASALT, BLOSSOM, BRASS, CLINKER, CRYSTAL, EARTH, EMBER, FLAME, MOSS, NIGHT, PAVING, SHALE
from picture import Picture, noise, shade

WIDTH, HEIGHT = 32, 48
FRAMES = 4

PLINTH = "56666666666654 55555555555543 44444444443332 33333333332221"
CAPITAL = ".566666666665. 56666666666654 55555555555543 44444444443332 .222222222211."
SHAFT = "..5645343231.. "
BREAK = "..66.......... ..6665........ ..566665..65.. ..5656666654.. ..5645555531.."
IVY = "..54.. .5443. ..43.5 ...4.4 ..543. .54... ..43.. 5.4... 44354. 343433"
LANTERN = """
    ......65...... .....6554..... ...66655443... .666555544433. 65555444433332 .222222222111.
    ...5......2... ...5......2... ...5......2... ...5......2... ...4......2... ..6666555543.. ..4444333321..
    .....5431..... .....5431..... .....5431..... .....5431..... .....5431..... ....554321....
"""
BOULDER = """
    .....56665..... ...566666554... ..56666555443.. .5666555544432. .5555554443332. 555545444333221
    454444343332221 444443333222211 344333322222111 .3332222211111. ..22111111111..
"""
BLOCK = "66666666666665 " + "65555555555554 " * 5 + "66666666666654 " + "44144414441432 " * 2 + "44333333333321 " * 5
TRUNK = "43...21. .43.321. ..4321.. " + "..4321.. ..4221.. ..3321.. " * 4 + ".443211. 4432.211"
BOWL = """
    .344444444432. 34000000000021 44333333333221 .332222222211. ..3222222111.. ....221100....
    .....3210..... .....3210..... ....433221.... .....3210..... ....332210.... ..4433322211.. ..2222111100..
"""
ANVIL = """
    ....66666666665 666666555555554 .55555444444432 ...443333333221 ......332211... ......43321....
    .....4433221... ...5554444332.. ...4433333221..
"""
FIRES = (
    "....0..... ....00.... ...010..0. ...0110... ..01210... .0122210.. .01232210. 0123332210",
    "......0... .....00... .0..010... ...01110.. ..012210.. ..0122210. .01233210. 0122333210",
    ".....0.... .......... ....00.... ...0110.0. ..011210.. .01222110. .01233210. 0123333210",
    "...0...... ...00..0.. ...010.... ..01110... ..012210.. .0122210.. .01223210. 0122332210",
)


def stood(art: str, ramp: str, accent: str = "", lift: int = 0) -> Picture:
    rows = art.split()
    return Picture(WIDTH, HEIGHT).stamp(art, ramp, accent, (WIDTH - len(rows[0])) // 2, HEIGHT - 2 - lift - len(rows))


def pillar(whole: bool) -> Picture:
    art = f"{CAPITAL} {SHAFT * 9} ..4434232121.. {SHAFT * 9}" if whole else f"{BREAK} {SHAFT * 7}"
    return stood(f"{art} {PLINTH}", PAVING).stamp(IVY, MOSS, "", 10 if whole else 15, 35).outline(NIGHT)


def lantern(ramp: str, frame: int) -> Picture:
    picture = stood(f"{LANTERN} {PLINTH}", ramp)
    light = ("011110 112211 123321 123321 012210", "001100 112211 122221 123321 012210")[frame % 2]
    return picture.stamp(light, FLAME, "", 13, 29).stamp("2 " * 5, ramp, "", 15, 29).outline(NIGHT)


def boulder(ramp: str) -> Picture:
    return stood(BOULDER, ramp).outline(NIGHT)


def tree() -> Picture:
    picture = stood(TRUNK, EARTH).outline(NIGHT)
    ramp = f"2a2648 38365c {BLOSSOM}"
    crown = Picture(WIDTH, HEIGHT)
    clumps = ((16, 24, 8, 1), (8, 23, 6, 2), (24, 22, 6, 1.4), (21, 14, 7, 2.2), (12, 13, 7.5, 2.8))
    for across, down, radius, light in clumps:
        for x, y in crown.places():
            dx, dy = (x - across) / radius, (y - down) / radius
            if math.hypot(dx, dy) < 1 + 0.08 * math.sin(7 * math.atan2(dy, dx)):
                crown.put(x, y, shade(ramp, light - 0.5 * dx - 1.2 * dy + noise(x // 2, y, 3) - 0.5))
    return picture.paste(crown.outline(NIGHT))


def crystals(height: int, frame: int) -> Picture:
    """Three prisms in a heap of rock, with a glint that climbs them."""
    picture = Picture(WIDTH, HEIGHT)
    prisms = ((15.5, 0.04, height, 4.5), (12, -0.35, height * 0.55, 3), (20, 0.4, height * 0.45, 3))
    for foot, lean, tall, half in prisms:
        prism = Picture(WIDTH, HEIGHT)
        for x, y in prism.places():
            up = 44 - y
            across = x - foot - lean * up
            if up >= 0 and abs(across) < min(half, (tall - up) * 0.7):
                facet = 3 if across < -half / 3 else 2 if across < half / 3 else 1
                glint = frame > 0 and abs(up + across - tall * frame / 4.5) < 1.5
                prism.put(x, y, shade(CRYSTAL, facet + (up > tall - 6 or glint) - (up < 5)))
        picture.paste(prism.outline(shade(CRYSTAL, 0)))
    return picture.paste(stood(".554.......543. 54443.5543.4432 333324433323221", SHALE)).outline(NIGHT)


def blocks(count: int) -> Picture:
    picture = Picture(WIDTH, HEIGHT)
    for n in range(count):
        picture.paste(stood(f"{BLOCK} 22222222222211", SHALE, lift=9 * n).outline(NIGHT), n)
    return picture


def brazier(frame: int) -> Picture:
    return stood(BOWL, BRASS).outline(NIGHT).paste(stood(FIRES[frame], FLAME, lift=11))


def stack(frame: int) -> Picture:
    """A chimney with a fire behind its grate."""
    bricks = "..5444143321.. ..4433133221.. ..1111111111.. ..5144433121.. ..4133332121.. ..1111111111.. "
    art = f".566666666654. .560000000043. .55abbbbbba32. .555555544432. .333333322211. {bricks * 3}"
    picture = stood(art + "55555555544432 " + "54444444333221 " * 8 + "33333333222211", CLINKER, EMBER)
    grate = ("..ee.. .a0ae. ab0b0a bb0c0b bc0c0b", "..dd.. .e0ed. aa0a0e ab0b0a bb0c0b")[frame % 2]
    picture.stamp(grate, CLINKER, "a8482c d88040 f4c070 6c2d30 853a32", 13, 39)
    return picture.stamp("3443322211 2221111100", BRASS, "", 11, 24).outline(NIGHT)


def columns() -> Picture:
    picture = Picture(WIDTH, HEIGHT)
    for left, top, tall in ((12, 17, 20), (17, 26, 15), (8, 32, 10)):
        art = ".66665. 6666665 5666653 " + "5544332 " * tall + ".43322."
        picture.paste(Picture(WIDTH, HEIGHT).stamp(art, BASALT, "", left, top).outline(NIGHT))
    return picture


def anvil() -> Picture:
    return stood(PLINTH, CLINKER).paste(stood(ANVIL, SHALE, lift=3)).outline(NIGHT)


def ruins() -> list[list[Picture]]:
    """Each prop is a list of its frames."""
    return [[pillar(True)], [pillar(False)], [tree()], [boulder(PAVING)], [lantern(PAVING, n) for n in range(2)]]


def diggings() -> list[list[Picture]]:
    glinting = [crystals(32, n) for n in range(FRAMES)]
    lit = [lantern(SHALE, n) for n in range(2)]
    return [[crystals(19, 0)], [blocks(1)], [blocks(2)], [boulder(SHALE)], lit, glinting]


def works() -> list[list[Picture]]:
    burning = [brazier(n) for n in range(FRAMES)]
    return [[columns()], [anvil()], [boulder(BASALT)], [stack(n) for n in range(2)], burning]
