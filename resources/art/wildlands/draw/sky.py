"""The sun, the moon and the cloud layer."""

import math
from random import Random

import palette as p
from canvas import Canvas, Point, painted, points
from palette import Colour, with_alpha
from patterns import NEIGHBOURS, scatter

DISC_SIZE = 32
DISC_RADIUS = 12.1
CLOUD_SIZE = 128
CLOUD_COUNT = 28
CLOUD_ALPHAS = (0, 110, 195, 255)
# Offsets and radii, as fractions of half a cloud's width.
PUFFS = ((-0.58, 0.0, 0.42), (-0.15, -0.22, 0.5), (0.0, 0.0, 0.5), (0.2, 0.22, 0.48), (0.6, 0.0, 0.4))

CRATERS: tuple[tuple[str, Point], ...] = (
    (".1111. 100113 101223 112224 .12234 ..444.", (16, 9)),
    (".111. 10123 11224 .344.", (9, 16)),
    (".11. 1013 .33.", (17, 20)),
    ("11. 124 .4.", (11, 9)),
    ("22 22", (7, 13)),
    ("11", (13, 24)),
    ("1 1", (23, 17)),
)


def radius(x: float, y: float) -> float:
    centre = (DISC_SIZE - 1) / 2
    return math.hypot(x - centre, y - centre)


def sun_colour(x: int, y: int) -> Colour:
    depth = DISC_RADIUS - radius(x, y)
    return p.SUN[sum(depth > step for step in (1, 2.4, 4.6))] if depth > 0 else p.CLEAR


def moon_colour(x: int, y: int) -> Colour:
    from_light = radius(x + 3, y + 3)
    shade = 4 - sum(from_light > step for step in (6.5, 11.5, 14.5))
    return p.MOON[shade] if radius(x, y) < DISC_RADIUS else p.CLEAR


def moon() -> Canvas:
    canvas = painted(moon_colour, DISC_SIZE)
    for art, at in CRATERS:
        canvas.stamp(art, p.MOON, at=at)
    return canvas


def cloud_cover() -> set[Point]:
    """The pixels under cloud. Each cloud is a huddle of round puffs."""
    rng = Random(71)
    cover: set[Point] = set()
    for index, (left, top) in enumerate(scatter(72, CLOUD_COUNT, CLOUD_SIZE)):
        reach = 12 - 8.5 * (index / CLOUD_COUNT) ** 1.6
        for along, across, girth in PUFFS:
            puff = (left + along * reach, top + (across + (rng.random() - 0.5) * 0.55) * reach)
            for x, y in points(26):
                at = (left + x - 13, top + y - 13)
                if math.dist(at, puff) < girth * reach:
                    cover.add((at[0] % CLOUD_SIZE, at[1] % CLOUD_SIZE))
    return cover


def clouds() -> Canvas:
    """Peel the cover from its edge inwards: the outer layers are thin, the inner ones grey."""
    canvas = Canvas(size=CLOUD_SIZE)
    layers = [with_alpha(p.CLOUD[2], alpha) for alpha in CLOUD_ALPHAS[1:]] + [p.CLOUD[1]] * 2 + [p.CLOUD[0]]
    cover = cloud_cover()
    for colour in layers:
        for at in cover:
            canvas[at] = colour
        cover = {
            (x, y)
            for x, y in cover
            if all(((x + dx) % CLOUD_SIZE, (y + dy) % CLOUD_SIZE) in cover for dx, dy in NEIGHBOURS)
        }
    return canvas


def textures() -> dict[str, Canvas]:
    return {"sun": painted(sun_colour, DISC_SIZE), "moon": moon(), "clouds": clouds()}
