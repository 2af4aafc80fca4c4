"""The voices of the creatures."""

from random import Random

from master import mastered
from synth import Sound, crackle, creak, delayed, fluttered, mix, noise, scaled, shaped, struck, sweep, voice, whoosh

PEAKS_DB = {"idle": -12, "hurt": -8, "death": -8, "attack": -8}


def bleat(seconds: float, *pitch: float) -> Sound:
    throat = voice(seconds, pitch, ((620, 820), (1750, 1500), (2600, 2500)), (9, 0.035))
    return shaped(fluttered(throat, 9, 0.55), 0, 0.9, 1, 0.9, 0.9, 0.7, 0.4, 0)


def groan(seconds: float, *pitch: float) -> Sound:
    throat = voice(seconds, pitch, ((330, 250), (720, 560), (2100, 1900)), (4.5, 0.04))
    return mix(shaped(throat, 0, 0.9, 1, 0.8, 0.7, 0.4, 0), scaled(creak(seconds, 19, 42, 30, 14), 0.6))


def chitter(count: int, gap: float, start: float, end: float) -> Sound:
    """Quick syllables whose pitch drifts from start to end."""
    rng = Random(count)

    def syllable(index: int) -> Sound:
        hertz = (start + (end - start) * index / count) * rng.uniform(0.88, 1.12)
        throat = voice(gap * 0.8, (hertz, hertz * 1.3, hertz * 0.9), ((1300, 1900), (3100, 2700)))
        return struck(throat, rng.uniform(0.6, 1), 12, gap * (index + 0.25 * rng.random()), 0.008)

    return mix(*map(syllable, range(count)))


def squeak(seconds: float, start: float, end: float) -> Sound:
    tone = fluttered(sweep(seconds, start, end, (1, 0.22, 0.06)), 28, 0.3)
    return mix(shaped(tone, 0, 1, 0.7, 0), shaped(whoosh(seconds, (2 * start, 2 * end), 3, 20), 0, 0.15, 0))


def woolback() -> dict[str, Sound]:
    snort = struck(noise(0.2, 300, 1500, 21), 0.8, 12, attack=0.02)
    return {
        "idle": bleat(0.8, 205, 240, 232, 225, 200),
        "hurt": bleat(0.34, 300, 385, 290),
        "death": bleat(1.0, 310, 300, 235, 180, 125),
        "attack": mix(snort, delayed(bleat(0.3, 165, 195, 150), 0.1)),
    }


def lurcher() -> dict[str, Sound]:
    snap = crackle((600, 3000), 0.02, 4, 0.09, 22)
    return {
        "idle": groan(1.25, 66, 82, 74, 58),
        "hurt": mix(snap, groan(0.4, 125, 140, 85)),
        "death": mix(groan(1.2, 115, 95, 62, 38), delayed(crackle((300, 2200), 0.035, 14, 0.7, 23), 0.55)),
        "attack": mix(groan(0.5, 75, 130, 100), shaped(whoosh(0.5, (300, 1100, 350), 2, 24), 0, 0.1, 0.9, 0.2, 0)),
    }


def slinger() -> dict[str, Sound]:
    turns = fluttered(whoosh(0.5, (450, 800, 1250), 6, 25), 12, 0.92)
    release = struck(whoosh(0.16, (2600, 900), 3, 26), 1, 16, 0.46)
    return {
        "idle": chitter(7, 0.075, 640, 720),
        "hurt": chitter(2, 0.13, 1050, 820),
        "death": chitter(9, 0.09, 1000, 330),
        "attack": mix(shaped(turns, 0, 0.5, 0.8, 1, 1, 0), release),
    }


def puffcap() -> dict[str, Sound]:
    hiss = shaped(whoosh(1.5, (900, 1500, 2700, 5200), 2.5, 27), 0.15, 0.3, 0.55, 1)
    swelling = shaped(fluttered(sweep(1.5, 300, 1300), 14, 0.6), 0, 0.04, 0.12)
    return {
        "idle": mix(squeak(0.13, 620, 880), delayed(squeak(0.18, 760, 1080), 0.19)),
        "hurt": squeak(0.2, 1450, 820),
        "death": mix(squeak(0.6, 1200, 260), shaped(whoosh(0.75, (2600, 500), 1.5, 28), 0, 0.5, 0.3, 0.1, 0)),
        "attack": shaped(mix(hiss, swelling), 0, *[1] * 30, 0),
    }


def sounds() -> dict[str, Sound]:
    voices = {"woolback": woolback(), "lurcher": lurcher(), "slinger": slinger(), "puffcap": puffcap()}
    return {
        f"{creature}/{call}": mastered(sound, PEAKS_DB[call])
        for creature, calls in voices.items()
        for call, sound in calls.items()
    }
