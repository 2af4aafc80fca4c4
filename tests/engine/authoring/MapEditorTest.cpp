#include "authoring/tiles/MapEditor.h"
#include "core/Files.h"
#include "engine/Property.h"
#include "support/Desk.h"
#include "support/TinyGame.h"

#include <gmock/gmock.h>

namespace lapidary::test {

namespace {

using testing::HasSubstr;

class MapTools : public testing::Test, protected TinyGame {
protected:
    MapTools()
    {
        writePlainTileset(path);
        write("levels/map.tmx", plainMap(6, 4, ""));
        desk.emplace(path, "levels/map.tmx");
    }

    MapEditor& editor() { return dynamic_cast<MapEditor&>(*desk->editor); }

    void drag(const std::vector<TilePos>& cells, Pointer how = {})
    {
        std::vector<Vec2> points;
        for (const TilePos cell : cells)
            points.push_back(
                editor().camera().toView(editor().map().grid(), editor().map().grid().middleOf(cell)));
        desk->drag(points, how);
    }

    /// A letter for each cell of the lowest layer: a dot for none, and from `a` for the tiles.
    std::string rows()
    {
        std::string text;
        editor().map().limits().forEach([&](TilePos cell) {
            const std::uint32_t tile = editor().map().layers()[0].node->cells.at(cell) & gid::number;
            text += (cell.x == 0 && cell.y > 0 ? " " : "") +
                    std::string(1, tile == 0 ? '.' : static_cast<char>('a' + tile - 1));
        });
        return text;
    }

