"""The sounds of a fight. The more often one is heard, the shorter and quieter it is."""

import math

from master import mastered
from synth import Sound, bubble, crackle, delayed, fluttered, mix, noise, ring, scaled, shaped, struck, sweep, voice
from synth import whoosh


def drop(seconds: float, start: float, end: float, grit: float, seed: int) -> Sound:
    """A falling tone under a puff of noise at the level given as grit."""
    puff = struck(noise(seconds * 0.7, start, 5 * start, seed), grit, 6 / seconds, attack=0.002)
    return mix(struck(sweep(seconds, start, end, (1, 0.25, 0.08)), 1, 3.5 / seconds, attack=0.003), puff)


def pop() -> Sound:
    """A cork, and a scatter of small gears."""
    return mix(drop(0.11, 560, 130, 0.5, 6), delayed(scaled(crackle((1500, 4200), 0.014, 5, 0.13, 7), 0.25), 0.04))


def hurt() -> Sound:
    """A blow, cracking glass and a sour falling cry: the only harsh sound that is short."""
    cries = (struck(sweep(0.4, hertz, hertz * 0.4, (1, 0.6, 0.6, 0.3, 0.25)), 0.7, 5) for hertz in (520, 553))
    glass = scaled(ring(0.25, 1900, ((1, 1), (1.47, 0.7), (2.09, 0.5))), 0.5)
    return [math.tanh(1.3 * sample) for sample in mix(drop(0.22, 170, 50, 0.9, 8), glass, *cries)]


def roar() -> Sound:
    """A furnace with a throat, and a gong."""
    throat = fluttered(voice(1.4, (62, 96, 90, 74, 48), ((380, 620), (950, 760), (2100, 1500)), (9, 0.05)), 27, 0.5)
    blaze = mix(scaled(throat, 1), scaled(whoosh(1.4, (220, 900, 600, 160), 1.2, 9), 0.7))
    gong = scaled(ring(1.5, 73.4, ((1, 1), (2.4, 0.7), (3.9, 0.5), (6.1, 0.3))), 0.6)
    return [math.tanh(1.6 * sample) for sample in mix(shaped(blaze, 0, 0.9, 1, 0.9, 0.7, 0.3, 0), gong)]


def sounds() -> dict[str, Sound]:
    hit = mix(ring(0.035, 1560, ((1, 1), (1.6, 0.35)), 0.001), struck(noise(0.02, 1200, 4000, 2), 0.5, 160, 0, 0.001))
    vanes = fluttered(mix(scaled(whoosh(0.24, (500, 1200, 800), 5, 4), 1), scaled(sweep(0.24, 330, 490), 0.4)), 30, 0.7)
    rising = mix(scaled(fluttered(sweep(0.38, 196, 587, (1, 0.3)), 22, 0.6), 0.6), whoosh(0.38, (400, 1800), 3, 12))
    return {
        "shot": mastered(drop(0.055, 880, 440, 0.12, 1), -23),
        "hit": mastered(hit, -21),
        "spit": mastered(mix(bubble(260, 0.09), struck(noise(0.07, 600, 2200, 3), 0.4, 45)), -19),
        "whirl": mastered(shaped(vanes, 0, 1, 0.8, 0.4, 0), -20),
        "seek": mastered(struck(fluttered(sweep(0.24, 590, 990, (1, 0.12)), 24, 0.6), 1, 8, attack=0.03), -22),
        "thump": mastered(drop(0.2, 190, 55, 0.45, 5), -14),
        "burst": mastered(mix(drop(0.18, 300, 80, 1, 10), scaled(crackle((800, 3200), 0.025, 9, 0.22, 11), 0.6)), -14),
        "pop": mastered(pop(), -13),
        "hurt": mastered(hurt(), -5),
        "dash": mastered(shaped(whoosh(0.24, (600, 2300, 1100), 2.2, 13), 0, 1, 0.8, 0.35, 0.1, 0), -12),
        "appear": mastered(shaped(rising, 0, 0.4, 0.8, 1, 0), -20),
        "roar": mastered(roar(), -5),
    }
