"""Write every Wildlands texture. Needs Pillow; run as `python3 -B main.py` from any directory."""

from pathlib import Path

import built
import farm
import food
import furniture
import goods
import ground
import leaves
import mine
import particles
import plants
import rock
import skins
import sky
import stores
import tools
import wood
import woollens
import workshop
from canvas import Canvas

ASSETS = Path(__file__).resolve().parents[3] / "games/wildlands/assets"


def write(folder: Path, canvases: dict[str, Canvas]) -> None:
    folder.mkdir(exist_ok=True)
    for name, canvas in canvases.items():
        canvas.save(folder / f"{name}.png")


def main() -> None:
    natural = (ground, rock, wood, leaves, plants, farm)
    made = (built, furniture, workshop, stores, woollens, mine)
    sprites = (goods, food, tools, particles)
    for module in (*natural, *made, *sprites):
        write(ASSETS / "textures", module.textures())
    write(ASSETS / "sky", sky.textures())
    write(ASSETS / "ui", skins.textures())


if __name__ == "__main__":
    main()
