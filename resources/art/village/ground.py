"""Lay out the ground tileset and its Wang sets."""

from itertools import product

import terrain
from picture import shade
from terrain import Sides
from tilesets import Tile, fence_boxes, sides, wet_boxes

from kit.palette import ROAD, WOOD
from kit.tiled import ClassTile, WangSet, sheet
from village import crops, land
from village.palette import COBBLE, FALLOW, LAWN, POND, SOIL, THICKET

COLUMNS = 16

# Maps refer to tiles by id, so these stay put. A piece of a Wang set is at its base plus the bits of its sides.
LAWNS, PATHS, STILL, RIPPLES = 0, 8, 11, 12
VERGES, SHORES, HEADLANDS, TILLED, THICKETS, COBBLES, FENCES = 16, 32, 48, 64, 80, 96, 112
FIELD = HEADLANDS + 15
CROPS, DECALS, PLANKS = 128, 132, 141
# The tiles in which a path meets water.
LANDINGS = 144

GRASS, PATH, WATER = 1, 2, 3
CHANCES = (1, 1, 1, 0.25, 0.1, 0.08, 0.06, 0.05)

# The terrain at each corner, clockwise from the top right.
Corners = tuple[int, ...]


def where(corners: Corners, kind: int) -> Sides:
    return sides(sum(1 << n for n, corner in enumerate(corners) if corner == kind))


def terrains() -> dict[int, Corners]:
    """Every mix of the three terrains."""
    ids: dict[int, Corners] = {LAWNS + n: (GRASS,) * 4 for n in range(len(CHANCES))}
    ids |= {PATHS + n: (PATH,) * 4 for n in range(3)} | {STILL: (WATER,) * 4, RIPPLES: (WATER,) * 4}
    for base, kind in ((VERGES, PATH), (SHORES, WATER)):
        ids |= {base + bits: tuple(kind if on else GRASS for on in sides(bits)) for bits in range(1, 15)}
    mixed = (corners for corners in product((GRASS, PATH, WATER), repeat=4) if PATH in corners and WATER in corners)
    return ids | dict(enumerate(mixed, LANDINGS))


def terrain_tiles() -> dict[int, Tile]:
    tiles = {LAWNS + n: Tile(land.grass(n), chance) for n, chance in enumerate(CHANCES)}
    tiles |= {PATHS + n: Tile(land.path(n), chance) for n, chance in enumerate((1, 1, 0.25))}
    tiles[STILL] = Tile(land.water(), properties={"solid": True})
    tiles |= {RIPPLES + n: Tile(land.water(n), properties={"solid": True}) for n in range(4)}
    tiles[RIPPLES].frames = range(RIPPLES, RIPPLES + 4)
    for number, corners in terrains().items():
        if number not in tiles:
            dry, wet = land.worn(where(corners, PATH), land.path(), ROAD), where(corners, WATER)
            tiles[number] = Tile(land.flooded(dry, wet), boxes=wet_boxes(wet)) if any(wet) else Tile(dry)
    return tiles


def farm_tiles() -> dict[int, Tile]:
    tiles = {HEADLANDS + bits: Tile(land.worn(sides(bits), land.fallow(), FALLOW, 0.3)) for bits in range(1, 15)}
    tiles[FIELD] = ClassTile(land.fallow(), properties={"tillable": True}, kind="field")
    tiles |= {TILLED + bits: ClassTile(crops.soil(sides(bits)), kind="soil") for bits in range(16)}
    return tiles | {CROPS + n: ClassTile(crop, kind=name) for n, (name, crop) in enumerate(crops.stages().items())}


def scenery_tiles() -> dict[int, Tile]:
    tiles = {}
    for bits in range(1, 16):
        tiles[THICKETS + bits] = Tile(land.thicket(sides(bits)))
        tiles[COBBLES + bits] = Tile(land.cobbles(sides(bits)))
        fence = land.adopted(terrain.fence(sides(bits)))
        tiles[FENCES + bits] = Tile(fence, properties={"upright": True}, boxes=fence_boxes(sides(bits)))
    decals = (
        terrain.pebbles(),
        terrain.flowers(terrain.POPPY, terrain.DAISY),
        terrain.flowers(terrain.BELL, terrain.ROSE),
        terrain.flowers(terrain.DAISY, terrain.DAISY),
        terrain.flowers(terrain.ROSE, terrain.DAISY),
        terrain.lily_pad(),
        terrain.lily_pad(blooming=True),
    )
    tiles |= {DECALS + n: Tile(land.adopted(decal)) for n, decal in enumerate(decals)}
    return tiles | {PLANKS + n: Tile(land.adopted(terrain.planks(beam))) for n, beam in enumerate((None, 0, 12))}


def overlay(name: str, kind: str, colour: str, base: int, first: int = 1) -> WangSet:
    """A set of one terrain, with nothing round it."""
    places = {bits: [(on, 0) if kind == "edge" else (0, on) for on in sides(bits)] for bits in range(first, 16)}
    ids = {base + bits: [n for pair in pairs for n in pair] for bits, pairs in places.items()}
    return WangSet(name, kind, ((name, colour, base + 15),), ids)


def files() -> dict[str, bytes]:
    kinds = (("grass", shade(LAWN, 2), LAWNS), ("path", shade(ROAD, 2), PATHS), ("water", shade(POND, 2), STILL))
    ids = {number: [n for corner in corners for n in (0, corner)] for number, corners in terrains().items()}
    return sheet(
        "ground",
        COLUMNS,
        terrain_tiles() | farm_tiles() | scenery_tiles(),
        WangSet("ground", "corner", kinds, ids),
        overlay("soil", "edge", shade(SOIL, 3), TILLED, first=0),
        overlay("thicket", "corner", shade(THICKET, 1), THICKETS),
        overlay("cobbles", "corner", shade(COBBLE, 2), COBBLES),
        overlay("fence", "edge", shade(WOOD, 3), FENCES),
    )
