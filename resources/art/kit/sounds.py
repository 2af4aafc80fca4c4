"""The sound effects and the tune. Pitches are MIDI note numbers, and 60 is middle C."""

from collections.abc import Sequence

from compose import BELL, HORN, KEYS, PAD, REED, Sound, Voice, mix, note
from master import levelled, mastered
from synth import fluttered, noise, struck, sweep, whoosh

MARIMBA: Voice = ((1, 1.0, 6), (4, 0.16, 22), (2, 0.1, 9))
FLUTE: Voice = ((1, 1.0, 1.2), (2, 0.16, 2), (3, 0.07, 3))

# Eight bars of eight steps, in which 0 is a rest.
STEP = 0.3125
CHORDS = (
    (41, 57, 60), (45, 57, 64), (46, 58, 62), (48, 55, 64), (50, 57, 65), (46, 58, 62), (43, 58, 62), (48, 55, 64),
)
MELODY = (
    72, 0, 77, 0, 79, 81, 0, 77, 76, 0, 72, 0, 69, 0, 72, 0,
    74, 0, 77, 74, 70, 0, 74, 77, 79, 0, 0, 76, 72, 0, 0, 0,
    77, 0, 81, 0, 84, 81, 0, 77, 82, 0, 81, 77, 74, 0, 77, 0,
    79, 0, 74, 0, 70, 74, 77, 0, 76, 0, 79, 0, 67, 0, 70, 0,
)


def thud(seconds: float, high: float, low: float, delay: float = 0) -> tuple[float, Sound]:
    return delay, struck(sweep(seconds, high, low, (1, 0.3)), 1, 3 / seconds)


def rustle(seconds: float, low: float, high: float, level: float, delay: float = 0) -> tuple[float, Sound]:
    return delay, struck(noise(seconds, low, high, 5), level, 4 / seconds)


def run(voice: Voice, pitches: Sequence[int], gap: float, seconds: float) -> list[tuple[float, Sound]]:
    return [(gap * step, note(voice, pitch, seconds, attack=0.01)) for step, pitch in enumerate(pitches)]


def effects() -> dict[str, Sound]:
    """Each effect at its loudness. Those that are heard most often are the quietest."""
    chord = [(0.5, note(HORN, pitch, 0.8, 0.45, 0.02)) for pitch in (65, 72, 77, 81)]
    knocks = [sound for at in (0, 0.1) for sound in (thud(0.08, 420, 240, at), rustle(0.05, 600, 2400, 0.5, at))]
    pop = note(MARIMBA, 72, 0.14, 0.6, slide=7)
    swish = struck(whoosh(0.16, (2400, 900), 3, 2), 0.8, 14)
    sounds = {
        "jump": (note(FLUTE, 62, 0.15, slide=12), -13),
        "land": (mix([thud(0.1, 170, 75), rustle(0.09, 200, 1200, 0.5)]), -14),
        "spring": (fluttered(note(FLUTE, 50, 0.42, slide=24), 22, 0.55), -9),
        "gem": (mix(run(BELL, (84, 89, 93), 0.045, 0.32)), -10),
        "stomp": (mix([thud(0.13, 380, 90), rustle(0.06, 400, 2000, 0.4), (0.07, pop)]), -8),
        "hurt": (mix([(0, note(REED, 62, 0.3, slide=-12)), rustle(0.1, 300, 1800, 0.7)]), -8),
        "shoot": (mix([(0, note(REED, 60, 0.1, slide=-7)), (0, swish)]), -16),
        "hit": (mix([thud(0.08, 320, 130), rustle(0.06, 700, 3000, 0.7)]), -15),
        "build": (mix([*knocks, (0.2, note(BELL, 77, 0.3, 0.6)), (0.26, note(BELL, 84, 0.35, 0.6))]), -9),
        "refuse": (mix(run(REED, (53, 49), 0.11, 0.13)), -12),
        "win": (mix([*run(HORN, (65, 69, 72, 76), 0.12, 0.16), *chord, (0.5, note(BELL, 89, 0.8, 0.4))]), -7),
        "lose": (mix([*run(FLUTE, (69, 67, 65), 0.22, 0.28), (0.66, note(FLUTE, 62, 0.8, slide=-1))]), -10),
    }
    return {name: mastered(sound, peak_db) for name, (sound, peak_db) in sounds.items()}


def tune() -> Sound:
    """Twenty seconds that loop without a seam."""
    notes: list[tuple[float, Sound]] = []
    for bar, (bass, *chord) in enumerate(CHORDS):
        start = 8 * bar * STEP
        notes += [(start, note(PAD, pitch, 10 * STEP, 0.14, 0.3)) for pitch in chord]
        notes += [(start + step * STEP, note(KEYS, bass + rise, 0.9, 0.55, 0.012)) for step, rise in ((0, 0), (4, 7))]
        notes += [(start + step * STEP, note(MARIMBA, chord[n % 2], 0.4, 0.3)) for n, step in enumerate((2, 3, 6, 7))]
    for step, pitch in enumerate(MELODY):
        if pitch:
            notes.append((step * STEP, note(MARIMBA, pitch, 0.7, 0.55)))
            notes.append((step * STEP, note(FLUTE, pitch, 0.55, 0.18, 0.05)))
    return levelled(mix(notes, len(MELODY) * STEP), -15)
