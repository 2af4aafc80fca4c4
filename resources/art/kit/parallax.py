"""The platformer's backgrounds, which all tile from left to right."""

import math

from picture import Picture, noise, shade

from kit.brush import blend, dither, painted, wander
from kit.palette import CLOUD, FOREST, MIST, MOUNTAIN, SKY

WIDTH = 320

# The middle of each cloud's base, and half its width.
CLOUDS = ((58, 50, 44), (205, 84, 52), (168, 22, 18), (286, 36, 24), (104, 98, 15))
# A cloud's puffs from back to front: their offsets and radii, as shares of half its width.
PUFFS = (
    (-0.12, 0.4, 0.3), (0.26, 0.3, 0.24), (-0.48, 0.2, 0.22), (0.9, 0.02, 0.1), (0.66, 0.08, 0.18),
    (-0.8, 0.04, 0.15), (0.36, 0.06, 0.19), (0.04, 0.1, 0.23), (-0.32, 0.04, 0.17), (-0.58, 0.02, 0.12),
)
# Each summit's x and y and the steepness of its flanks, from back to front.
SUMMITS = (
    (150, 38, 0.8), (300, 44, 0.75), (222, 20, 0.92), (72, 4, 0.98), (14, 58, 0.7), (128, 66, 0.66), (258, 70, 0.6),
)


def sky() -> Picture:
    """Bands of colour, dithered where they meet."""
    return painted(lambda x, y: shade(SKY, y / 20 + 0.3 * dither(x, y)), WIDTH, 384)


def clouds() -> Picture:
    picture = Picture(WIDTH, 112)
    for seed, (middle, base, reach) in enumerate(CLOUDS):
        for n, (along, rise, girth) in enumerate(PUFFS):
            cx, cy = middle + along * reach * (-1) ** seed, base - rise * reach
            radius = girth * reach * (0.9 + 0.25 * noise(n, seed)) + 1
            for y in range(math.floor(cy - radius), base):
                for x in range(math.floor(cx - radius), math.ceil(cx + radius) + 1):
                    if math.hypot(x - cx, y - cy) < radius:
                        lit = math.hypot(x - cx + 0.25 * radius, y - cy + 0.4 * radius) < 0.92 * radius
                        low = base - y < 1 + reach / 16 * (1 + 0.5 * math.sin(x / 4))
                        picture.put(x % WIDTH, y, shade(CLOUD, 1 if low else 2 + lit))
    return picture


def mountains() -> Picture:
    picture = Picture(WIDTH, 256)
    for seed, (peak, top, steepness) in enumerate(SUMMITS):
        for dx in range(-WIDTH // 2, WIDTH // 2):
            rough = 4 * wander(dx, 16, WIDTH, seed) + 1.5 * wander(dx, 5, WIDTH, seed + 20)
            skyline = top + abs(dx) * steepness + rough * min(1, abs(dx) / 12)
            for y in range(round(skyline), picture.height):
                x, down = (peak + dx) % WIDTH, y - top
                spine = 0.18 * down + min(1, down / 20) * (7 * wander(y, 10, 320, seed) + 2 * wander(y, 4, 320, 9))
                # Gullies fan out from the summit.
                gully = wander(60 * (dx - spine) / (down + 14) + 1.5 * wander(y, 5, 320, seed), 8, 320, seed + 40)
                lit = dx < spine
                if y < 40 + 0.18 * top - 13 * gully:
                    colour = shade(MOUNTAIN, 4 + lit)
                else:
                    colour = shade(MOUNTAIN, 2 + (gully < 0.2) if lit else gully < -0.35)
                haze = max(0, min(5, round((y - 66) / 14 + 0.6 * dither(x, y))))
                picture.put(x, y, blend(colour, MIST, haze / 5))
    return picture


def plant(picture: Picture, x: int, y: int, size: float, level: int, conifer: bool) -> None:
    """A distant tree, with the sun on its left."""
    for dy in range(-round(3.6 * size), round(size) + 1):
        for dx in range(-round(2 * size), round(2 * size)):
            if conifer:
                down = dy + 2.8 * size
                inside = down >= 0 and abs(dx) <= down * 0.3 + (down % 5 - 2) * 0.5 * min(1, down / 8)
                lit = dx < 0 and dy < -0.5 * size - 0.6 * dx
            else:
                radius = size * (1 + 0.08 * math.sin(7 * math.atan2(dy + size / 2, dx) + x))
                inside = math.hypot(dx, dy + size / 2) < radius
                lit = math.hypot(dx - 0.3 * size, dy - 0.15 * size) > radius
            if inside:
                picture.put((x + dx) % WIDTH, y + dy, shade(FOREST, level + lit))


def hills() -> Picture:
    picture = Picture(WIDTH, 224)
    for row, (top, swell, size, level) in enumerate(((30, 12, 4, 6), (58, 12, 6, 4), (92, 10, 8, 2), (128, 7, 11, 0))):
        heights = [
            round(top + swell * (math.sin(math.tau * x / WIDTH + 2.3 * row) + 0.5 * math.sin(math.tau * x / 160 + row)))
            for x in range(WIDTH)
        ]
        for x, height in enumerate(heights):
            picture.fill(x, height, 1, picture.height - height, shade(FOREST, level))
        for rank in range(3):
            for n in range(0, WIDTH, size + 2 + 3 * rank):
                x = (n + int(noise(n, row, rank) * size)) % WIDTH
                girth = size * (0.7 + 0.45 * noise(n, row, 3 + rank))
                conifer = rank == 0 and wander(x, 32, WIDTH, row + 5) + noise(n, row, 7) > 0.6
                y = heights[x] + 2 + round(rank * size * (1.1 + 0.4 * noise(n, row, 8)))
                plant(picture, x, y, girth, level, conifer)
    return picture
