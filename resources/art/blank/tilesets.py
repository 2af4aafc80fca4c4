"""Write the tilesets for Tiled. Standard library only; run as `python3 tilesets.py` from any directory."""

from dataclasses import dataclass, field
from pathlib import Path
from xml.etree.ElementTree import Element, SubElement, indent, tostring

import scenery
import terrain
from paint import SIZE
from picture import Picture
from terrain import Sides

COLUMNS = 8

# Maps refer to tiles by id, so these stay put. A piece of a Wang set is at its base plus the bits of its sides.
GRASS, PATH, WATER_FRAMES = 0, 4, 8
VERGES, SHORES, FENCES = 15, 31, 47
PAVING, STEPS, MASONRY, CLIFF, PLANKS, DECALS = 64, 65, 66, 67, 68, 72

Box = tuple[int, int, int, int]


@dataclass
class Tile:
    picture: Picture
    probability: float = 1
    properties: dict[str, int] = field(default_factory=dict)
    boxes: list[Box] = field(default_factory=list)
    elliptic: bool = False
    frames: range = range(0)


def sides(bits: int) -> Sides:
    return bits & 1, bits >> 1 & 1, bits >> 2 & 1, bits >> 3 & 1


def wet_boxes(corners: Sides) -> list[Box]:
    north_east, south_east, south_west, north_west = corners
    rows = ((0, north_west, north_east), (8, south_west, south_east))
    if rows[0][1:] == rows[1][1:]:
        return [(0 if north_west else 8, 0, 8 * (north_west + north_east), SIZE)]
    return [(0 if west else 8, top, 8 * (west + east), 8) for top, west, east in rows if west or east]


def fence_boxes(edges: Sides) -> list[Box]:
    north, east, _, west = edges
    left, right = 0 if west else 5, SIZE if east else 11
    return [(left, 12, right - left, 4)] + [(6, 0, 4, 12)] * north


def ground_tiles() -> dict[int, Tile]:
    tiles = {GRASS + n: Tile(terrain.grass(n), chance) for n, chance in enumerate((1, 0.15, 0.04, 0.03))}
    tiles |= {PATH: Tile(terrain.path()), PATH + 1: Tile(terrain.path(stony=True), 0.25)}
    tiles |= {WATER_FRAMES + n: Tile(terrain.water(n), boxes=[(0, 0, SIZE, SIZE)]) for n in range(4)}
    tiles[WATER_FRAMES].frames = range(WATER_FRAMES, WATER_FRAMES + 4)
    for bits in range(1, 15):
        tiles[VERGES + bits] = Tile(terrain.verge(sides(bits)))
        tiles[SHORES + bits] = Tile(terrain.shore(sides(bits)), boxes=wet_boxes(sides(bits)))
    for bits in range(1, 16):
        edges = sides(bits)
        tiles[FENCES + bits] = Tile(terrain.fence(edges), properties={"upright": True}, boxes=fence_boxes(edges))
    tiles[PAVING] = Tile(terrain.paving(), properties={"side": MASONRY})
    tiles[STEPS] = Tile(terrain.steps(), properties={"side": MASONRY})
    tiles[MASONRY] = Tile(terrain.masonry())
    tiles[CLIFF] = Tile(terrain.cliff())
    tiles |= {PLANKS + n: Tile(terrain.planks(beam)) for n, beam in enumerate((None, 0, 12))}
    decals = (
        terrain.pebbles(),
        terrain.flowers(terrain.POPPY, terrain.DAISY),
        terrain.flowers(terrain.BELL, terrain.ROSE),
        terrain.lily_pad(),
        terrain.lily_pad(blooming=True),
        terrain.seedbed(terrain.CABBAGE),
        terrain.seedbed(terrain.CARROT),
    )
    return tiles | {DECALS + n: Tile(decal) for n, decal in enumerate(decals)}


def prop_tiles() -> dict[str, Tile]:
    return {
        "tree": Tile(scenery.tree(), boxes=[(9, 38, 14, 10)], elliptic=True),
        "pine": Tile(scenery.pine(), boxes=[(9, 38, 14, 10)], elliptic=True),
        "bush": Tile(scenery.bush(), boxes=[(1, 8, 14, 8)], elliptic=True),
        "rock": Tile(scenery.rock(), boxes=[(1, 8, 14, 8)], elliptic=True),
        "signpost": Tile(scenery.signpost(), boxes=[(4, 12, 6, 4)]),
        "lantern": Tile(scenery.lantern(), boxes=[(5, 27, 6, 5)]),
        "well": Tile(scenery.well(), boxes=[(3, 18, 26, 14)], elliptic=True),
        "cottage": Tile(scenery.cottage(), boxes=[(4, 36, 56, 28)]),
    }


