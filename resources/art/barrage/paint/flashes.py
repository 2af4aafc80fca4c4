"""Draw the effects that are added to the picture as light. They are white, for the game to tint."""

import math
from collections.abc import Callable

from brushes import faded, strip, swell, traced
from inks import WHITE
from picture import Picture, noise


def radial(size: int, strength: Callable[[float, float], float]) -> Picture:
    """Light whose strength depends on the distance from the middle, and on the bearing in turns."""
    return traced(size, size, lambda x, y: faded(WHITE, strength(math.hypot(x, y), math.atan2(y, x) / math.tau % 1)))


def off_spoke(radius: float, turn: float, spokes: int) -> float:
    return abs((turn * spokes + 0.5) % 1 - 0.5) / spokes * math.tau * radius


def glow(radius: float, _: float) -> float:
    return max(0, 1 - radius / 31.5) ** 2 * (1 + radius / 31.5)


def ring(radius: float, _: float) -> float:
    wake = 0.3 * max(0, (radius - 19) / 10) ** 2 if radius < 29 else 0
    return math.exp(-(((radius - 29) / 1.1) ** 2)) + wake


def spark(frame: int) -> Picture:
    core, near, far = ((3, 0, 5), (3.6, 0, 8), (1.6, 3, 8), (0, 5, 8), (0, 6.5, 8))[frame]

    def strength(radius: float, turn: float) -> float:
        straight = off_spoke(radius, turn, 4) < 0.6 and near <= radius < far
        slanted = off_spoke(radius, turn + 1 / 8, 4) < 0.4 and near <= radius < far - 1.2
        return (1, 1, 0.9, 0.7, 0.4)[frame] * (1 if radius < core or slanted else 0.7 if straight else 0)

    return radial(16, strength)


def blast(frame: int) -> Picture:
    reach, hollow = ((6, 0), (11, 0), (14, 5), (15.5, 10), (16.5, 13.5), (17, 15.5), (17.5, 17))[frame]
    fade = (1, 1, 1, 0.9, 0.75, 0.55, 0.35)[frame]

    def strength(radius: float, turn: float) -> float:
        outer = reach * (0.84 + 0.18 * abs(math.sin(turn * math.pi * 9)))
        inner = hollow * (0.85 + 0.2 * swell(turn * 14, 3))
        flung = min(18.5, reach + 2 + frame / 2) - 3 * noise(round(turn * 12) % 12, 1)
        if off_spoke(radius, turn, 12) < 0.8 and abs(radius - flung) < 2.4 - frame * 0.25:
            return fade
        if inner <= radius < outer:
            return fade * (1 if radius < outer - 2 or frame > 3 else 0.6)
        return 0.2 * fade if inner - 3 < radius < outer else 0

    return radial(40, strength)


def rune(frame: int) -> Picture:
    def strength(radius: float, turn: float) -> float:
        if abs(radius - 15) < 0.55:
            return 1
        if abs(radius - 12.6) < 0.8 and (turn * 8 + frame / 4) % 1 < 0.55:
            return 0.7
        for triangle in (0, 0.5):
            bearing = ((turn * 3 - frame / 8 + triangle) % 1 - 0.5) * math.tau / 3
            if radius < 11 and abs(radius * math.cos(bearing) - 5.4) < 0.5:
                return 0.85
        return 1 if radius < 1 + frame % 2 else 0.12 if radius < 15 else 0

    return radial(32, strength)


def pointer(x: float, y: float) -> str:
    behind = 5 - abs(y) - x
    return faded(WHITE, 1 if behind < 3 else 0.45) if abs(y) < 6 and 0 <= behind < 4 else ""


def flashes() -> dict[str, Picture]:
    return {
        "glow": radial(64, glow),
        "spark": strip([spark(frame) for frame in range(5)]),
        "blast": strip([blast(frame) for frame in range(7)]),
        "ring": radial(64, ring),
        "rune": strip([rune(frame) for frame in range(4)]),
        "pointer": traced(16, 16, pointer),
    }
