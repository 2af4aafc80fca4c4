"""Lay out each island's three tilesets: its ground, the crags under it and its props."""

from dataclasses import dataclass
from pathlib import Path
from xml.etree.ElementTree import Element

import crags
import floors
import litter
import monuments
from borders import rim, seam, stain
from brushes import export, traced
from inks import BASALT, BRASS, CLINKER, CRYSTAL, EARTH, FLAME, MOSS, PAVING, SHALE, SLATE
from picture import Picture, shade
from tilesets import COLUMNS, Tile, add, add_properties, add_tile, save, sides, tileset

# Maps refer to tiles by id, so these stay put. A piece of the Wang set is at its base, plus 16 for each variant,
# plus the bits of its corners.
FLOOR, PAVED, SEAMS, RIMS, LITTER, SHADOW, EDGE, EMBLEM = 0, 8, 16, 64, 112, 118, 119, 120
WARM_POOL, COLD_POOL, STAINS = 152, 155, 176
PIECES = [(16 * variant + bits, variant, bits) for variant in range(3) for bits in range(1, 15)]


@dataclass
class Island:
    ramp: str
    lip: str
    floor: floors.Material
    paving: floors.Material
    materials: tuple[str, str]
    litter: list[Picture]
    emblem: Picture
    crags: list[Picture]
    props: list[list[Picture]]


def islands() -> dict[str, Island]:
    return {
        "terrace": Island(
            MOSS, "2d524b 3a6455 527c5e", floors.moss, floors.flagstones, ("Moss", "Flagstones"), litter.meadow(),
            litter.emblem(shade(PAVING, 6), 8), crags.crags(EARTH, crags.vines), monuments.ruins(),
        ),
        "quarry": Island(
            SLATE, "354060 435274 5c7094", floors.slate, floors.cut_shale, ("Slate", "Cut shale"), litter.spoil(),
            litter.emblem(shade(CRYSTAL, 3), 4), crags.crags(SHALE, crags.geodes), monuments.diggings(),
        ),
        "furnace": Island(
            BASALT, "3e2637 5c3039 844440", floors.basalt, floors.plates, ("Basalt", "Plates"), litter.slag(),
            litter.emblem(shade(BRASS, 3), 12), crags.crags(CLINKER, crags.lava), monuments.works(),
        ),
    }


def cut(first: int, picture: Picture) -> dict[int, Tile]:
    cells = Picture(picture.width // 16, picture.height // 16).places()
    return {first + COLUMNS * y + x: Tile(Picture().paste(picture, -16 * x, -16 * y)) for x, y in cells}


def ground(island: Island) -> dict[int, Tile]:
    tiles: dict[int, Tile] = {}
    for n in range(floors.VARIANTS):
        chance = 1 if n < 6 else 0.3
        tiles |= {FLOOR + n: Tile(island.floor(n), chance), PAVED + n: Tile(island.paving(n), chance)}
    for offset, variant, bits in PIECES:
        floor = tiles[FLOOR + variant].picture
        tiles[SEAMS + offset] = Tile(seam(sides(bits), variant, floor, island.ramp, tiles[PAVED + variant].picture))
        tiles[RIMS + offset] = Tile(rim(sides(bits), variant, floor, island.ramp, island.lip))
    tiles |= {LITTER + n: Tile(picture) for n, picture in enumerate(island.litter)}
    tiles[SHADOW] = Tile(litter.shadow())
    marker = traced(16, 16, lambda x, y: "ff3d94c0" if abs(x) == abs(y) or 7.5 in (abs(x), abs(y)) else "ff3d9430")
    tiles[EDGE] = Tile(marker, properties={"solid": True, "tall": 1})
    tiles |= {STAINS + bits: Tile(stain(sides(bits))) for bits in range(1, 16)}
    tiles |= cut(WARM_POOL, litter.pool(shade(FLAME, 1))) | cut(COLD_POOL, litter.pool(shade(CRYSTAL, 3)))
    return tiles | cut(EMBLEM, island.emblem)


def add_wang_set(sets: Element, name: str, icons: dict[str, int], pieces: list[tuple[int, int, int, int]]) -> None:
    """A piece is a tile, the bits of some corners, the colour at those and the colour at the rest."""
    terrain = add(sets, "wangset", name=name, type="corner", tile=-1)
    for (material, icon), colour in zip(icons.items(), ("#48a850", "#c98d22")):
        add(terrain, "wangcolor", name=material, color=colour, tile=icon, probability=1)
    for number, bits, within, without in pieces:
        corners = ",".join(f"0,{within if on else without}" for on in sides(bits))
        add(terrain, "wangtile", tileid=number, wangid=corners)


def add_terrain(root: Element, island: Island) -> None:
    """The sky has no colour: a rim piece is floor at some corners and nothing at the rest."""
    sets = add(root, "wangsets")
    pieces = [(base + n, 15, colour, 0) for base, colour in ((FLOOR, 1), (PAVED, 2)) for n in range(floors.VARIANTS)]
    pieces += [(SEAMS + offset, bits, 2, 1) for offset, _, bits in PIECES]
    pieces += [(RIMS + offset, bits, 1, 0) for offset, _, bits in PIECES]
    add_wang_set(sets, "Ground", dict(zip(island.materials, (FLOOR, PAVED))), pieces)
    add_wang_set(sets, "Stains", {"Stain": STAINS + 15}, [(STAINS + bits, bits, 1, 0) for bits in range(1, 16)])


def sheet(file: Path, tiles: dict[int, Tile], drop: int = 0, **properties: int) -> Element:
    """Save the image and describe it. A wide tile is centred on its cell, and drawn `drop` pixels lower."""
    width, height = tiles[0].picture.width, tiles[0].picture.height
    rows = max(tiles) // COLUMNS + 1
    picture = Picture(COLUMNS * width, rows * height)
    root = tileset(file.stem, width, COLUMNS * rows, COLUMNS)
    root.set("tileheight", str(height))
    if width > 16:
        add(root, "tileoffset", x=(16 - width) // 2, y=drop)
    add_properties(root, properties)
    add(root, "image", source=f"{file.stem}.png", width=picture.width, height=picture.height)
    for number in sorted(tiles):
        picture.paste(tiles[number].picture, number % COLUMNS * width, number // COLUMNS * height)
        add_tile(root, number, tiles[number])
    export(picture, file.with_suffix(".png"))
    return root


def props(island: Island) -> dict[int, Tile]:
    tiles: dict[int, Tile] = {}
    for frames in island.props:
        first = len(tiles)
        tiles |= {first + n: Tile(frame) for n, frame in enumerate(frames)}
        if len(frames) > 1:
            tiles[first].frames = range(first, len(tiles))
    return tiles


def write_tilesets(folder: Path) -> None:
    for name, island in islands().items():
        file = folder / f"{name}.tsx"
        root = sheet(file, ground(island))
        add_terrain(root, island)
        save(root, file)
        file = folder / f"{name}_crags.tsx"
        save(sheet(file, dict(enumerate(map(Tile, island.crags))), crags.HEIGHT - 16), file)
        file = folder / f"{name}_props.tsx"
        save(sheet(file, props(island), solid=True, upright=True), file)
