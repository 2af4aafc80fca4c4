"""The sound effects and the tune. Pitches are MIDI note numbers, and 60 is middle C."""

from compose import BELL, KEYS, PAD, Sound, mix, note
from master import levelled, mastered
from synth import creak, scaled

from kit import sounds as kit
from kit.sounds import FLUTE, MARIMBA, run, rustle, thud

# A waltz: sixteen bars of three steps, in which 0 is a rest.
STEP = 0.55
G, C, D, E_MINOR, A_MINOR = (43, 59, 62), (48, 60, 64), (50, 57, 66), (40, 59, 64), (45, 60, 64)
CHORDS = (G, C, G, D, E_MINOR, C, A_MINOR, D, G, C, G, E_MINOR, C, D, G, G)
MELODY = (
    71, 0, 74, 76, 0, 72, 74, 71, 67, 69, 0, 0, 71, 0, 76, 79, 0, 76, 72, 71, 69, 74, 0, 0,
    71, 74, 79, 76, 0, 79, 74, 0, 71, 76, 0, 71, 72, 76, 72, 69, 0, 66, 67, 0, 0, 0, 62, 67,
)


def effects() -> dict[str, Sound]:
    """Each effect at its loudness. Those that are heard most often are the quietest."""
    pluck = note(MARIMBA, 67, 0.16, slide=12)
    sparkle = [(0.25 + at, sound) for at, sound in run(BELL, (79, 83, 86, 91), 0.07, 0.35)]
    sounds = {
        "till": (mix([thud(0.11, 190, 70), rustle(0.18, 250, 1800, 0.9), rustle(0.1, 700, 3000, 0.3, 0.08)]), -11),
        "plant": (mix([rustle(0.07, 1500, 5000, 0.4), *run(MARIMBA, (67, 74), 0.08, 0.16)]), -14),
        "harvest": (mix([rustle(0.1, 300, 2200, 0.6), (0.04, pluck), (0.16, note(BELL, 86, 0.3, 0.6))]), -10),
        "coin": (mix(run(BELL, (86, 91), 0.07, 0.32)), -11),
        "chest": (mix([(0, scaled(creak(0.28, 50, 110), 0.7)), *sparkle]), -9),
        "door": (mix([(0, scaled(creak(0.22, 90, 55), 0.5)), thud(0.14, 160, 70, 0.2)]), -12),
        "ui/move": (note(MARIMBA, 79, 0.05), -22),
        "ui/press": (mix([thud(0.04, 520, 300), *run(MARIMBA, (74, 79), 0.05, 0.14)]), -17),
        "ui/back": (mix([thud(0.04, 400, 240), *run(MARIMBA, (74, 67), 0.05, 0.14)]), -18),
        "ui/tab": (mix([rustle(0.09, 900, 3600, 0.7), (0.02, note(MARIMBA, 83, 0.08, 0.4))]), -21),
    }
    shared = kit.effects()
    own = {name: mastered(sound, peak_db) for name, (sound, peak_db) in sounds.items()}
    return own | {name: shared[name] for name in ("refuse", "win")}


def tune() -> Sound:
    """It loops without a seam."""
    notes: list[tuple[float, Sound]] = []
    for bar, (bass, *chord) in enumerate(CHORDS):
        start = 3 * bar * STEP
        notes.append((start, note(KEYS, bass, 1.5, 0.5, 0.015)))
        notes += [(start, note(PAD, pitch, 4 * STEP, 0.1, 0.4)) for pitch in chord]
        notes += [(start + step * STEP, note(KEYS, pitch, 0.6, 0.13, 0.012)) for step in (1, 2) for pitch in chord]
    for step, pitch in enumerate(MELODY):
        if pitch:
            held = 1 if MELODY[(step + 1) % len(MELODY)] else 2
            notes.append((step * STEP, note(FLUTE, pitch, (held + 0.4) * STEP, 0.36, 0.06)))
            notes.append((step * STEP, note(MARIMBA, pitch, 0.7, 0.2)))
    return levelled(mix(notes, len(MELODY) * STEP), -16)
