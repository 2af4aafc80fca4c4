#include "authoring/exchange/Exchange.h"
#include "content/MapLevel.h"
#include "core/Files.h"
#include "engine/sim/RulesFixture.h"
#include "formats/tiled/TiledFile.h"
#include "support/ArtFiles.h"
#include "support/DrawnMap.h"
#include "support/EditorHarness.h"
#include "support/ReferenceSkinning.h"
#include "tiles/AutoLayer.h"

namespace lapidary::test {

namespace {

using testing::Contains;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;

std::string tiledProperty(const std::string& name, const std::string& value, const std::string& type = "bool")
{
    return R"(<properties><property name=")" + name + R"(" type=")" + type + R"(" value=")" + value +
           R"("/></properties>)";
}

/// Maps of 8 by 3 cells are made in another game's folder, imported, and played.
class MapImports : public RulesFixture {
protected:
    MapImports() { writePlainTileset(theirs.path); }

    Lines import(const std::filesystem::path& file, const ImportOptions& options = {"theirs"})
    {
        for (const char* place : {"levels", "assets/maps"})
            std::filesystem::remove_all(path / place);
        Task task;
        const Import result = importForeign(file, path, options, task);
        static_cast<void>(applyChanges(result.changes));
        write(
            "game.json",
            R"({"format": 1, "name": "Tiny", "components": {"loot_box": {"gold": "integer", "opens": "entity"}},
            "firstLevel": ")" +
                relativeText(std::filesystem::path(result.file).replace_extension(), path / "levels") +
                "\"}");
        return result.notes;
    }

    Lines importMap(const std::string& rest)
    {
        theirs.write("levels/map.tmx", plainMap(8, 3, "", rest));
        return import(theirs.path / "levels/map.tmx");
    }

    /// A layer with a tile in column 6 of each row.
    static std::string column(const std::string& attributes, const std::string& inside = {}, int tile = 3)
    {
        const std::string row = "0,0,0,0,0,0," + std::to_string(tile) + ",0";
        return R"(<layer width="8" height="3" )" + attributes + '>' + inside + R"(<data encoding="csv">)" +
               row + ',' + row + ',' + row + "</data></layer>";
    }

    /// Where a ray eastwards along the first row ends, and on what.
    std::string firstWall()
    {
        return printed("local hit = game.ray(vec(0.5, 1.5, 0.5), vec(1, 0, 0), 20) print(hit.position.x, "
                       "hit.block)")
            .at(0);
    }

    const MapLayer& layer(std::size_t index) { return world().game->level(0).map->map()->layers()[index]; }

    static constexpr auto post = R"(x="96" y="0" width="16" height="48")";
    TinyGame theirs;
};

TEST_F(MapImports, EachUsualWayOfMarkingAWallBlocksAndIsNoted)
{
    const std::string box = std::string("<object ") + post;
    const std::string signs =
        R"(<tileset firstgid="100" name="s" tilewidth="16" tileheight="16" columns="8" tilecount="32">
        <image source="../assets/tilesets/plain.png" width="128" height="64"/>)";
    for (const std::string& marked :
         {column(R"(name="Collision")"), column(R"(name="walls")"), column(R"(class="Colliders")"),
          column("", tiledProperty("collides", "1", "int")), column("", tiledProperty("walkable", "false")),
          signs + R"(<tile id="0">)" + tiledProperty("collides", "true") + "</tile></tileset>" +
              column("", "", 100),
          R"(<objectgroup name="collisions">)" + box + "/></objectgroup>",
          "<objectgroup>" + box + R"( type="wall"/></objectgroup>)",
          R"(<group name="Collision"><objectgroup>)" + box + "/></objectgroup></group>"}) {
        EXPECT_THAT(importMap(marked), Contains(HasSubstr("`solid`"))) << marked;
        EXPECT_THAT(firstWall(), testing::StartsWith("6")) << marked;
    }
    for (const std::string& open :
         {column(R"(name="No collision")"), column(R"(name="walls")", tiledProperty("solid", "false"))}) {
        EXPECT_THAT(importMap(open), ElementsAre(HasSubstr("It has no walls"))) << open;
        EXPECT_EQ(firstWall(), "8 edge");
    }
}

