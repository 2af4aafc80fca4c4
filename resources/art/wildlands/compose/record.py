"""Write every Wildlands sound. Needs oggenc, from vorbis-tools; run as `python3 -B record.py` from any directory."""

from pathlib import Path

import ambience
import blocks
import creatures
import effects
import interface
import music
from master import write

FOLDER = Path(__file__).resolve().parents[3] / "games/wildlands/assets/sounds"


def main() -> None:
    for suffix, modules in (("wav", (blocks, creatures, effects, interface)), ("ogg", (ambience, music))):
        for module in modules:
            for name, sound in module.sounds().items():
                write(FOLDER / f"{name}.{suffix}", sound)


if __name__ == "__main__":
    main()
