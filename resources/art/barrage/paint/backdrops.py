"""Draw what is seen round and under the island."""

import math

from brushes import blend, faded, swell, traced
from inks import CLOUD, DUSK, HAZE, MOON
from picture import Picture, noise, shade

CRATERS = ((-5, -6, 3.6), (6, 3, 4.4), (-6, 6, 2.4), (4, -9, 1.8), (-11, -1, 1.5), (0, 11, 1.7))


def stars() -> Picture:
    picture = Picture(320, 180)
    for n in range(130):
        x, y = 2 + int(noise(n, 1) * 316), 2 + int(noise(n, 2) ** 1.6 * 160)
        tint, light = ("d8d4ff", "ffe4d8")[n % 2], (0.25 + 0.5 * noise(n, 3)) * (1 - y / 220)
        if n % 14 == 0:
            picture.stamp(".0. 010 .0.", f"{faded(tint, light / 2)} {faded(tint, light + 0.3)}", "", x - 1, y - 1)
        else:
            picture.put(x, y, faded(tint, light))
    return picture


def moon(x: float, y: float) -> str:
    radius = math.hypot(x, y)
    if radius > 16:
        return faded(shade(MOON, 2), 0.24 * max(0, (24 - radius) / 8) ** 2)
    lit = math.hypot(x + 5, y + 4)
    pitted = any(math.hypot(x - across, y - down) < size for across, down, size in CRATERS)
    return shade(MOON, (3 if lit < 15 else 2 if lit < 19.5 else 1) - pitted)


def isle(width: int, height: int, seed: int) -> Picture:
    picture = Picture(width, height)
    shore = round(height * 0.4)
    for x in range(2, width - 2):
        out = abs(x - width / 2) / (width / 2 - 1.5)
        bulge = round(math.sqrt(1 - out * out) * height / 13 + swell(x / 6, seed))
        crag = swell(x / 3.5, seed + 1)
        depth = bulge + round((height - shore - 7) * (1 - out) ** 0.8 * (0.62 + 0.38 * crag))
        for y in range(-bulge, depth + 1):
            lit = swell((x + 1) / 3.5, seed + 1) > crag
            rock = 0 if y < bulge + 2 else (1 + lit) - (y > depth * 0.7)
            picture.put(x, shore + y, shade(HAZE, rock if y >= bulge else 4 if y == bulge - 1 else 3))
    for n, along in enumerate((0.2, 0.29, 0.38, 0.76)):
        tall = round(height * (0.16 + 0.1 * noise(n, seed)))
        for y in range(tall):
            half = y // 3 - (y % 3 == 0 and y > 3)
            picture.fill(int(width * along) - half, shore - tall + y, 2 * half + 1, 1, shade(HAZE, 1))
            picture.put(int(width * along) - half, shore - tall + y, shade(HAZE, 3))
    left, top = int(width * 0.56), shore - height // 4
    picture.fill(left, top, 5, height // 4, shade(HAZE, 2))
    picture.fill(left, top, 2, height // 4, shade(HAZE, 4))
    return picture.stamp("...1... ..211.. .22111. 2221111 .2aba1. .2aaa1. 1111111", HAZE, "b8866c ecc08c", left - 1, top - 6)


def cloud(width: int, height: int, seed: int) -> Picture:
    """Puffs heaped on a flat base, each lit along its top and hiding those behind it."""
    picture = Picture(width, height)
    base = height - 5
    for row, count in enumerate((4, 7, 10)):
        for n in range(count):
            along = (n + 0.2 + 0.6 * noise(n, row, seed)) / count - 0.5
            radius = height * (0.34 - 0.065 * row) * (1 - abs(along)) * (0.85 + 0.3 * noise(n, row, seed + 1))
            across = width * (0.5 + along * (0.56 + 0.16 * row))
            down = base - 1 - height * (0.42 - 0.17 * row) * (1 - 1.7 * abs(along))
            for x, y in picture.places():
                dx, dy = (x - across) / 1.6, y - down
                if math.hypot(dx, dy) < radius and y < base + 3 * swell(x / 14, seed):
                    rim = math.hypot(dx - 0.8, dy - 2.2) > radius and dy < 0
                    level = 3.5 - 3.4 * y / height + rim + 0.14 * ((x + y) % 2)
                    picture.put(x, y, faded(shade(CLOUD, level), 0.85 if y < base - 3 else 0.65 if y < base else 0.4))
    return picture


def backdrops() -> dict[str, Picture]:
    return {
        "sky": traced(256, 160, lambda _, y: blend(DUSK, 0.5 + y / 159)),
        "stars": stars(),
        "moon": traced(48, 48, moon),
        "isle_a": isle(96, 56, 3),
        "isle_b": isle(64, 40, 8),
        "cloud_a": cloud(128, 40, 1),
        "cloud_b": cloud(96, 32, 5),
        "cloud_c": cloud(160, 48, 9),
    }
