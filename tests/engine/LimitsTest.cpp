#include "authoring/document/CommonFields.h"
#include "authoring/document/Forms.h"
#include "authoring/exchange/Exchange.h"
#include "authoring/voxels/Brushes.h"
#include "content/GameFolder.h"
#include "content/Reading.h"
#include "core/Files.h"
#include "engine/storage/Saved.h"
#include "formats/VoxelFiles.h"
#include "gameplay/bullets/BulletState.h"
#include "gameplay/bullets/Bullets.h"
#include "gameplay/timelines/Cues.h"
#include "sim/history/TimeMachine.h"
#include "support/EditorHarness.h"
#include "support/TinyGame.h"
#include "tiles/TilePasses.h"
#include "tiles/Tileset.h"

/// The rows of docs/reference/limits.md that the command line cannot reach. tests/limits has the others.

namespace lapidary::test {
namespace {

TEST(Limits, FaultsPastTheirLimitAreCounted)
{
    Faults faults;
    for (int line = 1; line <= 10'002; ++line)
        faults.add("a.json", line, "wrong");
    EXPECT_THAT(errorOf([&] { faults.raise(); }),
                testing::EndsWith("a.json:10000: wrong\nand 2 more faults"));
}

TEST(Limits, AFileInMemoryHasTheLimitOfOneOnTheDisk)
{
    const TemporaryFolder folder;
    const std::filesystem::path path = folder.path() / "a.json";
    UnsavedFiles held{{path, std::string(std::size_t{1} << 20, ' ')}};
    const GameFolder files(folder.path(), &held);
    EXPECT_EQ(files.read(path, 1).size(), held[path].size());
    held[path] += ' ';
    EXPECT_THAT(errorOf([&] { files.read(path, 1); }),
                testing::EndsWith("a.json: is larger than the limit of 1 MiB"));
}

TEST(Limits, AStrokePastItsLimitChangesNothing)
{
    WorkerPool workers(0);
    LevelTerrain terrain(wildlands(), {0, false}, workers);
    Voxels voxels;
    BlockPen pen(terrain, voxels);
    const Brush brush{pen, terrain.blocks(), stateOf("stone")};
    const CellRange cells{{0, 0, 0}, {255, 255, 256}};
    EXPECT_THAT(errorOf([&] { brush.box(cells, Brush::Body::Solid); }),
                testing::HasSubstr("the limit of 16777216 cells"));
    EXPECT_TRUE(voxels.sections.empty());
}

TEST(Limits, TheOldestBranchGoes)
{
    const TinyGame files;
    Session session({}, files.load());
    TimeMachine machine(*session.open.simulation);
    machine.advance({});
    const int oldest = machine.branch().id;
    for (std::size_t count = 0; count < History::maxBranches; ++count) {
        EXPECT_EQ(machine.history().branches().front().id, oldest);
        machine.advance({});
        machine.seek(machine.tick() - 1);
        machine.resume();
    }
    EXPECT_EQ(machine.history().branches().size(), History::maxBranches);
    EXPECT_NE(machine.history().branches().front().id, oldest);
}

TEST(Limits, FlashesPastTheirLimitAreLeftOut)
{
    const TinyGame files;
    makeFolder(files.path / "assets/sprites");
    std::filesystem::copy(files.path / "assets/textures/rock.png", files.path / "assets/sprites/spark.png");
    files.write("sprites.json", R"({"sprites": {"spark": {"seconds": 5}}})");
    files.write("rules/main.lua",
                "on('tick', function() for i = 1, 1000 do game.flash('spark', {0, 11, 0}) end end)");
    WorkerPool workers(0);
    Simulation simulation(files.load(), {.viewRadius = 2}, workers);
    for (int tick = 0; tick < 10; ++tick)
        simulation.step({});
    EXPECT_EQ(flashesIn(*simulation.snapshot()).size(), 8192);
}

TEST(Limits, TheSearchForCuesEndsAtItsBudgetOfTurns)
{
    const TinyGame files;
    const auto fast = [](const std::string& inner) {
        return R"({"seconds": 1, "elements": [{"name": "n", "components": {"timeline": {"file": ")" + inner +
               R"(", "speed": 10, "repeats": true}}}]})";
    };
    files.write("timelines/0.json", R"({"seconds": 1, "cues": [{"name": "beat", "at": 0.5}]})");
    for (int depth = 1; depth <= 5; ++depth)
        files.write("timelines/" + std::to_string(depth) + ".json", fast(std::to_string(depth - 1)));
    const auto game = files.load();
    const auto cuesOf = [&](const char* name) {
        return cuesBetween(*game->timelines.find(name)->timeline, 0, 1, *game).size();
    };
    EXPECT_EQ(cuesOf("3"), 1000);
    // Of 100,000. The turns of the outer timelines count too.
    EXPECT_THAT(cuesOf("5"), testing::AllOf(testing::Gt(15'000), testing::Le(22'000)));
}

