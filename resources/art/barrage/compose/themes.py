"""Three loops in D minor, in the notation of Wildlands' music. The battle's tune is the title's, in common time."""

from dataclasses import dataclass

from band import bass, horn, kick, music_box, snare, tick
from instruments import harp, note, pad
from loops import echoed, lay, silence
from master import levelled
from music import CHORDS, Piece, onsets, perform
from synth import Sound, mix

HARMONIES = CHORDS | {"A#": "A#2 F3 A#3 D4 F4", "D#": "D#3 A#3 D#4 G4 A#4", "Gm": "G2 D3 G3 A#3 D4"}


@dataclass(frozen=True)
class March:
    bar: float  # In seconds.
    melody: str
    harmony: str
    figure: str  # The notes of the chord that the harp picks.
    line: str  # The bass: 0 is the root and 1 its octave.
    beat: str  # The drums: k is the kick and s the snare.
    fill: str  # The drums of every fourth bar.


TITLE = Piece(
    bar=2.0,
    beats=3,
    lead=music_box,
    melody="""
        D5 F5 A5 | G5 - - F5 E5 - | F5 - C5 | D5 - B4 | D5 F5 A5 | C6 - - A5 G5 - | E5 G5 E5 | C#5 - - |
        A5 - C6 | G5 - - E5 G5 - | B5 A5 G5 | A5 - - | F5 - - G5 A5 - | G5 E5 C5 | E5 - C#5 | D5 - -
    """,
    harmony="Dm C F G Dm F C A  F C G Dm F C A Dm",
    figure="0 1 2 3 4 2 | 0 1 3 - 4 -",
)
BATTLE = March(
    bar=1.76,
    melody="""
        D5 - - F5 - - A5 - | G5 - - F5 E5 - C5 - | D5 - - F5 - - D5 - | E5 - - - - - A4 C5 |
        D5 - - F5 - - A5 - | C6 - - A5 G5 - F5 - | G5 - - F5 - - D5 - | E5 - - - C#5 - - - |
        F5 - - - D5 - F5 - | G5 - - - E5 - G5 - | A5 - - G5 F5 - E5 - | D5 - - - - - D5 F5 |
        G5 - - A#5 - - G5 - | F5 - - D5 - - F5 - | E5 - - C#5 - - E5 - | A5 - - - A4 - C#5 -
    """,
    harmony="Dm C A# C Dm F Gm A  A# C Dm Dm Gm A# A A",
    figure="2 - 4 3 2 - 4 3 2 - 4 3 2 3 4 3",
    line="0 0 1 0 0 1 0 1",
    beat="k - s - k k s -",
    fill="k - - - s - - k k - s - s - s s",
)
BOSS = March(
    bar=1.44,
    melody="""
        D4 - - D4 - - A4 - | A#4 - - G4 - - D#4 - | D4 - - D4 - - A4 - | C#5 - - A#4 A4 - - - |
        D5 - - D5 - - A4 - | D#5 - - D5 A#4 - G4 - | A#4 - - D5 - - G5 - | E5 - C#5 - A4 - C#5 E5 |
        F5 - E5 F5 - D5 A4 - | G5 - F5 G5 - D#5 A#4 - | F5 - E5 F5 - D5 A4 - | E5 - D5 E5 - C#5 A4 - |
        D5 - - F5 - - A#5 - | A5 - - G5 - - D5 - | D#5 - - G5 - - A#5 - | A5 - G5 - F5 - E5 - |
        D5 - - - | D#5 - - - | E5 - - - | A5 - E5 - C#5 - A4 -
    """,
    harmony="Dm D# Dm A Dm D# Gm A  Dm D# Dm A A# Gm D# A  Dm D# A A",
    figure="4 3 2 4 3 2 4 3 2 4 3 2 4 2 4 3",
    line="0 - 0 0 1 - 0 0 0 - 0 0 1 - 0 1",
    beat="k - - k s - k - k - - k s - k -",
    fill="k - - k s - k - s s k s s k s s",
)


def march(piece: March) -> Sound:
    """A horn and a harp that echo, over a bass and drums that do not."""
    bars = list(zip(piece.melody.split("|"), piece.harmony.split(), strict=True))
    tune, rhythm = silence(len(bars) * piece.bar), silence(len(bars) * piece.bar)
    drums, clock = {"k": kick(), "s": snare()}, tick()
    for index, (melody, symbol) in enumerate(bars):
        start, chord = index * piece.bar, HARMONIES[symbol].split()
        notes = list(onsets(melody))
        for (place, name), (end, _) in zip(notes, [*notes[1:], (1, "")]):
            lay(tune, note(horn, name, (end - place) * piece.bar + 0.05), start + place * piece.bar, 0.6)
        for place, degree in onsets(piece.figure):
            lay(tune, note(harp, chord[int(degree)], 0.3), start + place * piece.bar, 0.26)
        for name in chord[2:]:
            lay(tune, note(pad, name, 1.2 * piece.bar), start, 0.07)
        for place, octave in onsets(piece.line):
            name = f"{chord[0][:-1]}{2 + int(octave)}"
            lay(rhythm, note(bass, name, piece.bar / 4), start + place * piece.bar, 0.65)
        for place, drum in onsets(piece.fill if index % 4 == 3 else piece.beat):
            lay(rhythm, drums[drum], start + place * piece.bar, 0.75)
        for step in range(16):
            lay(rhythm, clock, start + step * piece.bar / 16, 1 if step % 4 == 2 else 0.45)
    return levelled(mix(echoed(tune, 3 * piece.bar / 16, 0.35, 0.4), rhythm), -9)


def sounds() -> dict[str, Sound]:
    return {"music/title": perform(TITLE), "music/battle": march(BATTLE), "music/boss": march(BOSS)}