TEST_F(MapImports, SignsAreHiddenRoofsCoverAndThePlayerStartsOnOpenGround)
{
    importMap(column(R"(name="collision")") + column(R"(name="Above Player")") +
              R"(<objectgroup><object name="Player" x="104" y="24"><point/></object></objectgroup>)");
    EXPECT_THAT(printed("local at = game.player().transform.position print(at.x, at.z)"),
                ElementsAre("5.5 1.5"));
    EXPECT_TRUE(layer(0).visible && !layer(1).visible && layer(2).above && !layer(0).above);
}

TEST_F(MapImports, InAPlatformerAMapIsASideViewAndItsGroundBlocks)
{
    drawMap(*this, "side", {".P.", "###"});
    theirs.write(
        "levels/map.tmx",
        plainMap(8, 3, "",
                 R"(<objectgroup name="Ground"><object y="32" width="128" height="16"/></objectgroup>)"));
    Task task;
    const Import result = importForeign(theirs.path / "levels/map.tmx", path, {"theirs"}, task);
    EXPECT_THAT(result.notes,
                ElementsAre(HasSubstr("from the side"), HasSubstr("\"Ground\" now has `solid`")));
    static_cast<void>(applyChanges(result.changes));
    EXPECT_TRUE(load()->findLevel("theirs")->map->isSideView());
}

TEST_F(MapImports, ShapesSensorsLaddersAndPlatformsAmongWallsAreNoPlainWalls)
{
    const std::string box = std::string("<object ") + post;
    for (const std::string& open :
         {box + '>' + tiledProperty("sensor", "true") + "</object>", box + R"( type="Ladder"/>)",
          box + '>' + tiledProperty("collidable", "false") + "</object>"}) {
        importMap(R"(<objectgroup name="Collisions">)" + open + "</objectgroup>");
        EXPECT_EQ(firstWall(), "8 edge") << open;
    }
    importMap(column(R"(name="EnemyCollisions")"));
    EXPECT_EQ(firstWall(), "8 edge");

    // The tile blocks its left half, and is mirrored.
    importMap(
        R"(<layer name="Walls" width="8" height="3"><data encoding="csv">0,0,2147483666,0,0,0,0,0, 0,0,3,0,0,0,0,0, 0,0,0,0,0,0,0,0</data></layer>)");
    EXPECT_THAT(printed("for z = 0.5, 1.5 do print(game.ray(vec(0.5, 1.5, z), vec(1, 0, 0), 3).point.x) end"),
                ElementsAre("2.5", "2.0"));

    importMap(tiledProperty("view", "side", "string") + column(R"(name="OneWayCollisions")") +
              R"(<objectgroup name="Collisions">)" + box + R"( type="Platform"/></objectgroup>)");
    start("");
    EXPECT_TRUE(layer(1).properties.isOn("oneWay") && layer(1).visible &&
                layer(2).objects->at(0).properties.isOn("oneWay"));
}

TEST_F(MapImports, ThePlayersSpawnPointIsToldFromOthersAndRulesReadFilesAndSizes)
{
    importMap(
        R"(<objectgroup><object id="1" type="spawn" name="Slime" x="8" y="8"/><object id="2" type="spawn" name="Player" x="40" y="24"/>
        <object id="3" x="64" width="64" height="48"><capsule/><properties><property name="solid" type="bool" value="true"/>
        <property name="to" type="file" value="map.tmx"/></properties></object></objectgroup>)");
    EXPECT_THAT(printed("local door = game.objects(3)[1] print(game.player().transform.position.x, "
                        "door.width, door.properties.to) "
                        "print(game.ray(vec(3.5, 1.5, 1.5), vec(1, 0, 0), 4).point.x, game.ray(vec(3.5, 1.5, "
                        "0.1), vec(1, 0, 0), 4).point.x > 4.8)"),
                ElementsAre(testing::MatchesRegex("2.5 64.0 .*\\.tmx"), "4.0 true"));
}