    std::optional<Desk> desk;
};

TEST_F(MapTools, EachStrokeIsOneStep)
{
    desk->pickSwatch("Tile 1");
    drag({{0, 0}, {2, 0}, {2, 3}});
    EXPECT_EQ(rows(), "bbbaaa aabaaa aabaaa aabaaa");
    desk->pickSwatch("Tile 2");
    desk->command("Bucket");
    drag({{0, 3}});
    desk->command("Rectangle");
    drag({{5, 3}, {0, 0}, {4, 2}});
    desk->command("Line");
    drag({{3, 0}, {3, 3}, {5, 0}});
    desk->command("Eraser");
    drag({{0, 0}, {0, 1}});
    EXPECT_EQ(rows(), ".bbccc .cbaaa ccbacc ccbacc");
    EXPECT_EQ(desk->history.size(), 5);
    drag({{0, 0}});
    EXPECT_EQ(desk->history.size(), 5) << "what changes nothing is no step";
}

TEST_F(MapTools, ADragOfAnEdgeSetJoinsTheCellsThatItPasses)
{
    // A tile's number has a bit for each of north, east, south and west.
    std::string tiles;
    for (int id = 0; id < 16; ++id) {
        tiles += "<wangtile tileid=\"" + std::to_string(id) + "\" wangid=\"";
        for (int edge = 0; edge < 4; ++edge)
            tiles += std::to_string(id >> edge & 1) + (edge < 3 ? ",0," : ",0\"/>");
    }
    write("assets/tilesets/plain.tsx",
          R"(<tileset name="plain" tilewidth="16" tileheight="16" tilecount="32" columns="8">
             <image source="plain.png" width="128" height="64"/>
             <wangsets><wangset name="Fences" type="edge"><wangcolor name="Fence" color="#966633"/>)" +
              tiles + "</wangset></wangsets></tileset>");
    desk.emplace(path, "levels/map.tmx");
    desk->command("Terrain brush");
    desk->pickSwatch("Fence");
    drag({{0, 1}, {3, 1}, {3, 3}});
    EXPECT_EQ(rows(), "aaaaaa ckkmaa aaafaa aaabaa");
    drag({{4, 0}, {5, 1}});
    EXPECT_EQ(rows(), "aaaacm ckkmab aaafaa aaabaa") << "it goes round a corner";
    drag({{1, 3}});
    EXPECT_EQ(desk->history.size(), 3) << "a click paints the nearest edge";
}

TEST_F(MapTools, SelectionsMaskMoveTurnAndPaste)
{
    desk->panels().palette.pick(1, 2);
    drag({{1, 0}});
    desk->command("Select cells");
    drag({{0, 0}, {1, 0}});
    desk->command("Turn right");
    EXPECT_EQ(rows(), "b.aaaa caaaaa aaaaaa aaaaaa");
    desk->command("Move tiles");
    drag({{0, 0}, {3, 1}});
    desk->command("Copy");
    desk->command("Paste");
    desk->command("Flip upside down");
    drag({{5, 3}});
    EXPECT_EQ(rows(), "..aaaa .aabaa aaacac aaaaab");
    desk->command("Wand");
    drag({{0, 0}});
    drag({{3, 2}}, {.button = Pointer::Button::Right});
    drag({{0, 0}});
    desk->command("Rectangle");
    drag({{3, 1}}, {.button = Pointer::Button::Right});
    drag({{0, 0}, {5, 3}});
    EXPECT_EQ(rows(), "bbaaaa baabaa aaacac aaaaab");
}

TEST_F(MapTools, RandomTilesFollowTheirProbabilities)
{
    desk->pickSwatch("Tile 2");
    desk->set("Probability", "0");
    desk->panels().palette.pick(1, 3);
    desk->command("Random tiles");
    desk->command("Bucket");
    drag({{0, 0}});
    EXPECT_THAT(rows(), testing::AllOf(testing::MatchesRegex("[bd ]+"), HasSubstr("b"), HasSubstr("d")));
}

TEST_F(MapTools, WhatIsPlacedIsWhatTheGameLoads)
{
    desk->command("Heights");
    desk->set("Height", "3");
    drag({{4, 1}});
    desk->command("Place a prefab");
    desk->pickSwatch("crate");
    drag({{4, 1}});
    desk->set("Most", "7");
    desk->command("Spawn point");
    drag({{1, 2}});
    desk->command("Select objects");
    drag({{1, 2}, {2, 3}});
    desk->command("Trigger region");
    drag({{0, 0}, {3, 1}});
    const std::string tileset = readFile(path / "assets/tilesets/plain.tsx", 1);
    desk->save();
    EXPECT_EQ(readFile(path / "assets/tilesets/plain.tsx", 1), tileset);

    const auto game = load();
    const Level& level = *game->levels.find("map");
    ASSERT_EQ(level.entities.size(), 2);
    EXPECT_EQ(level.start, Vec3(2.5, 1, 3.5));
    EXPECT_EQ(level.entities[0].components.at(game->components.require("trigger", ""))["size"]["x"].number(),
              3);
    EXPECT_EQ(level.entities[1].position, Vec3(4.5, 2.5, 1.5));
    EXPECT_EQ(level.entities[1].components.at(game->components.require("health", ""))["most"].integer(), 7);
}

TEST_F(MapTools, LayersGoIntoGroupsAndALockedOneRefuses)
{
    desk->command("New group");
    desk->pickRow("Ground");
    desk->command("Raise the layer");
    EXPECT_EQ(desk->panels().layers.at(1).depth, 1);
    desk->panels().layers.at(0).buttons.at(1).second();
    EXPECT_THAT(errorOf([&] { drag({{0, 0}}); }), HasSubstr("is locked"));
}

TEST_F(MapTools, AMissingImageIsAWarningUntilItIsLocated)
{
    std::filesystem::rename(path / "assets/tilesets/plain.png", folder.path() / "found.png");
    desk.emplace(path, "levels/map.tmx");
    EXPECT_THAT(splitWords(textOf(load()->warnings), "\n"), testing::ElementsAre(HasSubstr("plain.tsx:2:")));
    editor().relink(pathText(path / "assets/tilesets/plain.png"), folder.path() / "found.png");
    desk->save();
    EXPECT_THAT(load()->warnings, testing::IsEmpty());
}

TEST_F(MapTools, NothingIsLostBySettingBoundsOrByAMissingTileset)
{
    desk->set("Unbounded", "true");
    desk->command("Zoom out");
    drag({{7, 1}});
    desk->set("Unbounded", "false");
    EXPECT_EQ(rows(), "aaaaaa.. aaaaaa.a aaaaaa.. aaaaaa..");
    desk->set("Unbounded", "true");
    drag({{-1, 1}});
    EXPECT_THAT(errorOf([&] { desk->set("Unbounded", "false"); }), HasSubstr("left of or above"));

    std::filesystem::rename(path / "assets/tilesets/plain.tsx", path / "assets/tilesets/other.tsx");
    desk.emplace(path, "levels/map.tmx");
    editor().adopt(path / "assets/tilesets/other.tsx");
    EXPECT_THAT(errorOf([&] { desk->answer(); }), HasSubstr("locate the missing tileset first"));
}

} // namespace

} // namespace lapidary::test
