"""Write Hearth into the games that use it. Standard library only; run as `python3 -B main.py` from any directory."""

import sys
from pathlib import Path

ART = Path(__file__).resolve().parents[1]
GAMES = ("templates/village", "games/wildlands")

# This folder is imported as a package.
sys.path[0] = str(ART)

from font.glyphs import glyphs
from font.truetype import truetype


def main() -> None:
    font = truetype("Hearth", glyphs())
    for game in GAMES:
        folder = ART.parent / game / "assets/fonts"
        folder.mkdir(exist_ok=True)
        (folder / "Hearth.ttf").write_bytes(font)


if __name__ == "__main__":
    main()