TEST_F(MapImports, OnAMapThatDrawsOnlyItsWallsThePlayerStartsBetweenThem)
{
    theirs.write("levels/map.tmx", plainMap(4, 3, "17,17,17,17, 0,17,17,17, 17,17,17,17"));
    import(theirs.path / "levels/map.tmx");
    EXPECT_THAT(printed("print(game.player().transform.position)"), ElementsAre("vec(0.5, 1, 1.5)"));
}

TEST_F(MapImports, APolylineIsAFenceAndBlocksHaveNames)
{
    importMap(
        "<group>" + tiledProperty("solid", "true") +
        R"(<objectgroup><object type="Fence" x="32" y="1"><polyline points="0,0 64,0 64,40 0,40"/></object></objectgroup></group>)");
    EXPECT_EQ(firstWall(), "5 fence") << "the U is open";
    EXPECT_THAT(printed("print((game.block{3, 0, 1}), (game.block{3, 1, 1}))"), ElementsAre("ground air"));
}

TEST_F(MapImports, PropertiesAreInheritedAsTiledShowsThem)
{
    theirs.write("game.tiled-project", R"({"folders": ["."], "propertyTypes": [
        {"name": "Tough", "type": "class", "members": [{"name": "prefab", "type": "string", "value": "crate"},
                                                       {"name": "health.most", "type": "int", "value": 20}]},
        {"name": "Life", "type": "class", "members": [{"name": "most", "type": "int", "value": 60}]}]})");
    theirs.write("levels/box.tx", R"(<template><object type="Tough">)" +
                                      tiledProperty("health.most", "40", "int") + "</object></template>");
    importMap(R"(<tileset firstgid="100" name="s" tilewidth="16" tileheight="16" columns="8" tilecount="32">
        <image source="../assets/tilesets/plain.png" width="128" height="64"/><tile id="0" type="Tough">)" +
              tiledProperty("health.most", "30", "int") + R"(</tile></tileset><group>)" +
              tiledProperty("health.most", "10", "int") + "<objectgroup>" +
              tiledProperty("prefab", "crate", "string") + R"(
        <object id="1" name="a" rotation="90"/><object id="2" name="b" type="Tough"/>
        <object id="3" name="c" gid="100" y="16" width="16" height="16"/><object id="4" name="d" template="box.tx"/>
        <object id="5" name="e" template="box.tx">)" +
              tiledProperty("health.most", "50", "int") + R"(</object>
        <object id="6" name="f"><properties><property name="health" type="class" propertytype="Life"/>
            <property name="sprite.tint" type="color" value="#ffff0033"/></properties></object></objectgroup></group>)");
    EXPECT_THAT(printed("for name in ('abcdef'):gmatch('.') do print(game.find(name).health.most) end "
                        "print(game.find('a').transform.yaw, game.find('f').sprite.tint.z)"),
                ElementsAre("10", "20", "30", "40", "50", "60", "90.0 0.2"));
}

TEST_F(MapImports, AWrongValueIsAFaultWithItsLine)
{
    for (const auto& [rest, cause] :
         {std::pair(tiledProperty("view", "tlited", "string"), "did you mean \"tilted\"?"),
          {tiledProperty("sight", "99", "int"), "must be a number from 4 to 64"},
          {column("", tiledProperty("solid", "ture", "string")), "did you mean \"true\"?"}}) {
        importMap(rest);
        EXPECT_THAT(textOf(load()->warnings), testing::AllOf(HasSubstr("theirs.tmx:"), HasSubstr(cause)));
    }
}

TEST_F(MapImports, AWorldBringsItsMapsWithTheirPlaces)
{
    for (const char* name : {"levels/home.tmx", "levels/field-2-1.tmx"})
        theirs.write(name, plainMap(8, 3, ""));
    theirs.write("levels/all.world", R"j({"maps": [{"fileName": "home.tmx", "x": -128, "y": 5}],
        "patterns": [{"regexp": "field-(\\d+)-(\\d+)\\.tmx", "multiplierX": 128, "multiplierY": 48}]})j");
    import(theirs.path / "levels/all.world");
    EXPECT_THAT(printed("for _, name in ipairs{'theirs/home', 'theirs/field-2-1'} do "
                        "local place = game.worldPlace(name) print(place.x, place.y, place.width) end"),
                ElementsAre("-128.0 5.0 128.0", "256.0 48.0 128.0"));
    theirs.write("levels/all.world", R"({"maps": [{"fileName": "home.tmx", "x": "5"}]})");
    EXPECT_THAT(errorOf([&] { return import(theirs.path / "levels/all.world"); }),
                HasSubstr("all.world:1: \"x\" must be a number"));
}

