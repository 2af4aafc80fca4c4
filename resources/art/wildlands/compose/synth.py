"""The toolkit: sources of sound, filters and envelopes. Times are in seconds and frequencies in hertz."""

import math
from collections.abc import Callable, Sequence
from itertools import zip_longest
from random import Random

RATE = 22_050

Sound = list[float]
Band = tuple[float, float]


def lowpass(sound: Sound, hertz: float) -> Sound:
    blend = 1 - math.exp(-math.tau * hertz / RATE)
    level = 0.0
    return [level := level + blend * (sample - level) for sample in sound]


def noise(seconds: float, low: float, high: float, seed: int) -> Sound:
    """Noise between two frequencies."""
    rng = Random(seed)
    dull = lowpass(lowpass([2 * rng.random() - 1 for _ in range(round(seconds * RATE))], high), high)
    return [sample - rumble for sample, rumble in zip(dull, lowpass(dull, low))]


def sweep(seconds: float, start: float, end: float, harmonics: tuple[float, ...] = (1,)) -> Sound:
    """A tone that glides between two different frequencies, with the given level for each harmonic."""
    fall = math.log(end / start) / seconds
    phases = (math.tau * start * math.expm1(fall * index / RATE) / fall for index in range(round(seconds * RATE)))
    return [sum(level * math.sin(n * phase) for n, level in enumerate(harmonics, 1)) for phase in phases]


def ease(progress: float) -> float:
    return math.sin(min(progress, 1.0) * math.pi / 2) ** 2


def peak(sound: Sound) -> float:
    return max(abs(sample) for sample in sound)


def struck(sound: Sound, level: float, decay: float, delay: float = 0, attack: float = 0.004) -> Sound:
    """Shape a sound to rise softly after a delay, die away at a rate per second and end in silence."""
    scale = level / peak(sound)
    last = len(sound) - 1
    return [0.0] * round(delay * RATE) + [
        sample * scale * math.exp(-decay * index / RATE) * ease(index / RATE / attack) * ease(3 * (1 - index / last))
        for index, sample in enumerate(sound)
    ]


def mix(*sounds: Sound) -> Sound:
    return [sum(samples) for samples in zip_longest(*sounds, fillvalue=0.0)]


def scaled(sound: Sound, level: float) -> Sound:
    """The sound with its peak at a level."""
    scale = level / peak(sound)
    return [sample * scale for sample in sound]


def delayed(sound: Sound, seconds: float) -> Sound:
    return [0.0] * round(seconds * RATE) + sound


def along(points: Sequence[float], progress: float) -> float:
    """The value part of the way along a line through evenly spaced points."""
    place = progress * (len(points) - 1)
    index = min(int(place), len(points) - 2)
    return points[index] + (points[index + 1] - points[index]) * (place - index)


def shaped(sound: Sound, *levels: float) -> Sound:
    """The sound with its loudness passing through the levels."""
    return [sample * along(levels, index / len(sound)) for index, sample in enumerate(scaled(sound, 1))]


def fluttered(sound: Sound, hertz: float, depth: float) -> Sound:
    step = math.pi * hertz / RATE
    return [sample * (1 - depth * math.cos(step * index) ** 2) for index, sample in enumerate(sound)]


def resonated(sound: Sound, hertz: Sequence[float], sharpness: float) -> Sound:
    """A band-pass filter whose centre passes through the given frequencies."""
    result: Sound = []
    band = low = 0.0
    for index, sample in enumerate(sound):
        tuning = math.tan(math.pi * along(hertz, index / len(sound)) / RATE)
        output = (band + tuning * (sample - low)) / (1 + tuning * (tuning + 1 / sharpness))
        band, low = 2 * output - band, low + 2 * tuning * output
        result.append(output / sharpness)
    return result


def whoosh(seconds: float, hertz: Sequence[float], sharpness: float, seed: int) -> Sound:
    """Moving air whose pitch passes through the given frequencies."""
    return resonated(noise(seconds, 80, 6000, seed), hertz, sharpness)


def ring(seconds: float, hertz: float, partials: Sequence[tuple[float, float]], attack: float = 0.002) -> Sound:
    """A struck body. Each partial is a ratio to the pitch and a level; the higher ones die sooner."""
    tones = ((ratio, level) for ratio, level in partials if hertz * ratio < 0.45 * RATE)
    return mix(
        *(
            struck(sweep(seconds, hertz * ratio, hertz * ratio * 0.9999), level, 4.5 * ratio**0.6 / seconds, 0, attack)
            for ratio, level in tones
        )
    )


def shower(grain: Callable[[Random], Sound], count: int, seconds: float, seed: int, fade: float = 0.8) -> Sound:
    """Grains at uneven times, the first at once, and the last weaker by the share given as fade."""
    rng = Random(seed)
    times = [0.0] + [(index + rng.random() - 0.5) / count for index in range(1, count)]
    levels = ((1 - fade * time) * rng.uniform(0.6, 1) for time in times)
    return mix(*(delayed(scaled(grain(rng), level), time * seconds) for time, level in zip(times, levels)))


def crackle(band: Band, length: float, count: int, seconds: float, seed: int, fade: float = 0.8) -> Sound:
    """A shower of bursts of noise, each of the given length."""

    def burst(rng: Random) -> Sound:
        colour = rng.uniform(0.75, 1.25)
        hiss = noise(length, band[0] * colour, band[1] * colour, rng.getrandbits(32))
        return struck(hiss, 1, 3.5 / length, attack=length / 10)

    return scaled(shower(burst, count, seconds, seed, fade), 1)


def bubble(hertz: float, seconds: float = 0.07) -> Sound:
    return struck(sweep(seconds, hertz, hertz * 1.7), 1, 3 / seconds)


def voice(seconds: float, pitch: Sequence[float], formants: Sequence[Band], waver: Band = (0, 0)) -> Sound:
    """A buzz through a mouth. Each formant glides between two frequencies; waver is a rate and a depth."""
    rng = Random(round(pitch[0]))
    count = round(seconds * RATE)
    buzz: Sound = []
    phase, jitter = 0.0, 1.0
    for index in range(count):
        vibrato = 1 + waver[1] * math.sin(math.tau * waver[0] * index / RATE)
        step = along(pitch, index / count) * vibrato * jitter / RATE
        phase += step
        if phase >= 1:
            phase, jitter = phase - 1, rng.uniform(0.98, 1.02)
        # The sawtooth's jump is spread over two samples, which keeps it from aliasing.
        rounding = max(1 - phase / step, 0) ** 2 - max(1 - (1 - phase) / step, 0) ** 2
        buzz.append(2 * phase - 1 + rounding)
    return mix(*(scaled(resonated(buzz, formant, 5), 0.6**index) for index, formant in enumerate(formants)))


def creak(seconds: float, *slips: float) -> Sound:
    """Wood under strain, which sticks and slips at the given rates."""
    body = ((420, 480), (930, 1050), (1700, 1600))
    return shaped(voice(seconds, slips, body, (7, 0.15)), 0, 0.8, 1, 0.7, 0.9, 0)
