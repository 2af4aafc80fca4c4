"""The barrel and the powder keg: one eight-sided cask, painted two ways."""

import math

from palette import COAL, METAL, OAK_WOOD, PINE_BARK, RED_PETAL, STALK, YELLOW_PETAL, Colour, Ramp
from sculpt.paints import Paint, Texel, inked, mottle, shaded
from sculpt.shapes import Face, Ring, beam, box, loft
from sculpt.space import rotated, rotation

SIDES = 8
HEIGHT = 15
BELLY = (4, 11)
RED_BAND = shaded(RED_PETAL[1:4], lambda texel: mottle(texel) * 0.4, -0.2)

# The warning runs over two sides and repeats. Digits are yellows, 'a' is soot, and '.' leaves the red band.
WARNING = """
...3......
..3a3.....
.33a32....
333a222...
.32222....
..2a2.....
...1......
""".split()


def octagon(height: float, width: float) -> Ring:
    corner = (-width / 2 * math.tan(math.pi / SIDES), height, width / 2)
    return [rotated(corner, rotation(yaw=360 * side / SIDES)) for side in range(SIDES)]


def side_of(texel: Texel) -> int:
    return round(math.atan2(texel.normal[0], texel.normal[2]) / math.tau * SIDES) % SIDES


def staves(wood: Ramp) -> Paint:
    """Planks under two riveted iron hoops, with a pale rim and a boarded lid."""

    def paint(texel: Texel) -> Colour:
        x, _, z = texel.place
        streak = texel.chance(texel.x, (texel.y + texel.x) // 3, side_of(texel))
        if abs(texel.normal[1]) > 0.9:
            if texel.height == 1:
                return wood[3 + (streak > 0.4)]
            return wood[0 if texel.x % 3 == 2 else 2 + (streak > 0.6)]
        if x * texel.normal[0] + z * texel.normal[2] < 0:
            return wood[0]
        if texel.height < BELLY[1] - BELLY[0] and texel.y in (1, 2):
            return METAL[2 + (texel.x == 2)] if texel.y == 1 else METAL[int(streak > 0.3)]
        return wood[0 if texel.x == 0 else 2 + (streak > 0.6) + (texel.x == 1) - (streak < 0.2)]

    return paint


def banded(texel: Texel) -> Colour:
    if not BELLY[0] < texel.place[1] < BELLY[1]:
        return staves(PINE_BARK)(texel)
    row = WARNING[texel.y]
    symbol = row[(side_of(texel) * texel.width + texel.x + 1) % len(row)]
    return RED_BAND(texel) if symbol == "." else inked(symbol, YELLOW_PETAL, COAL)


def cask(paint: Paint) -> list[Face]:
    """The lid lies one texel down inside the rim."""
    profile = ((0, 10), (BELLY[0], 12), (BELLY[1], 12), (HEIGHT, 10), (HEIGHT, 8.2), (HEIGHT - 1, 8.2))
    return loft([octagon(*level) for level in profile], paint)


def barrel() -> list[Face]:
    return cask(staves(OAK_WOOD))


def keg() -> list[Face]:
    """The cask matches the barrel's, and the fuse stands above it."""
    cord = shaded(STALK, lambda texel: 1 if texel.y % 2 else -1)
    fuse = beam(cord, (0, 14.4, 0), (0.3, 16.4, 0), 0.9, 0.9) + beam(cord, (0.1, 16.1, 0), (1.8, 17, 0), 0.8, 0.8)
    tip = box(shaded(COAL), (2, 16.5, 0), (1, 1, 1))
    return cask(banded) + box(shaded(METAL), (0, 14, 0), (2, 0.8, 2)) + fuse + tip
