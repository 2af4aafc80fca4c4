"""Sound whose end runs into its start, so that it repeats without a seam."""

import math
from collections.abc import Sequence

from synth import RATE, Sound, along, lowpass, noise, scaled

ROOM_DELAYS = (0.0533, 0.0679, 0.0797, 0.0971, 0.1133)


def silence(seconds: float) -> Sound:
    return [0.0] * round(seconds * RATE)


def lay(loop: Sound, sound: Sound, at: float, level: float = 1) -> None:
    """Add a sound to a loop at a time. What overruns the end goes on at the start."""
    start = round(at * RATE) % len(loop)
    fitting, overrun = sound[: len(loop) - start], sound[len(loop) - start :]
    span = slice(start, start + len(fitting))
    loop[span] = [old + level * new for old, new in zip(loop[span], fitting)]
    if overrun:
        lay(loop, overrun, 0, level)


def air(seconds: float, low: float, high: float, seed: int, swells: Sequence[float]) -> Sound:
    """Endless noise whose loudness passes through the swells and back to the first."""
    source = scaled(noise(seconds + 1, low, high, seed), 1)
    loop = source[:-RATE]
    for index, tail in enumerate(source[-RATE:]):
        angle = math.pi / 2 * index / RATE
        loop[index] = loop[index] * math.sin(angle) + tail * math.cos(angle)
    levels = (*swells, swells[0])
    return [sample * along(levels, index / len(loop)) for index, sample in enumerate(loop)]


def repeats(sound: Sound, seconds: float, feedback: float) -> Sound:
    """Only the echoes of a sound, each weaker than the last."""
    gap = round(seconds * RATE)
    result = [0.0] * gap
    for start in range(0, len(sound), gap):
        result += [feedback * (dry + wet) for dry, wet in zip(sound[start : start + gap], result[-gap:])]
    return result[: len(sound)]


def echoed(loop: Sound, seconds: float, echo: float, room: float) -> Sound:
    """A loop with an echo after the given time, and the reverberation of a room, each at a level."""
    lead = 6 * RATE
    dull = lowpass(loop[-lead:] + loop, 2200)
    result = loop.copy()
    lay(result, repeats(dull, seconds, 0.45)[lead:], 0, echo)
    for delay in ROOM_DELAYS:
        lay(result, repeats(dull, delay, math.exp(-3.5 * delay))[lead:], 0, room / len(ROOM_DELAYS))
    return result
