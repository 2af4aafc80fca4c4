"""The quiet sounds of menus."""

from instruments import bell, mallet, phrase
from master import mastered
from synth import Sound


def sounds() -> dict[str, Sound]:
    return {
        "ui/move": mastered(phrase(mallet, "D6", 0, 0.045), -20),
        "ui/press": mastered(phrase(mallet, "D5 A5", 0.05, 0.14), -18),
        "ui/back": mastered(phrase(mallet, "D5 A4", 0.05, 0.14), -18),
        "ui/achievement": mastered(phrase(bell, "D5 F#5 A5 D6 A6", 0.085, 0.9), -10),
    }
