"""Synthesise the sounds of the starter course. Standard library only; run as `python3 compose.py` from anywhere."""

import math
import struct
import wave
from collections.abc import Iterable
from pathlib import Path

RATE = 22_050
EFFECT_PEAK_DB = -6.0
THEME_PEAK_DB = -12.0

Sound = list[float]
# The partials of a voice: each has a multiple of the fundamental, a level and a decay rate per second.
Voice = tuple[tuple[float, float, float], ...]

BELL: Voice = ((1, 1.0, 7), (2, 0.35, 11), (3, 0.12, 18), (4.2, 0.06, 30))
HORN: Voice = ((1, 1.0, 2), (2, 0.55, 2.5), (3, 0.35, 3.5), (4, 0.16, 5), (5, 0.08, 7))
REED: Voice = ((1, 1.0, 8), (2, 0.3, 10), (3, 0.45, 12), (5, 0.2, 18))
KEYS: Voice = ((1, 1.0, 3), (2, 0.22, 5), (4, 0.05, 14))
PAD: Voice = ((1, 1.0, 0.4), (2, 0.15, 0.8))

# Pitches are MIDI note numbers: 60 is middle C. A bar has eight steps, and 0 is a rest.
STEP = 0.25
CHORDS = ((48, 55, 64), (45, 52, 60), (41, 53, 57), (43, 50, 59))
MELODY = (76, 0, 79, 0, 74, 76, 72, 0, 69, 0, 72, 74, 76, 0, 0, 0,
          77, 0, 76, 72, 69, 0, 72, 0, 74, 0, 67, 0, 71, 0, 74, 0)


def ease(progress: float) -> float:
    return math.sin(min(progress, 1.0) * math.pi / 2) ** 2


def note(voice: Voice, pitch: int, seconds: float, level: float = 1, attack: float = 0.006, slide: float = 0) -> Sound:
    """A note that rises from silence and fades over its second half, bending by slide semitones on the way."""
    count = round(seconds * RATE)
    sound: Sound = []
    phase = 0.0
    for index in range(count):
        time = index / RATE
        phase += math.tau * 440 * 2 ** ((pitch + slide * index / count - 69) / 12) / RATE
        tone = sum(gain * math.exp(-decay * time) * math.sin(ratio * phase) for ratio, gain, decay in voice)
        sound.append(tone * level * ease(time / attack) * ease(2 * (count - 1 - index) / count))
    return sound


def mix(notes: Iterable[tuple[float, Sound]], loop_seconds: float = 0) -> Sound:
    """Add up sounds at their start times. In a loop, what rings past the end wraps to the start, leaving no seam."""
    placed = [(round(start * RATE), sound) for start, sound in notes]
    mixed = [0.0] * (round(loop_seconds * RATE) or max(start + len(sound) for start, sound in placed))
    for start, sound in placed:
        for index, sample in enumerate(sound, start):
            mixed[index % len(mixed)] += sample
    return mixed


def fanfare() -> Sound:
    call = [(0.11 * step, note(HORN, pitch, 0.15, attack=0.015)) for step, pitch in enumerate((67, 72, 76, 74))]
    chord = [(0.46, note(HORN, pitch, 0.54, level, 0.02)) for pitch, level in ((60, 0.4), (76, 0.4), (79, 0.8))]
    return mix([*call, *chord, (0.46, note(BELL, 91, 0.54, 0.3))])


def theme() -> Sound:
    notes: list[tuple[float, Sound]] = []
    for bar, chord in enumerate(CHORDS):
        start = 8 * bar * STEP
        notes += [(start, note(PAD, pitch, 11 * STEP, 0.3, 0.25)) for pitch in chord]
        notes += [(start + (2 * i + 1) * STEP, note(KEYS, chord[1 + i % 2], 0.7, 0.25, 0.015)) for i in range(4)]
    for step, pitch in enumerate(MELODY):
        if pitch:
            notes.append((step * STEP, note(KEYS, pitch, 1.2, 0.75, 0.012)))
            notes.append(((step + 1.5) * STEP, note(KEYS, pitch, 1.2, 0.12, 0.03)))  # An echo.
    return mix(notes, len(MELODY) * STEP)


def write(name: str, sound: Sound, peak_db: float = EFFECT_PEAK_DB) -> None:
    folder = Path(__file__).resolve().parents[2] / "games/blank/assets/sounds"
    folder.mkdir(exist_ok=True)
    gain = 32767 * 10 ** (peak_db / 20) / max(abs(sample) for sample in sound)
    with wave.open(str(folder / f"{name}.wav"), "wb") as file:
        file.setparams((1, 2, RATE, len(sound), "NONE", ""))
        file.writeframes(struct.pack(f"{len(sound)}h", *(round(sample * gain) for sample in sound)))


def main() -> None:
    write("gem", mix([(0, note(BELL, 84, 0.2, 0.7)), (0.06, note(BELL, 91, 0.38))]))
    write("hurt", mix((0, note(REED, pitch, 0.3, level, slide=-11)) for pitch, level in ((58, 1.0), (59, 0.5))))
    write("checkpoint", mix((0.09 * step, note(BELL, pitch, 0.5)) for step, pitch in enumerate((67, 72, 74, 79))))
    write("goal", fanfare())
    write("theme", theme(), THEME_PEAK_DB)


if __name__ == "__main__":
    main()
