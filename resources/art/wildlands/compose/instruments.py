"""Pitched instruments, and the names of notes."""

from collections.abc import Callable
from functools import cache

from synth import Sound, delayed, mix, ring, scaled, shaped, sweep

Instrument = Callable[[float, float], Sound]

SEMITONES = {"C": 0, "D": 2, "E": 4, "F": 5, "G": 7, "A": 9, "B": 11}


def bell(seconds: float, hertz: float) -> Sound:
    return ring(seconds, hertz, ((1, 1), (2, 0.25), (3, 0.08), (4.01, 0.1), (6.27, 0.025)), 0.004)


def harp(seconds: float, hertz: float) -> Sound:
    return ring(seconds, hertz, ((1, 1), (2, 0.5), (3, 0.24), (4, 0.1), (5, 0.05)), 0.006)


def mallet(seconds: float, hertz: float) -> Sound:
    return ring(seconds, hertz, ((1, 1), (2, 0.1), (4, 0.16)), 0.004)


def pad(seconds: float, hertz: float) -> Sound:
    """A slow swell of two tones that drift against each other."""
    first = sweep(seconds, hertz * 0.999, hertz * 1.001, (1, 0.2))
    second = scaled(sweep(seconds, hertz * 1.003, hertz * 0.997), 0.4)
    return shaped(mix(first, second), 0, 0.8, 1, 0.8, 0.4, 0)


@cache
def note(instrument: Instrument, name: str, seconds: float) -> Sound:
    """A note named like C4 or F#5, at full level."""
    above_a4 = SEMITONES[name[0]] + name.count("#") + 12 * int(name[-1]) - 57
    return scaled(instrument(seconds, 440 * 2 ** (above_a4 / 12)), 1)


def phrase(instrument: Instrument, names: str, gap: float, seconds: float) -> Sound:
    """Notes one after another, each ringing for the given time."""
    notes = (delayed(note(instrument, name, seconds), gap * index) for index, name in enumerate(names.split()))
    return scaled(mix(*notes), 1)