TEST_F(MapImports, AnLdtkProjectPlaysWithItsValuesEntitiesAndPlaces)
{
    const std::filesystem::path file = theirs.path / "assets/tilesets/game.ldtk";
    write("prefabs/chest.json", R"({"components": {"loot_box": {}}})");
    declare(R"("components": {"loot_box": {"gold": "integer", "opens": "entity"}})");
    theirs.write("assets/tilesets/game/Hall.ldtkl", ldtkHall());
    for (const char* levelFile : {"", "game/Hall.ldtkl"}) {
        writeFileAtomically(file, ldtkProject(levelFile));
        EXPECT_THAT(import(file), testing::AllOf(Contains(HasSubstr("are `solid`: \"Collisions:walls\"")),
                                                 testing::Not(Contains(HasSubstr("`check`")))));
        EXPECT_EQ(firstWall(), "3 walls");
        EXPECT_THAT(load()->warnings, IsEmpty());
        EXPECT_THAT(
            printed(R"(local chest, lever = game.find("Chest").loot_box, game.objects("Lever")[1].properties
            print(chest.gold, chest.opens == game.find("Lever"), lever.to.level, lever.to.at, game.objects(lever.way)[1].points[2].x)
            print(game.player().transform.position.x, game.worldPlace("theirs/Hall").y, game.tile(vec(3.5, 1, 0.5)).Lava))"),
            ElementsAre("7 true theirs/Hall Gate 3.5", "0.5 -16.0 true"));
    }
    const TileMap cave(readTiled(path / "levels/theirs/Cave.tmx").root);
    const AutoLayer walls = AutoLayer::allOf(cave).at(0);
    TilePasses passes = passesOfGroup(*walls.group().node);
    EXPECT_EQ(passes[{}].at({3, 0}) + 1,
              passes[{TilePass::firstOnGrid + TilePass::orderStep}].at({3, 0}) ^ gid::flipX)
        << "stacked tiles keep their order";
    EXPECT_EQ(std::ranges::count_if(passes, [](const auto& pass) { return pass.first.offset != TilePos(); }),
              1)
        << "an offset tile";
    EXPECT_THAT(walls.rules().groups.at(0).rules.at(0).pattern, ElementsAre(1));

    import(file, {"theirs", "", Lines{"water"}});
    EXPECT_EQ(firstWall(), "2 water");
    EXPECT_THAT(errorOf([&] {
                    return import(file, {"theirs", "", Lines{"watr"}});
                }),
                HasSubstr("Collisions:water"));
    std::filesystem::remove(theirs.path / "assets/tilesets/game/Hall.ldtkl");
    EXPECT_THAT(errorOf([&] { return import(file); }), HasSubstr("Hall.ldtkl"));
}

TEST_F(MapImports, EverySampleMapPlaysWithThePlayerInTheOpen)
{
    if (!std::filesystem::exists(samplesFolder() / "ldtk"))
        GTEST_SKIP() << "there are no samples; set LAPIDARY_SAMPLES";
    int played = 0;
    for (const char* kind : {"ldtk", "tiled/tiled-examples"}) {
        for (const auto& entry : std::filesystem::recursive_directory_iterator(samplesFolder() / kind)) {
            if (!isAmong(extensionOf(entry.path()), " .ldtk .tmx "))
                continue;
            import(entry.path());
            EXPECT_THAT(printed("local at = game.player().transform.position "
                                "print(game.ray(at + vec(0, 0.5, 0), vec(0, 1, 0), 1) == nil)"),
                        ElementsAre("true"))
                << entry.path();
            ++played;
        }
    }
    EXPECT_GT(played, 8);
}

} // namespace

} // namespace lapidary::test
