#include "authoring/tiles/MapEditor.h"
#include "core/Files.h"
#include "engine/Property.h"
#include "support/EditorHarness.h"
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
        harness.emplace(path, "levels/map.tmx");
    }

    MapEditor& editor() { return dynamic_cast<MapEditor&>(*harness->editor); }

    void drag(const std::vector<TilePos>& cells, Pointer how = {})
    {
        std::vector<Vec2> points;
        for (const TilePos cell : cells)
            points.push_back(
                editor().camera().toView(editor().map().grid(), editor().map().grid().middleOf(cell)));
        harness->drag(points, how);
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

    std::optional<EditorHarness> harness;
};

TEST_F(MapTools, EachStrokeIsOneStep)
{
    harness->pickSwatch("Tile 1");
    drag({{0, 0}, {2, 0}, {2, 3}});
    EXPECT_EQ(rows(), "bbbaaa aabaaa aabaaa aabaaa");
    harness->pickSwatch("Tile 2");
    harness->command("Bucket");
    drag({{0, 3}});
    harness->command("Rectangle");
    drag({{5, 3}, {0, 0}, {4, 2}});
    harness->command("Line");
    drag({{3, 0}, {3, 3}, {5, 0}});
    harness->command("Eraser");
    drag({{0, 0}, {0, 1}});
    EXPECT_EQ(rows(), ".bbccc .cbaaa ccbacc ccbacc");
    EXPECT_EQ(harness->history.size(), 5);
    drag({{0, 0}});
    EXPECT_EQ(harness->history.size(), 5) << "what changes nothing is no step";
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
    harness.emplace(path, "levels/map.tmx");
    harness->command("Terrain brush");
    harness->pickSwatch("Fence");
    drag({{0, 1}, {3, 1}, {3, 3}});
    EXPECT_EQ(rows(), "aaaaaa ckkmaa aaafaa aaabaa");
    drag({{4, 0}, {5, 1}});
    EXPECT_EQ(rows(), "aaaacm ckkmab aaafaa aaabaa") << "it goes round a corner";
    drag({{1, 3}});
    EXPECT_EQ(harness->history.size(), 3) << "a click paints the nearest edge";
}

TEST_F(MapTools, SelectionsMaskMoveTurnAndPaste)
{
    harness->panels().palette.pick(1, 2);
    drag({{1, 0}});
    harness->command("Select cells");
    drag({{0, 0}, {1, 0}});
    harness->command("Turn right");
    EXPECT_EQ(rows(), "b.aaaa caaaaa aaaaaa aaaaaa");
    harness->command("Move tiles");
    drag({{0, 0}, {3, 1}});
    harness->command("Copy");
    harness->command("Paste");
    harness->command("Flip upside down");
    drag({{5, 3}});
    EXPECT_EQ(rows(), "..aaaa .aabaa aaacac aaaaab");
    harness->command("Wand");
    drag({{0, 0}});
    drag({{3, 2}}, {.button = Pointer::Button::Right});
    drag({{0, 0}});
    harness->command("Rectangle");
    drag({{3, 1}}, {.button = Pointer::Button::Right});
    drag({{0, 0}, {5, 3}});
    EXPECT_EQ(rows(), "bbaaaa baabaa aaacac aaaaab");
}

