"""Three calm pieces. Bars are parted by '|'; the marks in a bar share it evenly, and '-' lets a note ring on."""

from collections.abc import Iterator
from dataclasses import dataclass
from random import Random

from instruments import Instrument, bell, harp, mallet, note, pad
from loops import echoed, lay, silence
from master import levelled
from synth import Sound

CHORDS = {
    "A": "A2 E3 A3 C#4 E4",
    "Am": "A2 E3 A3 C4 E4",
    "Bm": "B2 F#3 B3 D4 F#4",
    "C": "C3 G3 C4 E4 G4",
    "D": "D3 A3 D4 F#4 A4",
    "Dm": "D3 A3 D4 F4 A4",
    "Em": "E2 E3 B3 E4 G4",
    "F": "F2 F3 A3 C4 F4",
    "F#m": "F#2 F#3 A3 C#4 F#4",
    "G": "G2 D3 G3 B3 D4",
}


@dataclass(frozen=True)
class Piece:
    bar: float  # In seconds.
    beats: int
    lead: Instrument
    melody: str
    harmony: str  # A chord for each bar.
    figure: str  # The notes of the chord that the harp picks, counted from the lowest; its bars alternate.


TITLE = Piece(
    bar=2.3,
    beats=3,
    lead=bell,
    melody="""
        A4 D5 E5 | F#5 - - E5 D5 - | B4 D5 G5 | E5 - - | F#5 A5 F#5 | G5 - - F#5 D5 - | E5 G5 B4 | C#5 - - |
        A4 D5 E5 | F#5 - - A5 B5 - | B5 A5 G5 | F#5 - - | G5 - - F#5 E5 - | E5 A4 C#5 | D5 - - | - - F#5 |
        B5 - - A5 F#5 - | A5 - C#5 | D5 G5 B5 | A5 - - | G5 - - A5 B5 - | F#5 - D5 | B4 - D5 E5 G5 - | E5 - - |
        A4 D5 E5 | F#5 - - E5 D5 - | B4 G5 B5 | A5 - F#5 | G5 - - E5 B4 - | C#5 - E5 | D5 - - | -
    """,
    harmony="D Bm G A D G Em A  D Bm G D Em A D D  Bm F#m G D Em Bm G A  D Bm G D Em A D A",
    figure="0 1 2 3 4 2 | 0 1 3 - 2 -",
)
DAY = Piece(
    bar=3.0,
    beats=4,
    lead=mallet,
    melody="""
        B4 - D5 E5 D5 - G5 - | E5 - - D5 E5 G5 - - | B5 - A5 G5 E5 - G5 - | A5 - - - |
        B4 - D5 E5 D5 - G5 - | E5 - - G5 A5 G5 E5 - | D5 - - E5 F#5 - A5 - | G5 - - - |
        - - E5 G5 B5 - - A5 | G5 - E5 - | - - D5 G5 B5 - A5 G5 | F#5 - D5 - |
        - - C5 E5 A5 - - G5 | G5 - B4 - | C5 - E5 - G5 - E5 G5 | A5 - - - |
        B5 - - A5 G5 - D5 - | E5 - - D5 E5 G5 - - | C5 - E5 - A5 - G5 E5 | D5 - F#5 - |
        G5 - - E5 B4 - D5 - | E5 - C5 - | A4 - - B4 D5 - - - | -
    """,
    harmony="G C Em D G C D G  Em C G D Am Em C D  G C Am D Em C D D",
    figure="0 - 2 3 - 1 4 - | 0 - 1 2 - 3 2 -",
)
NIGHT = Piece(
    bar=4.6,
    beats=4,
    lead=bell,
    melody="""
        E5 - - - C5 - B4 - | A4 - - C5 | G4 - C5 D5 E5 - - - | D5 - - - |
        E5 - - - A5 - G5 - | F5 - D5 - | E5 - - D5 B4 - G4 - | A4 - - - |
        - C5 F5 A5 | G5 - E5 - | F5 - - E5 D5 - A4 - | C5 - - - |
        - A4 C5 F5 | D5 - - C5 B4 - D5 - | B4 - G4 B4 | A4 - - -
    """,
    harmony="Am F C G Am Dm Em Am  F C Dm Am F G Em Am",
    figure="0 - 1 - 3 - 2 - | 0 - 1 2 - - 4 -",
)


def onsets(bar: str) -> Iterator[tuple[float, str]]:
    """Each mark that starts a note, and how far through the bar it falls."""
    marks = bar.split()
    return ((index / len(marks), mark) for index, mark in enumerate(marks) if mark != "-")


def perform(piece: Piece) -> Sound:
    """The melody over a picked harp and a soft pad, with a player's slight unevenness."""
    rng = Random(piece.harmony)
    bars = list(zip(piece.melody.split("|"), piece.harmony.split(), strict=True))
    figures = piece.figure.split("|")
    loop = silence(len(bars) * piece.bar)

    def play(sound: Sound, bar: float, level: float) -> None:
        lay(loop, sound, bar * piece.bar + rng.uniform(0.03, 0.045), level * rng.uniform(0.85, 1))

    for index, (tune, symbol) in enumerate(bars):
        chord = CHORDS[symbol].split()
        for place, name in onsets(tune):
            play(note(piece.lead, name, 0.85 * piece.bar), index + place, 0.85 if place else 1)
        for place, degree in onsets(figures[index % len(figures)]):
            play(note(harp, chord[int(degree)], piece.bar), index + place, 0.36 if place else 0.6)
        for name in chord[2:4]:
            play(note(pad, name, 1.25 * piece.bar), index, 0.07)
    return levelled(echoed(loop, 0.75 * piece.bar / piece.beats, 0.5, 0.45), -13)


def sounds() -> dict[str, Sound]:
    return {"music/title": perform(TITLE), "music/day": perform(DAY), "music/night": perform(NIGHT)}
