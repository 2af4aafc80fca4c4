"""Write every Barrage model. Needs Pillow; run as `python3 -B cast.py` from any directory.

Lengths are in sixteenths of a unit, so bullets fly at a height of 16. +Y is up and +Z the front.
"""

import sys
from pathlib import Path

ART = Path(__file__).resolve().parents[2]
ASSETS = ART.parent / "games/barrage/assets"

# The `sculpt` package, with its rigs and motions, is that of Wildlands.
sys.path += [str(ART / folder) for folder in ("wildlands", "wildlands/draw", "blank")]

import keeper
import mite
import mortar
import seeker
import spitter
import warden
import whirler


def main() -> None:
    folder = ASSETS / "models"
    folder.mkdir(exist_ok=True)
    for module in (keeper, mite, spitter, whirler, seeker, mortar, warden):
        (folder / f"{module.__name__}.glb").write_bytes(module.figure().encoded())


if __name__ == "__main__":
    main()
