"""Write every Wildlands model. Needs Pillow; run as `python3 -B main.py` from any directory."""

import sys
from pathlib import Path

ART = Path(__file__).resolve().parents[2]
ASSETS = ART.parent / "games/wildlands/assets"

# This folder is imported as a package, and takes its palette from the scripts that draw the textures.
sys.path[:0] = [str(ART / "wildlands"), str(ART / "wildlands/draw")]

from sculpt import arm, barrels, gltf, lurcher, puffcap, settler, slinger, stone, woolback


def main() -> None:
    creatures = {"woolback": woolback, "lurcher": lurcher, "slinger": slinger, "puffcap": puffcap, "settler": settler}
    props = {"arm": arm.arm(), "barrel": barrels.barrel(), "keg": barrels.keg(), "stone": stone.pebble()}
    folder = ASSETS / "models"
    folder.mkdir(exist_ok=True)
    for name, module in creatures.items():
        (folder / f"{name}.glb").write_bytes(gltf.creature(name, module.rig()))
    for name, faces in props.items():
        (folder / f"{name}.glb").write_bytes(gltf.prop(name, faces))


if __name__ == "__main__":
    main()