TEST(Limits, TilesPastTheLimitOfAnImageAreLeftOut)
{
    TiledNode node{"tileset", {{"tilewidth", "1"}, {"tileheight", "1"}}};
    node.add({.tag = "image", .pixels = {1024, 1025}});
    const Tileset tileset(std::make_shared<const TiledNode>(node));
    EXPECT_NE(tileset.pictureOf(1'048'575).image, nullptr);
    EXPECT_EQ(tileset.pictureOf(1'048'576).image, nullptr);
}

TEST(Limits, ThePaletteShowsTheFirstTilesOfALargeTileset)
{
    const TinyGame files;
    writePng(files.path / "levels/many.png", Image(129, 128));
    files.write(
        "levels/map.tmx",
        R"(<map orientation="orthogonal" width="1" height="1" tilewidth="1" tileheight="1"><tileset firstgid="1" name="many" tilewidth="1" tileheight="1"><image source="many.png"/></tileset><layer id="1" name="a" width="1" height="1"><data encoding="csv">0</data></layer></map>)");
    EXPECT_EQ(EditorHarness(files.path, "levels/map.tmx").panels().palette.swatches.size(), 16'384);
}

TEST(Limits, AnAnimationOrALayoutOfTooManyTilesIsRefused)
{
    const TinyGame files;
    makeFolder(files.path / "assets/tilesets");
    writePng(files.path / "assets/tilesets/many.png", Image(41 * 8, 25 * 8));
    files.write("assets/tilesets/many.tsx",
                R"(<tileset name="many" tilewidth="8" tileheight="8"><image source="many.png"/></tileset>)");
    EditorHarness harness(files.path, "assets/tilesets/many.tsx");
    const CanvasView view = harness.settle();
    const std::vector all{view.camera.toView(view.map->grid(), Vec2(4)),
                          view.camera.toView(view.map->grid(), Vec2(41 * 8 - 4, 25 * 8 - 4))};
    harness.command("Animate");
    EXPECT_THAT(errorOf([&] { harness.drag(all); }), testing::HasSubstr("at most 1024 frames"));
    harness.editor->cancel();
    harness.command("Fill a terrain");
    EXPECT_THAT(errorOf([&] { harness.drag(all); }), testing::HasSubstr("at most 1024 tiles"));
    EXPECT_THAT(harness.history, testing::IsEmpty());
}

TEST(Limits, MapsOfAWorldPastTheLimitOfPicturesAreOutlines)
{
    const TinyGame files;
    writePlainTileset(files.path);
    std::string maps;
    for (int index = 0; index < 257; ++index) {
        const std::string name = 'm' + std::to_string(index) + ".tmx";
        files.write("levels/" + name, plainMap(2, 2, "1,1,1,1"));
        maps += (index > 0 ? "," : "") + (R"({"fileName": ")" + name + R"(", "x": )") +
                std::to_string(index % 17 * 32) + R"(, "y": )" + std::to_string(index / 17 * 32) + '}';
    }
    files.write("levels/all.world", R"({"maps": [)" + maps + "]}");
    EditorHarness harness(files.path, "levels/all.world");
    static_cast<void>(harness.settle());
    EXPECT_EQ(harness.editor->overlay().pictures.size(), 256);
}

TEST(Limits, AFullTerrainSetTakesNoMore)
{
    const TinyGame files;
    std::string colours;
    for (int count = 0; count < 253; ++count)
        colours += R"(<wangcolor name="a" color="#ff0000" tile="-1" probability="1"/>)";
    files.write("assets/tilesets/one.tsx",
                R"(<tileset name="one" tilewidth="16" tileheight="16"><image source="../textures/rock.png"/>)"
                R"(<wangsets><wangset name="w" type="corner" tile="-1">)" +
                    colours + "</wangset></wangsets></tileset>");
    EditorHarness harness(files.path, "assets/tilesets/one.tsx");
    harness.command("Paint terrain");
    harness.set("Add a terrain", "");
    EXPECT_THAT(errorOf([&] { harness.set("Add a terrain", ""); }),
                testing::HasSubstr("at most 254 terrains"));
    EXPECT_EQ(harness.history.size(), 1);
}

TEST(Limits, ColoursPastThoseOfAVoxFileBecomeTheNearest)
{
    const TinyGame files;
    VoxelModel row;
    row.size = {150, 1, 2};
    for (int index = 0; index < 300; ++index) {
        row.kinds.push_back(
            '#' + hashText(0x101010U + 0x300U * (index % 60) + 0x200000U * (index / 60)).substr(10));
        row.voxels.push_back({{index % 150, 0, index / 150}, static_cast<std::uint32_t>(index)});
    }
    Task task;
    static_cast<void>(applyChanges(
        importVoxels(row, suggestMapping(row, *files.load(), false), *files.load(), "row", false, task)
            .changes));
    const Import out = exportThing(*files.load(), "row", files.folder.path() / "row.vox", 2, task);
    EXPECT_THAT(out.notes, testing::Contains(testing::HasSubstr("255 colours, so 45 ")));
    const VoxelModel back = readVox(*out.changes.begin()->second, "row.vox", task).scene;
    EXPECT_EQ(back.kinds.size(), 255);
    EXPECT_EQ(back.voxels.size(), 300);
}

TEST(Limits, AWorldsNameIsCut)
{
    const TinyGame files;
    Session session({}, files.load());
    ASSERT_EQ(session.save(), "");
    const std::string start(WorldFile::maxNameBytes - 1, 'x');
    // The limit falls between the two bytes of the last letter.
    session.file.setName(start + "ü");
    session.file.saveLabels();
    EXPECT_EQ(session.file.summary().name, start);
}

TEST(Limits, ATileGoesIntoAnotherPassWhenThereAreTooMany)
{
    std::vector<LooseTile> tiles;
    for (int index = 0; index < 90; ++index)
        tiles.push_back({{index * 32, 0}, 1, (index + 1) / 100.0});
    TilePasses passes;
    const TileRect cells{{0, 0}, {199, 0}};
    PassWriter(passes, cells, {16, 16}, true).replace(cells, tiles);
    EXPECT_EQ(passes.size(), maxAutoPasses);
    std::int64_t kept = 0;
    for (const auto& pass : passes)
        kept += static_cast<std::int64_t>(pass.second.count());
    EXPECT_EQ(kept, 90);
}

TEST(Limits, TooManyThingsAreNotSetTogether)
{
    const TinyGame tiny;
    const EditorHarness harness(tiny.path, "levels/yard.json");
    const auto lastOf = [&](std::size_t count) {
        return commonFields(*harness.editor, "Things", count,
                            [](std::size_t) {
                                return Fields{headingField("Thing"), textField("Name", "a", {})};
                            })
            .back()
            .label;
    };
    EXPECT_EQ(lastOf(maxEditedTogether), "Name");
    EXPECT_THAT(lastOf(maxEditedTogether + 1), testing::HasSubstr("at most 256"));
}

} // namespace
} // namespace lapidary::test
