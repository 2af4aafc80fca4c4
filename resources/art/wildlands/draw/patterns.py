"""Seeded, seamless patterns that the materials share."""

import math
from collections.abc import Sequence
from random import Random

from canvas import TILE, Canvas, Point, painted, points
from palette import Ramp

NEIGHBOURS = ((1, 0), (-1, 0), (0, 1), (0, -1))


def distance(first: Point, second: Point, size: int = TILE) -> float:
    """The shortest way between two points when the edges wrap."""
    return math.hypot(*(min((a - b) % size, (b - a) % size) for a, b in zip(first, second)))


def scatter(seed: int, count: int, size: int = TILE) -> list[Point]:
    """Points spread evenly but off any grid: each is the loneliest of several candidates."""
    rng = Random(seed)
    chosen: list[Point] = []
    for _ in range(count):
        candidates = [(int(rng.random() * size), int(rng.random() * size)) for _ in range(24)]
        chosen.append(
            max(candidates, key=lambda at: min((distance(at, other, size) for other in chosen), default=0.0))
        )
    return chosen


def strew(canvas: Canvas, shades: Ramp, motifs: Sequence[str], seed: int, count: int) -> Canvas:
    """Stamp the motifs in turn at evenly scattered places."""
    for index, at in enumerate(scatter(seed, count)):
        canvas.stamp(motifs[index % len(motifs)], shades, at=at)
    return canvas


def dappled(shades: Ramp, patches: Sequence[str], details: Sequence[str], seed: int, count: int) -> Canvas:
    """A calm surface: the middle shade, soft patches over it, then a count of crisp details."""
    return strew(strew(Canvas(shades[2]), shades, patches, seed, 13), shades, details, seed + 100, count)


def rings(shades: Ramp, bark: Ramp) -> Canvas:
    """The cut end of a trunk: rounded growth rings inside a rim of bark."""
    centre = (TILE - 1) / 2
    canvas = Canvas()
    for x, y in points():
        across, down = abs(x - centre), abs(y - centre)
        if max(across, down) == centre or across == down == centre - 1:
            canvas[x, y] = bark[(2, 2, 1, 3, 3, 2, 1)[(x + 2 * y) % 7]]
        else:
            ring = min(int((across**3 + down**3) ** (1 / 3)), 7)
            shade = (1, 3, 3, 1, 3, 2, 3, 1)[ring]
            canvas[x, y] = shades[shade + (ring in (2, 4, 6) and x + y < TILE - 3)]
    return canvas


def banded(shades: Ramp, rows: str, sag: str) -> Canvas:
    """Strata: rows gives the shade of each row, and sag how far each column drops."""
    return painted(lambda x, y: shades[int(rows[(y - int(sag[x])) % TILE])])
