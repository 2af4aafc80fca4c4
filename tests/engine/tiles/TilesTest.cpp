#include "engine/Property.h"
#include "formats/tiled/TiledFile.h"
#include "support/EditorHarness.h"
#include "support/TinyGame.h"
#include "tiles/TerrainBrush.h"

#include <gmock/gmock.h>

namespace lapidary::test {

namespace {

MapGrid randomGrid(Random& random)
{
    TiledNode map{"map",
                  {{"orientation", MapGrid::orientationNames[random.below(4)]},
                   {"staggeraxis", random.chance(0.5F) ? "x" : "y"},
                   {"staggerindex", random.chance(0.5F) ? "odd" : "even"}}};
    for (const char* name : {"tilewidth", "tileheight", "height"})
        map.setNumber(name, 2 * random.between(8, 32));
    map.setNumber("hexsidelength", 2 * random.between(2, 6));
    return MapGrid(map);
}

TEST(CellGrid, AgreesWithAPlainMapAndLeavesItsCopiesAlone)
{
    checkProperty(30, 300, [](Random& random, int size) -> std::string {
        CellGrid grid;
        std::map<TilePos, std::uint32_t> plain;
        for (int step = 0; step < size; ++step) {
            const CellGrid before = grid;
            const TilePos pos{random.between(-300, 300), random.between(-40, 40)};
            const std::uint32_t old = std::exchange(plain[pos], random.below(3));
            CellGrid::Writer(grid).set(pos, plain[pos]);
            TileRect changed;
            grid.forEachChange(before, [&](const TileRect& cells) { changed = changed.united(cells); });
            if (before.at(pos) != old || changed != (old == plain[pos] ? TileRect() : TileRect{pos, pos}))
                return "a copy has changed, or the difference is wrong";
        }
        std::erase_if(plain, [](const auto& cell) { return cell.second == 0; });
        std::map<TilePos, std::uint32_t> found;
        grid.forEach([&](TilePos pos, std::uint32_t value) { found[pos] = value; });
        return found == plain && grid.count() == std::ssize(plain) ? "" : "the cells differ";
    });
}

TEST(MapGrid, EachPixelLiesInTheOutlineOfItsCellInEveryOrientation)
{
    checkProperty(200, 40, [](Random& random, int size) -> std::string {
        const MapGrid grid = randomGrid(random);
        for (int step = 0; step < size; ++step) {
            const Vec2 pixel(random.range(-900, 900) + 0.0137, random.range(-900, 900) + 0.0071);
            const TilePos cell = grid.cellAt(pixel);
            if (!isInside(pixel, grid.outlineOf(cell)) || !grid.cellsIn({pixel, pixel + 1.0}).contains(cell))
                return "a pixel is outside its cell";
            if (glm::distance(grid.pixelAt(grid.groundAt(pixel)), pixel) > 1e-6)
                return "the ground does not lead back";
            if (!std::ranges::all_of(grid.neighboursOf(cell), [&](TilePos other) {
                    return other != cell && std::ranges::count(grid.neighboursOf(other), cell) == 1;
                }))
                return "a neighbour does not have the cell as its own";
        }
        return {};
    });
}

class PlainTiles : public testing::Test, protected TinyGame {
protected:
    PlainTiles()
    {
        writePlainTileset(path);
        write("levels/map.tmx", plainMap(12, 12, ""));
    }
    [[nodiscard]] TileMap map() const { return TileMap(readTiled(path / "levels/map.tmx").root); }
};

TEST_F(PlainTiles, TurningATileTurnsItsPictureWhateverItsFlips)
{
    const TileMap tiles = map();
    for (std::uint32_t flags = 0; flags < 8; ++flags) {
        const std::uint32_t cell = 1 | flags << 29;
        std::array expected = tiles.cornersOf(tiles.tileOf(cell), {});
        rotateAbout(expected, Vec2(8), 90);
        EXPECT_EQ(tiles.cornersOf(tiles.tileOf(gid::turned(cell)), {}), expected) << flags;
    }
    // The diagonal comes first, and then the sideways flip.
    EXPECT_EQ(tiles.cornersOf(tiles.tileOf(1 | gid::diagonal | gid::flipX), {})[0], Vec2(16, 0));
}

TEST_F(PlainTiles, TheTerrainBrushGivesTheSameTilesInAnyOrder)
{
    const TileMap tiles = map();
    const TerrainBrush brush(tiles.grid(), tiles.tilesets()[0].tileset->wangSets()[0], 1, tiles.limits());
    checkProperty(40, 60, [&](Random& random, int size) -> std::string {
        CellGrid cells = tiles.layers()[0].node->cells;
        std::map<TilePos, int> corners;
        for (int step = 0; step < size; ++step) {
            const TilePos corner{random.below(13), random.below(13)};
            const int sand = corners[corner] = random.below(2);
            const Vec2 pixel =
                Vec2(corner.x, corner.y) * 16.0 + Vec2(random.range(-7, 7), random.range(-7, 7));
            brush.paint(cells, std::array{brush.pointAt(pixel)}, static_cast<std::uint8_t>(1 + sand));
        }
        bool right = true;
        tiles.limits().forEach([&](TilePos cell) {
            const int id = corners[cell + TilePos{1, 0}] + 2 * corners[cell + TilePos{1, 1}] +
                           4 * corners[cell + TilePos{0, 1}] + 8 * corners[cell];
            right = right && cells.at(cell) == 1U + id;
        });
        return right ? "" : "a tile does not follow from its corners";
    });
}

} // namespace

} // namespace lapidary::test
