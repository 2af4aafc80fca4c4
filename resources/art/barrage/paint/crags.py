"""Draw the rocks that hang under an island. They overlap, and the ground hides their tops."""

from collections.abc import Callable

from brushes import blend, swell
from inks import CRYSTAL, EMBER, FLAME, HAZE, MOSS
from picture import Picture, noise, shade

WIDTH, HEIGHT = 48, 160
NEAR = (50, 56, 62, 68, 74, 82, 90, 98)
FAR = (72, 84, 96, 108, 120, 132, 144, 156)

Trim = Callable[[Picture, int], None]


def crag(length: int, ramp: str, far: bool) -> Picture:
    """A tapering tooth in ledges, lit from the left. It fades into the haze towards its tip."""
    picture = Picture(WIDTH, HEIGHT)
    for y in range(length):
        ledge = (y + length) // 7
        along = max(0, ((y + ledge * 7 - length + 3) / 2 - 26) / (length - 26))
        half = (21 if far else 16) * max(0, 1 - along ** (1.9 if far else 1.5)) * min(1, 0.45 + y / 20) + 0.6
        middle = 23.5 + 7 * along * (swell(y / 30, length) - 0.5)
        left = middle - half + 3 * (noise(ledge, 0, length) - 0.3) * (1 - along)
        right = middle + half - 3 * (noise(ledge, 1, length) - 0.3) * (1 - along)
        for x in range(round(left), round(right) + 1):
            across = (x - left) / max(1, right - left) + 0.3 * (noise(ledge, 2, length) - 0.5)
            level = 4 if across < 0.26 else 3 if across < 0.55 else 2 if across < 0.85 else 1
            if noise(x // 9, ledge, length) < 0.6:
                level += {0: level > 2, 6: -1}.get((y + length) % 7, 0)
            if x == round(right):
                level = 0
            colour = shade(ramp, level - far - (y > length * 0.72 and level > 2))
            picture.put(x, y, blend(f"{colour} {shade(HAZE, 0)}", 0.25 + 0.06 * (y // 24) if far else 0))
    return picture


def vines(picture: Picture, seed: int) -> None:
    for n in range(2):
        x = 14 + int(noise(n, seed, 1) * 20)
        for y in range(16, 32 + int(noise(n, seed, 2) * 30)):
            bend = round(2 * swell(y / 6, seed + n))
            picture.put(x + bend, y, shade(MOSS, 3))
            if y % 4 == 0:
                picture.stamp("54 .3", MOSS, "", x + bend - (2 if y % 8 else -1), y)


def geodes(picture: Picture, seed: int) -> None:
    art = ("3321. 4321. 4321. 3321. .321. .32.. .3...", "32... 32.32 32.32 3..3.")[seed % 2]
    picture.stamp(art, CRYSTAL, "", 18 + int(noise(seed, 3) * 7), 31 + int(noise(seed, 4) * (NEAR[seed] - 44)))


def lava(picture: Picture, seed: int) -> None:
    end = NEAR[seed] - 12
    for y in range(20, end):
        x = 19 + round(8 * swell(y / 7, seed))
        picture.stamp("2a3" if 28 < y < end - 8 else ".3", EMBER, FLAME, x, y)


def crags(ramp: str, trim: Trim) -> list[Picture]:
    """The near ones and then the far ones, each from short to long."""
    near = [crag(length, ramp, False) for length in NEAR]
    for index in (1, 2, 4, 7):
        trim(near[index], index)
    return near + [crag(length, ramp, True) for length in FAR]
