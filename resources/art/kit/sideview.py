"""Lay out the platformer's tileset. Maps refer to tiles by id, so the ids stay put."""

from picture import Picture
from tilesets import Tile

from kit import cliffs, fixtures, foliage, materials, plants
from kit.brush import cropped, upside_down
from kit.palette import AUTUMN, GRASS
from kit.tiled import SlopeTile, WangSet, sheet

COLUMNS = 16
INNER_CORNERS, BURIED, SLOPES, BUILT, PLANTS = 4, 52, 64, 96, 112
BIG_TREE, AUTUMN_TREE, PINE, LAMP, HEDGE, FRONDS, HANGING_FRONDS = 128, 132, 168, 186, 136, 141, 173

# The heights of each slope's left and right ends, in pixels down from its top.
SLOPE_ENDS = ((16, 0), (0, 16), (16, 8), (8, 0), (0, 8), (8, 16))


def solid(picture: Picture, probability: float = 1) -> Tile:
    return Tile(picture, probability, {"solid": True})


def blob_masks() -> dict[int, int]:
    """The 47 blob tiles by id: four rows and columns without inner corners, and the others to their right."""

    def filled(edges: int) -> int:
        return edges | sum(1 << bit for bit in (1, 3, 5, 7) if edges >> bit - 1 & edges >> (bit + 1) % 8 & 1)

    north, east, south, west = 1, 4, 16, 64
    masks = {
        row * COLUMNS + column: filled(upright | level)
        for row, upright in enumerate((south, north | south, north, 0))
        for column, level in enumerate((east, east | west, west, 0))
    }
    others = [mask for mask in range(256) if mask | filled(mask & 85) == filled(mask & 85) != mask]
    return masks | {INNER_CORNERS + n // 12 * COLUMNS + n % 12: mask for n, mask in enumerate(others)}


def ground_tiles() -> dict[int, Tile]:
    tiles = {number: solid(cliffs.blob(mask)) for number, mask in blob_masks().items()}
    tiles |= {BURIED + n: solid(cliffs.buried(n), chance) for n, chance in enumerate((0.06, 0.06, 0.02, 0.01))}
    for n, (left, right) in enumerate(SLOPE_ENDS):
        polygon = list(dict.fromkeys(((0, left), (16, right), (16, 16), (0, 16))))
        tiles[SLOPES + n] = SlopeTile(cliffs.slope(left, right), polygon=polygon)
        tiles[SLOPES + COLUMNS + n] = solid(cliffs.slope(left - 16, right - 16))
    return tiles


def built_tiles() -> list[Tile]:
    def one_way(picture: Picture, **properties: bool) -> Tile:
        return Tile(picture, properties={"oneWay": True, **properties}, boxes=[(0, 0, 16, 4)])

    return [
        *map(solid, (materials.carved_block(), materials.bricks(), materials.mossy_bricks())),
        Tile(materials.ice(), properties={"solid": True, "slippery": True}),
        *(one_way(fixtures.plank(end)) for end in ("left", "", "right")),
        Tile(materials.ladder(), properties={"climbable": True}),
        one_way(materials.ladder().paste(fixtures.plank()), climbable=True),
        Tile(fixtures.spring(), properties={"bouncy": 29}, boxes=[(0, 8, 16, 8)]),
        Tile(fixtures.mushroom(), properties={"bouncy": 29}, boxes=[(0, 8, 16, 8)]),
        Tile(fixtures.spikes(), properties={"hurts": True}),
        Tile(cliffs.back_wall()),
        Tile(cliffs.back_wall(stony=True)),
    ]


def decoration() -> dict[int, Picture]:
    row = (
        *map(plants.tuft, range(3)),
        *map(plants.flowers, range(3)),
        plants.toadstools(),
        Picture().paste(foliage.bush(berries=True), 0, 2),
        foliage.rock(margin=0),
        fixtures.sign(),
        fixtures.fence(False, True),
        fixtures.fence(True, True),
        fixtures.fence(True, False),
        plants.vine(),
        plants.vine(end=True),
    )
    large = {
        BIG_TREE: foliage.big_tree(GRASS),
        AUTUMN_TREE: foliage.big_tree(AUTUMN),
        PINE: foliage.pine(),
        LAMP: fixtures.lamp_post(),
        HEDGE: foliage.hedge(),
        FRONDS: plants.fronds(),
        HANGING_FRONDS: upside_down(plants.fronds()),
    }
    return dict(enumerate(row, PLANTS)) | {
        first + y * COLUMNS + x: cropped(picture, 16 * x, 16 * y)
        for first, picture in large.items()
        for y in range(picture.height // 16)
        for x in range(picture.width // 16)
    }


def files() -> dict[str, bytes]:
    tiles = ground_tiles() | dict(enumerate(built_tiles(), BUILT))
    tiles |= {number: Tile(picture) for number, picture in decoration().items()}
    masks = blob_masks() | {BURIED + n: cliffs.SURROUNDED for n in range(len(cliffs.BURIED))}
    wang_ids = {number: [mask >> bit & 1 for bit in range(8)] for number, mask in masks.items() if mask}
    return sheet("side", COLUMNS, tiles, WangSet("Ground", "mixed", [("Earth", "aa6e48", 1)], wang_ids))
