#include "authoring/tiles/MapEditor.h"
#include "authoring/tilesets/TerrainLayouts.h"
#include "core/Files.h"
#include "engine/Property.h"
#include "formats/tiled/TiledFile.h"
#include "support/EditorHarness.h"
#include "support/TinyGame.h"
#include "tiles/TileMap.h"

#include <gmock/gmock.h>

namespace lapidary::test {

namespace {

using testing::HasSubstr;

TEST(TerrainLayouts, EachHoldsEveryTileOfItsKindOnce)
{
    // In a blob, a corner counts only between two edges.
    const auto isBlob = [](int mask) {
        return (mask & 0xAA & ~((mask << 1 | mask >> 7) & (mask >> 1 | mask << 7))) == 0;
    };
    for (const TerrainLayout& layout : terrainLayouts().first(4)) {
        std::vector<int> wanted;
        for (int mask = 0; mask < 256; ++mask) {
            if (layout.type == std::string("mixed")
                    ? isBlob(mask)
                    : (mask & (layout.type == std::string("corner") ? 0x55 : 0xAA)) == 0)
                wanted.push_back(mask);
        }
        std::vector masks = layout.masks;
        std::erase(masks, TerrainLayout::gap);
        EXPECT_THAT(masks, testing::UnorderedElementsAreArray(wanted)) << layout.name;
    }
}

class TilesetTools : public testing::Test, protected TinyGame {
protected:
    TilesetTools()
    {
        writePlainTileset(path);
        harness.emplace(path, "assets/tilesets/plain.tsx");
    }

    /// A point of a tile, in shares of its size.
    Vec2 on(int id, const Vec2& share = Vec2(0.5))
    {
        const CanvasView view = harness->settle();
        return view.camera.toView(view.map->grid(), (Vec2(id % 8, id / 8) + share) * 16.0);
    }

    Tileset saved()
    {
        harness->save();
        return Tileset(readTiled(path / "assets/tilesets/plain.tsx").root);
    }

    std::optional<EditorHarness> harness;
};

TEST_F(TilesetTools, APropertyIsPaintedAndADragFromItTakesItAway)
{
    harness->command("Paint a property");
    harness->drag({on(0), on(3)});
    harness->drag({on(1), on(2)});
    const Tileset tileset = saved();
    for (int id = 0; id < 5; ++id)
        EXPECT_EQ(tileset.flagOf(id, "solid"), id == 0 || id == 3) << id;
    EXPECT_EQ(harness->history.size(), 2);
}

TEST_F(TilesetTools, APolygonIsClickedAndAnAnimationDragged)
{
    harness->command("Collision shapes");
    for (const Vec2& corner : {Vec2(0.01, 0.99), Vec2(0.99, 0.99), Vec2(0.99, 0.01), Vec2(0.01, 0.99)})
        harness->drag({on(9, corner)});
    harness->command("Animate");
    harness->drag({on(24), on(27)});
    const Tileset tileset = saved();
    EXPECT_THAT(shapeOfObject(*tileset.tile(9)->child("objectgroup")->child("object")),
                testing::ElementsAre(Vec2(0, 16), Vec2(16, 16), Vec2(16, 0)));
    EXPECT_EQ(tileset.framesOf(24).size(), 4);
    EXPECT_EQ(tileset.framesOf(24).back().id, 27);
}

TEST_F(TilesetTools, SeveralTilesAreSetTogether)
{
    harness->drag({on(1), on(10)});
    harness->set("Probability", "0.25");
    const Tileset tileset = saved();
    for (const int id : {1, 2, 9, 10})
        EXPECT_EQ(tileset.probabilityOf(id), 0.25) << id;
    EXPECT_EQ(harness->history.size(), 1);
}

TEST_F(TilesetTools, AFillWithShiftAddsToTheTerrainInHand)
{
    harness->command("Fill a terrain");
    harness->drag({on(0)});
    const std::size_t before = saved().wangSets().at(1).tiles.size();
    harness->drag({on(4)}, {.shift = true});
    const Tileset tileset = saved();
    ASSERT_EQ(tileset.wangSets().size(), 2);
    EXPECT_EQ(tileset.wangSets()[1].tiles.size(), 2 * before);
}

TEST_F(TilesetTools, ALayoutThatDoesNotFitChangesNothing)
{
    harness->command("Fill a terrain");
    EXPECT_THAT(errorOf([&] { harness->drag({on(30)}); }), HasSubstr("does not fit"));
    harness->drag({on(4)});
    EXPECT_EQ(saved().wangSets().size(), 2);
    EXPECT_EQ(harness->history.size(), 1);
}

} // namespace

} // namespace lapidary::test
