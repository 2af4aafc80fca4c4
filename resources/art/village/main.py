"""Write the assets of the village template. Needs oggenc; run as `python3 -B main.py` from any directory."""

import sys
from pathlib import Path

ART = Path(__file__).resolve().parents[1]
ASSETS = ART.parent / "templates/village/assets"

# This folder is imported as a package. It builds on the kit, and so on all that the kit does, and it
# takes its nine-patches from Wildlands.
sys.path[:1] = [str(ART / folder) for folder in (".", "blank", "wildlands/compose", "wildlands/draw")]

import master

from kit.icons import coin
from kit.main import Files, pictures, tilesets
from village import furniture, ground, icons, people, portraits, props, room, skins, sounds


def drawings() -> Files:
    files = tilesets(ground.files() | props.files() | room.files() | furniture.files())
    files |= pictures("sprites", hero=people.hero(), mara=people.mara(), tobin=people.tobin(), chest=furniture.chest())
    files |= pictures("portraits", Hero=portraits.hero(), Mara=portraits.mara(), Tobin=portraits.tobin())
    files |= pictures("images", coin=coin(), seeds=icons.seeds(), turnip=icons.turnip())
    files |= pictures("ui", **skins.pictures())
    return files | pictures("images", sun=icons.sun(), moon=icons.moon())


def main() -> None:
    for name, data in drawings().items():
        (ASSETS / name).parent.mkdir(parents=True, exist_ok=True)
        (ASSETS / name).write_bytes(data)
    for name, effect in sounds.effects().items():
        master.write(ASSETS / f"sounds/{name}.wav", effect)
    master.write(ASSETS / "sounds/tune.ogg", sounds.tune())


if __name__ == "__main__":
    main()
