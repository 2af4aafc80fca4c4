"""Write the assets of four templates. Needs oggenc; run as `python3 -B main.py` from any directory."""

import sys
from collections.abc import Mapping
from pathlib import Path

ART = Path(__file__).resolve().parents[1]
TEMPLATES = ART.parent / "templates"
SKY = ART.parent / "games/wildlands/assets/sky"

# This folder is imported as a package. It builds on the blank template's scripts and on Wildlands' synthesiser.
sys.path[:1] = [str(ART / folder) for folder in (".", "blank", "wildlands/compose")]

import master
from picture import Picture

from kit import beetles, blocks, fixtures, fox, icons, meadow, objects, parallax, sideview, sounds, sprites, towers
from kit import wrecking
from kit.brush import png

# Files by their paths in a template's assets.
Files = dict[str, bytes]

HERO_SOUNDS = "jump land spring gem stomp hurt win lose"
DEFENCE_SOUNDS = "shoot hit build refuse gem hurt win lose"
DEMOLITION_SOUNDS = "hit smash rumble engine win"


def pictures(folder: str, **named: Picture) -> Files:
    return {f"{folder}/{name}.png": png(picture) for name, picture in named.items()}


def models(**named: bytes) -> Files:
    return {f"models/{name}.glb": data for name, data in named.items()}


def tilesets(files: Mapping[str, bytes]) -> Files:
    return {f"tilesets/{name}": data for name, data in files.items()}


def shared() -> Files:
    files = pictures("textures", spark=sprites.spark()) | pictures("images", heart=icons.heart())
    return files | models(beetle=beetles.beetle())


def hero_game() -> Files:
    return pictures("images", gem=icons.gem()) | models(hero=fox.hero(), gem=objects.gem(), flag=objects.flag())


def platformer() -> Files:
    files = hero_game() | tilesets(sideview.files()) | pictures("sprites", platform=fixtures.moving_platform())
    files |= pictures("images", sky=parallax.sky(), clouds=parallax.clouds())
    return files | pictures("images", mountains=parallax.mountains(), hills=parallax.hills())


def sky() -> Files:
    return {f"sky/{name}.png": (SKY / f"{name}.png").read_bytes() for name in ("sun", "moon", "clouds")}


def explorer() -> Files:
    return hero_game() | pictures("textures", **blocks.textures()) | models(lift=objects.lift()) | sky()


def defence() -> Files:
    files = tilesets(meadow.files()) | pictures("images", coin=icons.coin())
    files |= pictures("sprites", bolt=sprites.bolt(), shell=sprites.shell(), hit=sprites.hit())
    files |= pictures("sprites", digits=sprites.digits(), cursor=sprites.cursor(), range=sprites.range_ring())
    return files | models(tower=towers.tower(), mortar=towers.mortar(), keep=towers.keep(), brute=beetles.brute())


def demolition() -> Files:
    files = pictures("textures", spark=sprites.spark(), **wrecking.textures())
    return files | models(hero=fox.hero(), **wrecking.models()) | sky()


def main() -> None:
    common, effects, tune = shared(), sounds.effects() | wrecking.effects(), sounds.tune()
    for template, files, heard in (
        ("platformer", common | platformer(), HERO_SOUNDS),
        ("explorer", common | explorer(), HERO_SOUNDS),
        ("defence", common | defence(), DEFENCE_SOUNDS),
        ("demolition", demolition(), DEMOLITION_SOUNDS),
    ):
        assets = TEMPLATES / template / "assets"
        for name, data in files.items():
            (assets / name).parent.mkdir(parents=True, exist_ok=True)
            (assets / name).write_bytes(data)
        for name in heard.split():
            master.write(assets / f"sounds/{name}.wav", effects[name])
        master.write(assets / "sounds/tune.ogg", tune)


if __name__ == "__main__":
    main()
