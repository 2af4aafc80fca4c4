"""Synthesise every Wildlands sound. Standard library only; run as `python3 sounds.py` from any directory."""

import math
import struct
import wave
from itertools import zip_longest
from pathlib import Path
from random import Random

RATE = 22_050
PEAK_DB = -6.0
FOLDER = Path(__file__).resolve().parent.parent / "sounds"

Sound = list[float]


def lowpass(sound: Sound, hertz: float) -> Sound:
    blend = 1 - math.exp(-math.tau * hertz / RATE)
    level = 0.0
    return [level := level + blend * (sample - level) for sample in sound]


def noise(seconds: float, low: float, high: float, seed: int) -> Sound:
    """Noise between two frequencies in hertz."""
    rng = Random(seed)
    dull = lowpass(lowpass([2 * rng.random() - 1 for _ in range(round(seconds * RATE))], high), high)
    return [sample - rumble for sample, rumble in zip(dull, lowpass(dull, low))]


def sweep(seconds: float, start: float, end: float, harmonics: tuple[float, ...] = (1,)) -> Sound:
    """A tone that glides between two frequencies in hertz, with the given level for each harmonic."""
    fall = math.log(end / start) / seconds
    phases = (math.tau * start * math.expm1(fall * index / RATE) / fall for index in range(round(seconds * RATE)))
    return [sum(level * math.sin(n * phase) for n, level in enumerate(harmonics, 1)) for phase in phases]


def ease(progress: float) -> float:
    return math.sin(min(progress, 1.0) * math.pi / 2) ** 2


def struck(sound: Sound, level: float, decay: float, delay: float = 0, attack: float = 0.004) -> Sound:
    """Shape a sound to rise softly after a delay, die away at a rate per second and end in silence."""
    scale = level / max(abs(sample) for sample in sound)
    last = len(sound) - 1
    return [0.0] * round(delay * RATE) + [
        sample * scale * math.exp(-decay * index / RATE) * ease(index / RATE / attack) * ease(3 * (1 - index / last))
        for index, sample in enumerate(sound)
    ]


def mix(*sounds: Sound) -> Sound:
    return [sum(samples) for samples in zip_longest(*sounds, fillvalue=0.0)]


def dig() -> Sound:
    """A dull blow, then grains of soil that crumble at uneven times."""
    delays = (0.0, 0.019, 0.047, 0.064, 0.098, 0.139)
    grains = (struck(noise(0.07, 350, 2400 - 200 * n, n), 0.78**n, 55, delay) for n, delay in enumerate(delays))
    return mix(struck(sweep(0.1, 150, 80), 0.3, 30), struck(noise(0.22, 120, 700, 10), 0.5, 13), *grains)


def place() -> Sound:
    return mix(struck(sweep(0.17, 190, 85, (1, 0.3)), 1, 26), struck(noise(0.09, 150, 800, 11), 0.7, 45))


def hurt() -> Sound:
    """A blow and a falling grunt."""
    grunt = struck(sweep(0.27, 250, 125, (1, 0.7, 0.55, 0.25, 0.12, 0.06)), 1, 7, 0.01, 0.015)
    return mix(grunt, struck(noise(0.1, 200, 1300, 12), 0.8, 35))


def main() -> None:
    FOLDER.mkdir(exist_ok=True)
    for name, sound in {"dig": dig(), "place": place(), "hurt": hurt()}.items():
        gain = 32767 * 10 ** (PEAK_DB / 20) / max(abs(sample) for sample in sound)
        with wave.open(str(FOLDER / f"{name}.wav"), "wb") as file:
            file.setparams((1, 2, RATE, len(sound), "NONE", ""))
            file.writeframes(struct.pack(f"{len(sound)}h", *(round(sample * gain) for sample in sound)))


if __name__ == "__main__":
    main()
