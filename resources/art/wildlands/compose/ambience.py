"""The quiet loops that lie under each kind of place."""

from random import Random

from loops import air, echoed, lay, silence
from master import levelled
from synth import Sound, bubble, fluttered, lowpass, mix, shaped, shower, sweep

Chirp = tuple[float, float, float]  # Its length, and the frequencies between which it glides.

WHISTLE: tuple[Chirp, ...] = ((0.2, 2500, 2950), (0.3, 2350, 2150))
WARBLE: tuple[Chirp, ...] = ((0.07, 2900, 3800), (0.06, 3900, 3000), (0.1, 2700, 3400), (0.14, 3700, 2600))
TRILL: tuple[Chirp, ...] = ((0.04, 4300, 3300),) * 8


def birdsong(chirps: tuple[Chirp, ...], tuning: float) -> Sound:
    song: Sound = []
    for seconds, start, end in chirps:
        song += shaped(sweep(seconds, start * tuning, end * tuning, (1, 0.06)), 0, 1, 0.7, 0) + silence(0.035)
    return song


def day() -> Sound:
    rng = Random(50)
    birds = silence(20)
    for at, song in ((1.2, WARBLE), (4.1, WHISTLE), (5.5, WHISTLE), (9.3, TRILL), (13.0, WARBLE), (16.6, TRILL)):
        lay(birds, birdsong(song, rng.uniform(0.9, 1.1)), at, rng.uniform(0.25, 0.6))
    breeze = air(20, 120, 550, 51, (0.5, 0.8, 1, 0.6, 0.45, 0.85, 0.7))
    rustle = air(20, 1200, 3000, 52, (0.04, 0.08, 0.2, 0.09, 0.03, 0.14, 0.1))
    return mix(breeze, rustle, echoed(birds, 0.19, 0.25, 0.4))


def night() -> Sound:
    rng = Random(53)
    crickets = silence(16)
    for hertz, pulses, count, level in ((4150, 3, 26, 0.8), (3650, 4, 17, 0.45), (4700, 2, 37, 0.22)):
        chirp = shaped(fluttered(sweep(pulses / 30, hertz, hertz * 0.98), 30, 1), 0.6, 1, 0.7)
        for index in range(count):
            if rng.random() < 0.85:
                lay(crickets, chirp, 16 * (index + 0.4 + 0.1 * rng.random()) / count, level * rng.uniform(0.6, 1))
    return mix(air(16, 90, 350, 54, (0.4, 0.55, 0.35, 0.5)), echoed(crickets, 0.13, 0.15, 0.4))


def cave() -> Sound:
    rng = Random(55)
    drips = silence(20)
    for at in (1.4, 4.9, 5.6, 9.8, 13.1, 16.7, 17.1):
        lay(drips, bubble(rng.uniform(750, 1500), 0.05), at, rng.uniform(0.35, 0.9))
    draught = air(20, 200, 380, 56, (0.1, 0.3, 0.12, 0.08, 0.25))
    return mix(air(20, 45, 120, 57, (0.7, 1, 0.6, 0.9)), draught, echoed(drips, 0.31, 0.8, 1.2))


def water() -> Sound:
    bubbles = silence(14)
    for index, at in enumerate((0.9, 3.8, 5.4, 8.7, 11.6)):
        rising = shower(lambda rng: bubble(rng.uniform(170, 480), 0.1), 4 + index % 3 * 2, 0.7, 58 + index)
        lay(bubbles, lowpass(rising + silence(0.02), 500), at, 0.6)
    return mix(air(14, 55, 190, 64, (0.6, 1, 0.55, 0.9, 0.65, 1)), echoed(bubbles, 0.11, 0.4, 0.6))


def sounds() -> dict[str, Sound]:
    return {
        "ambience/day": levelled(day(), -20),
        "ambience/night": levelled(night(), -23),
        "ambience/cave": levelled(cave(), -19),
        "ambience/water": levelled(water(), -17),
    }
