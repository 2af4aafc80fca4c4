"""Short tunes for rewards, turns of the game and menus. All are in D, as the music is."""

from band import horn, kick, music_box
from instruments import bell, harp, mallet, phrase
from master import mastered
from synth import Sound, delayed, mix, scaled


def fanfare(call: str, gap: float, chord: str, seconds: float) -> Sound:
    """A call on the horn that lands on a chord and a drum."""
    landing = mix(phrase(horn, chord, 0.008, seconds), scaled(kick(), 0.4))
    return mix(scaled(phrase(horn, call, gap, 1.2 * gap), 0.6), delayed(landing, gap * len(call.split())))


def sounds() -> dict[str, Sound]:
    sparkle = scaled(phrase(music_box, "D6 F#6 A6 D7", 0.09, 0.9), 0.35)
    victory = mix(fanfare("A4 D5 F#5 E5 G5 E5", 0.15, "D3 A3 F#4 D5 A5", 1.6), delayed(sparkle, 1.05))
    defeat = mix(phrase(music_box, "A5 F5 E5 C#5", 0.27, 0.8), delayed(phrase(harp, "D3 A3 F4 D5", 0.04, 1.4), 1.15))
    return {
        "coin": mastered(phrase(music_box, "A5 D6", 0.045, 0.16), -18),
        "wave": mastered(fanfare("D4 D4", 0.13, "D3 D4 A4", 0.6), -9),
        "clear": mastered(phrase(bell, "D5 G5 A5 D6", 0.1, 0.8), -9),
        "upgrade": mastered(phrase(music_box, "D4 A4 D5 E5 A5 D6 E6 A6", 0.05, 0.55), -9),
        "victory": mastered(victory, -6),
        "defeat": mastered(defeat, -8),
        "ui/achievement": mastered(mix(phrase(bell, "A4 D5 A5", 0.09, 0.9), delayed(sparkle, 0.27)), -9),
        "ui/move": mastered(phrase(music_box, "A5", 0, 0.05), -22),
        "ui/press": mastered(phrase(music_box, "D5 D6", 0.05, 0.15), -17),
        "ui/back": mastered(phrase(mallet, "A4 D4", 0.05, 0.15), -17),
    }