def add(parent: Element, tag: str, **attributes: object) -> Element:
    return SubElement(parent, tag, {name: str(value) for name, value in attributes.items()})


def add_properties(parent: Element, properties: dict[str, int]) -> None:
    if properties:
        group = add(parent, "properties")
        for name, value in properties.items():
            add(group, "property", name=name, type=type(value).__name__, value=str(value).lower())


def add_tile(root: Element, number: int, tile: Tile, source: str = "") -> None:
    element = add(root, "tile", id=number)
    if tile.probability != 1:
        element.set("probability", str(tile.probability))
    add_properties(element, tile.properties)
    if source:
        add(element, "image", width=tile.picture.width, height=tile.picture.height, source=source)
    if tile.boxes:
        group = add(element, "objectgroup", draworder="index", id=2)
        for index, (x, y, width, height) in enumerate(tile.boxes, 1):
            shape = add(group, "object", id=index, x=x, y=y, width=width, height=height)
            if tile.elliptic:
                add(shape, "ellipse")
    if tile.frames:
        animation = add(element, "animation")
        for frame in tile.frames:
            add(animation, "frame", tileid=frame, duration=280)
    if len(element) == 0 and tile.probability == 1:
        root.remove(element)


def add_wang_sets(root: Element) -> None:
    sets = add(root, "wangsets")
    ground = add(sets, "wangset", name="Ground", type="corner", tile=-1)
    colours = (("Grass", "#62a442", GRASS), ("Path", "#dfc48d", PATH), ("Water", "#1fa0aa", WATER_FRAMES))
    for name, colour, icon in colours:
        add(ground, "wangcolor", name=name, color=colour, tile=icon, probability=1)
    pieces = [(GRASS + n, 1, 15) for n in range(4)] + [(PATH, 2, 15), (PATH + 1, 2, 15), (WATER_FRAMES, 3, 15)]
    pieces += [(base + bits, index, bits) for base, index in ((VERGES, 2), (SHORES, 3)) for bits in range(1, 15)]
    for number, index, bits in pieces:
        add(ground, "wangtile", tileid=number, wangid=",".join(f"0,{index if on else 1}" for on in sides(bits)))
    fence = add(sets, "wangset", name="Fence", type="edge", tile=-1)
    add(fence, "wangcolor", name="Fence", color="#96622c", tile=FENCES + 10, probability=1)
    for bits in range(1, 16):
        add(fence, "wangtile", tileid=FENCES + bits, wangid=",".join(f"{on},0" for on in sides(bits)))


def tileset(name: str, size: int, count: int, columns: int) -> Element:
    sizes = {"tilewidth": size, "tileheight": size, "tilecount": count, "columns": columns}
    return Element("tileset", {"version": "1.8", "name": name} | {key: str(value) for key, value in sizes.items()})


def save(root: Element, file: Path) -> None:
    indent(root, " ")
    file.write_text(f'<?xml version="1.0" encoding="UTF-8"?>\n{tostring(root, "unicode")}\n', "utf-8")


def write_ground(folder: Path) -> None:
    tiles = ground_tiles()
    rows = max(tiles) // COLUMNS + 1
    sheet = Picture(COLUMNS * SIZE, rows * SIZE)
    root = tileset("ground", SIZE, COLUMNS * rows, COLUMNS)
    add_properties(root, {"side": CLIFF})
    add(root, "image", source="ground.png", width=sheet.width, height=sheet.height)
    for number in sorted(tiles):
        sheet.paste(tiles[number].picture, number % COLUMNS * SIZE, number // COLUMNS * SIZE)
        add_tile(root, number, tiles[number])
    add_wang_sets(root)
    (folder / "ground.png").write_bytes(sheet.png())
    save(root, folder / "ground.tsx")


def write_props(folder: Path) -> None:
    tiles = prop_tiles()
    root = tileset("props", max(tile.picture.height for tile in tiles.values()), len(tiles), 0)
    add(root, "grid", orientation="orthogonal", width=1, height=1)
    add_properties(root, {"upright": True})
    for number, (name, tile) in enumerate(tiles.items()):
        (folder / "props" / f"{name}.png").write_bytes(tile.picture.png())
        add_tile(root, number, tile, f"props/{name}.png")
    save(root, folder / "props.tsx")


def main() -> None:
    folder = Path(__file__).resolve().parents[2] / "games/blank/assets/tilesets"
    (folder / "props").mkdir(parents=True, exist_ok=True)
    write_ground(folder)
    write_props(folder)


if __name__ == "__main__":
    main()
