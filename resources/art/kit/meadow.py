"""The defence template's tilesets. Its roads and shores are the blank template's, in the kit's colours."""

import paint
import terrain
from picture import Picture, shade
from tilesets import Tile, sides, wet_boxes

from kit import fixtures, foliage, plants
from kit.brush import blend, painted, recoloured
from kit.palette import AUTUMN, EARTH, GRASS, PETALS, ROAD, SHADOW, STONE, TEAL, WOOD
from kit.tiled import WangSet, sheet, upright_collection

COLUMNS = 8

# Maps refer to tiles by id, so these stay put. A piece of the Wang set is at its base plus the bits of its corners.
LAWNS, ROADS, WATER, VERGES, SHORES, CLIFF, BRIDGE, DECALS = 0, 8, 12, 16, 32, 48, 49, 56

# The lawn's three middle shades lie close together, so that towers and foes stand out from it.
_, DEEP, DARK, GREEN, LIGHT, _ = GRASS.split()
LAWN = " ".join((DEEP, blend(GREEN, DARK, 0.45), GREEN, blend(GREEN, LIGHT, 0.4), LIGHT))
BANK = " ".join(EARTH.split()[2:])
CLOVER = ".33.33. 3443443 .33133. ..343.. ..131.."


def adopted(picture: Picture) -> Picture:
    old = (paint.GRASS, paint.SANDSTONE, paint.SOIL, terrain.WATER, terrain.STONE, terrain.TIMBER, terrain.PETALS)
    return recoloured(picture, " ".join(old), " ".join((LAWN, ROAD, BANK, TEAL, STONE, WOOD, PETALS)))


def lawns() -> list[tuple[Picture, float]]:
    plain = [adopted(terrain.grass(n)) for n in (0, 1, 2, 3, 0, 0)]
    plain[4].stamp(CLOVER, LAWN, "", 5, 6)
    plain[5].stamp(".b. bab .b. .0.", LAWN, PETALS, 4, 3).stamp("b 0", LAWN, PETALS, 10, 10)
    return list(zip(plain, (1, 0.2, 0.04, 0.03, 0.08, 0.03)))


def ground_tiles() -> dict[int, Tile]:
    tiles = {LAWNS + n: Tile(lawn, chance, {"buildable": True}) for n, (lawn, chance) in enumerate(lawns())}
    tiles |= {ROADS: Tile(adopted(terrain.path())), ROADS + 1: Tile(adopted(terrain.path(stony=True)), 0.25)}
    tiles |= {WATER + n: Tile(adopted(terrain.water(n)), boxes=[(0, 0, 16, 16)]) for n in range(4)}
    tiles[WATER].frames = range(WATER, WATER + 4)
    for bits in range(1, 15):
        tiles[VERGES + bits] = Tile(adopted(terrain.verge(sides(bits))))
        tiles[SHORES + bits] = Tile(adopted(terrain.shore(sides(bits))), boxes=wet_boxes(sides(bits)))
    tiles[CLIFF] = Tile(adopted(terrain.cliff()))
    tiles |= {BRIDGE + n: Tile(adopted(terrain.planks(beam))) for n, beam in enumerate((None, 0, 12))}
    decals = (
        terrain.pebbles(),
        terrain.flowers(terrain.POPPY, terrain.DAISY),
        terrain.flowers(terrain.BELL, terrain.ROSE),
        terrain.lily_pad(),
        terrain.lily_pad(blooming=True),
    )
    return tiles | {DECALS + n: Tile(adopted(decal)) for n, decal in enumerate(decals)}


def wang_set() -> WangSet:
    pieces = [(LAWNS + n, 1, 15) for n in range(len(lawns()))] + [(ROADS, 2, 15), (ROADS + 1, 2, 15), (WATER, 3, 15)]
    pieces += [(base + bits, index, bits) for base, index in ((VERGES, 2), (SHORES, 3)) for bits in range(1, 15)]
    terrains = (("Grass", shade(GRASS, 3), LAWNS), ("Road", shade(ROAD, 2), ROADS), ("Water", shade(TEAL, 2), WATER))
    ids = {number: [n for on in sides(bits) for n in (0, index if on else 1)] for number, index, bits in pieces}
    return WangSet("Ground", "corner", terrains, ids)


def prop(picture: Picture, footprint: int) -> Tile:
    """A prop on a soft shadow, with an ellipse of the footprint's width to collide with."""
    width, height = picture.width, picture.height
    reach = min(width / 2, footprint * 0.85)

    def shadow(x: int, y: int) -> str:
        return SHADOW if ((x + 0.5 - width / 2) / reach) ** 2 + ((y + 0.5 - height + 1.5) / 3.5) ** 2 < 1 else ""

    box = ((width - footprint) // 2, height - 6, footprint, 8)
    return Tile(painted(shadow, width, height + 2).paste(picture), boxes=[box], elliptic=True)


def prop_tiles() -> dict[str, Tile]:
    return {
        "tree": prop(foliage.tree(GRASS), 14),
        "autumn_tree": prop(foliage.tree(AUTUMN), 14),
        "pine": prop(foliage.pine(), 14),
        "bush": prop(foliage.bush(), 14),
        "berry_bush": prop(foliage.bush(berries=True), 14),
        "rock": prop(foliage.rock(), 14),
        "boulder": prop(foliage.boulder(), 22),
        "toadstools": Tile(plants.toadstools()),
        "sign": prop(fixtures.sign(), 6),
        "lamp": prop(fixtures.lamp_post(), 6),
    }


def files() -> dict[str, bytes]:
    ground = sheet("meadow", COLUMNS, ground_tiles(), wang_set(), properties={"side": CLIFF})
    return ground | upright_collection("props", prop_tiles())