TEST_F(MapTools, OnASideViewATiltedBodySettlesFlatAndAJointIsDragged)
{
    write("prefabs/plank.json", R"({"components": {"body": {"size": [2, 0.5, 1]}}})");
    write("levels/side.tmx", plainMap(6, 4, "0,0,0,0,0,0, 0,0,0,0,0,0, 0,0,0,0,0,0, 17,17,17,17,17,17", R"(
        <properties><property name="view" value="side"/></properties>
        <objectgroup id="2" name="Things"><properties><property name="prefab" value="plank"/></properties>
         <object id="1" gid="6" x="16" y="16" width="32" height="8" rotation="20"/>
         <object id="2" name="flap" x="72" y="16"><point/><properties><property name="joint.kind" value="hinge"/></properties></object>
         <object id="3" x="88" y="32"><point/><properties><property name="joint.from" type="object" value="2"/></properties></object>
        </objectgroup>)"));
    harness.emplace(path, "levels/side.tmx");
    const auto object = [&](int id) {
        const std::vector<MapObject>& all = *editor().map().layers().at(1).objects;
        return *std::ranges::find(all, id, &MapObject::id);
    };
    harness->command("Let bodies settle");
    EXPECT_EQ(harness->history.size(), 1);
    EXPECT_EQ(object(1).node->number("rotation"), 0);
    EXPECT_NEAR(object(1).foot().y, 48, 0.3);
    EXPECT_EQ(object(2).foot(), Vec2(72, 16));

    const auto seen = [&](const Vec2& pixel) {
        return editor().camera().toView(editor().map().grid(), pixel);
    };
    harness->command("Select objects");
    harness->drag({seen({72, 16})});
    harness->drag({seen({72, 16}), seen({64, 16})});
    EXPECT_EQ(object(2).foot(), Vec2(64, 16)) << "the anchor's handle leaves the marker free";
    harness->drag({seen({64, 16}) - Vec2(0, 18), seen({48, 12})});
    EXPECT_EQ(object(2).property("joint.at"), "[-1, 0.25, 0]");
    harness->drag({seen({88, 32})});
    harness->drag({seen({64, 16}), seen({80, 12})});
    EXPECT_EQ(object(3).property("joint.at"), "[1, 0.25, 0]") << "in the axes of the plank that it holds";
}

TEST_F(MapTools, TheCollisionViewShowsWhatObjectsBlock)
{
    write(
        "levels/hut.tmx",
        plainMap(
            2, 1, "1,1",
            R"(<objectgroup id="2" name="Things"><object id="1" gid="18" x="0" y="16" width="16" height="16"/>
         <object id="2" gid="1" x="16" y="16" width="16" height="16"/></objectgroup>)"));
    harness.emplace(path, "levels/hut.tmx");
    static_cast<void>(harness->settle());
    harness->command("Collision shapes");
    EXPECT_EQ(std::ranges::count(editor().overlay().shapes, Overlay::Tone::Collision, &Overlay::Shape::tone),
              1);
}

TEST_F(MapTools, ANewSideViewHasSolidGround)
{
    for (const char* view : {"side", "flat"}) {
        MapPlan plan;
        plan.view = view;
        EXPECT_EQ(
            TileMap(makeMap(plan, path / "levels/new.tmx", path)).layers().front().properties.isOn("solid"),
            plan.view == "side");
    }
}

TEST_F(MapTools, RandomTilesFollowTheirProbabilities)
{
    harness->pickSwatch("Tile 2");
    harness->set("Probability", "0");
    harness->panels().palette.pick(1, 3);
    harness->command("Random tiles");
    harness->command("Bucket");
    drag({{0, 0}});
    EXPECT_THAT(rows(), testing::AllOf(testing::MatchesRegex("[bd ]+"), HasSubstr("b"), HasSubstr("d")));
}

TEST_F(MapTools, WhatIsPlacedIsWhatTheGameLoads)
{
    harness->command("Heights");
    harness->set("Height", "3");
    drag({{4, 1}});
    harness->command("Place a prefab");
    harness->pickSwatch("crate");
    drag({{4, 1}});
    harness->set("Most", "7");
    harness->command("Spawn point");
    drag({{1, 2}});
    harness->command("Select objects");
    drag({{1, 2}, {2, 3}});
    harness->command("Trigger region");
    drag({{0, 0}, {3, 1}});
    const std::string tileset = readFile(path / "assets/tilesets/plain.tsx", 1);
    harness->save();
    EXPECT_EQ(readFile(path / "assets/tilesets/plain.tsx", 1), tileset);

    const auto game = load();
    const Level& level = *game->findLevel("map");
    ASSERT_EQ(level.entities.size(), 2);
    EXPECT_EQ(level.start, Vec3(2.5, 1, 3.5));
    EXPECT_EQ(level.entities[0].components.at(game->components.require("trigger", ""))["size"]["x"].number(),
              3);
    EXPECT_EQ(level.entities[1].position, Vec3(4.5, 2.5, 1.5));
    EXPECT_EQ(level.entities[1].components.at(game->components.require("health", ""))["most"].integer(), 7);
}

TEST_F(MapTools, LayersGoIntoGroupsAndALockedOneRefuses)
{
    harness->command("New group");
    harness->pickRow("Ground");
    harness->command("Raise the layer");
    EXPECT_EQ(harness->panels().layers.at(1).depth, 1);
    harness->panels().layers.at(0).buttons.at(1).second();
    EXPECT_THAT(errorOf([&] { drag({{0, 0}}); }), HasSubstr("is locked"));
}

TEST_F(MapTools, AMissingImageIsAWarningUntilItIsLocated)
{
    std::filesystem::rename(path / "assets/tilesets/plain.png", folder.path() / "found.png");
    harness.emplace(path, "levels/map.tmx");
    EXPECT_THAT(splitWords(textOf(load()->warnings), "\n"), testing::ElementsAre(HasSubstr("plain.tsx:2:")));
    editor().relink(pathText(path / "assets/tilesets/plain.png"), folder.path() / "found.png");
    harness->save();
    EXPECT_THAT(load()->warnings, testing::IsEmpty());
}

TEST_F(MapTools, NothingIsLostBySettingBoundsOrByAMissingTileset)
{
    harness->set("Unbounded", "true");
    harness->command("Zoom out");
    drag({{7, 1}});
    harness->set("Unbounded", "false");
    EXPECT_EQ(rows(), "aaaaaa.. aaaaaa.a aaaaaa.. aaaaaa..");
    harness->set("Unbounded", "true");
    drag({{-1, 1}});
    EXPECT_THAT(errorOf([&] { harness->set("Unbounded", "false"); }), HasSubstr("left of or above"));

    std::filesystem::rename(path / "assets/tilesets/plain.tsx", path / "assets/tilesets/other.tsx");
    harness.emplace(path, "levels/map.tmx");
    EXPECT_THAT(errorOf([&] { return editor().adopt(path / "assets/tilesets/other.tsx", {}); }),
                HasSubstr("locate the missing tileset first"));
}

} // namespace

} // namespace lapidary::test
