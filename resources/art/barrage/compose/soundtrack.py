"""Write every Barrage sound. Needs oggenc, from vorbis-tools; run as `python3 -B soundtrack.py` from any directory."""

import sys
from pathlib import Path

ART = Path(__file__).resolve().parents[2]
ASSETS = ART.parent / "games/barrage/assets"

# The synthesiser is that of Wildlands.
sys.path.append(str(ART / "wildlands/compose"))

import combat
import jingles
import themes
from master import write


def main() -> None:
    for suffix, module in (("wav", combat), ("wav", jingles), ("ogg", themes)):
        for name, sound in module.sounds().items():
            write(ASSETS / "sounds" / f"{name}.{suffix}", sound)


if __name__ == "__main__":
    main()
