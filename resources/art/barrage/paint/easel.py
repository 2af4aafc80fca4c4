"""Write every Barrage picture and tileset. Needs Pillow; run as `python3 -B easel.py` from any directory."""

import sys
from pathlib import Path

ART = Path(__file__).resolve().parents[2]
ASSETS = ART.parent / "games/barrage/assets"

# The canvas and the tileset writer are those of the blank template.
sys.path.append(str(ART / "blank"))

from backdrops import backdrops
from badges import badges
from brushes import export
from flashes import flashes
from islands import write_tilesets
from missiles import missiles
from tokens import tokens


def main() -> None:
    for folder, pictures in (("sprites", missiles() | tokens() | flashes() | backdrops()), ("icons", badges())):
        for name, picture in pictures.items():
            export(picture, ASSETS / folder / f"{name}.png")
    write_tilesets(ASSETS / "tilesets")


if __name__ == "__main__":
    main()
