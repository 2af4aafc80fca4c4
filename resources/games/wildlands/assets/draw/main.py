"""Write every Wildlands texture. Needs Pillow; run as `python3 -B main.py` from any directory."""

from pathlib import Path

import built
import furniture
import ground
import leaves
import plants
import rock
import sky
import wood
from canvas import Canvas

ASSETS = Path(__file__).resolve().parent.parent


def write(folder: Path, canvases: dict[str, Canvas]) -> None:
    folder.mkdir(exist_ok=True)
    for name, canvas in canvases.items():
        canvas.save(folder / f"{name}.png")


def main() -> None:
    for module in (ground, rock, wood, leaves, plants, built, furniture):
        write(ASSETS / "textures", module.textures())
    write(ASSETS / "sky", sky.textures())


if __name__ == "__main__":
    main()
