"""Cut-out foliage: overlapping lit clumps with small holes in the gaps between them."""

from collections.abc import Sequence

import palette as p
from canvas import Canvas, Point, points
from palette import Ramp
from patterns import NEIGHBOURS, distance, scatter

HOLE_PIXELS = 32
HOLE_SHAPES: tuple[tuple[Point, ...], ...] = (
    ((0, 0), (1, 0), (0, 1)),
    ((0, 0), (1, 0)),
    ((0, 0), (1, 0), (1, 1)),
    ((0, 0), (0, 1)),
    ((1, 0), (0, 1), (1, 1)),
)

ROUND = (".3443. 344332 333322 232221 .2121.", ".443. 43332 33221 .211.", ".33. 3332 .221")
SMALL = (".44. 4433 3322 .21.", "44. 332 .21", ".43. 4332 .221")
NEEDLES = ("..4.. .343. 32322 2.2.1", "..3.. .332. 3.2.2", ".4. 332 2.1")
SNOWY = (".ddc. ccbba 3a2a1", ".dc. cbba 2.21", "..d.. .dcb. cba2a 2.2.1")
FLAT = (".4433. 332221 .1.1..", ".343. 22211", "433. .221")
BROAD = ("44... 3432. 33422 .2232 ..121", "...43 .3432 34322 3221. .11..", ".3. 342 232 .1.")
LOBED = ("..4.. 34433 33332 .3222 .2.1.", ".44.. 44333 .3322 .221.", ".33. 3332 .22.")


def pierce(canvas: Canvas, shades: Ramp) -> Canvas:
    """Cut separate holes wherever the foliage is darkest, keeping them spread out."""
    holes: list[Point] = []

    def is_apart(hole: list[Point]) -> bool:
        return all(canvas[x + dx, y + dy][3] for x, y in hole for dx, dy in NEIGHBOURS)

    def cost(hole: list[Point]) -> float:
        light = sum(shades.index(canvas[at]) if canvas[at] in shades else 9 for at in hole) / len(hole)
        room = min((distance(hole[0], other) for other in holes), default=0.0)
        return light - 0.35 * room - 0.1 * len(hole)

    while len(holes) < HOLE_PIXELS:
        options = ([(x + dx, y + dy) for dx, dy in shape] for x, y in points() for shape in HOLE_SHAPES)
        for at in min(filter(is_apart, options), key=cost):
            holes.append(at)
            canvas[at] = p.CLEAR
    return canvas


def foliage(shades: Ramp, clumps: Sequence[str], seed: int, count: int) -> Canvas:
    """A shaded layer of clumps under a sunlit one; letters in a clump are snow."""
    canvas = Canvas(shades[1])
    shaded = shades[:1] + shades[:-1]
    for layer, (tones, snow) in enumerate(((shaded, shades[1:4] + shades[3:]), (shades, p.SNOW))):
        for index, at in enumerate(scatter(seed + 100 * layer, count)):
            canvas.stamp(clumps[index % len(clumps)], tones, snow, at)
    return pierce(canvas, shades)


def textures() -> dict[str, Canvas]:
    return {
        "oak_leaves": foliage(p.OAK_LEAVES, ROUND, 51, 10),
        "birch_leaves": foliage(p.BIRCH_LEAVES, SMALL, 52, 15),
        "pine_leaves": foliage(p.PINE_LEAVES, NEEDLES, 53, 17),
        "snowy_pine_leaves": foliage(p.PINE_LEAVES, SNOWY, 57, 11),
        "acacia_leaves": foliage(p.ACACIA_LEAVES, FLAT, 54, 16),
        "jungle_leaves": foliage(p.JUNGLE_LEAVES, BROAD, 55, 12),
        "maple_leaves": foliage(p.MAPLE_LEAVES, LOBED, 56, 13),
    }
