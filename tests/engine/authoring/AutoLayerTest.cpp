#include "tiles/AutoLayer.h"
#include "authoring/exchange/Exchange.h"
#include "authoring/tiles/MapEditor.h"
#include "authoring/tiles/MapGuides.h"
#include "content/MapLevel.h"
#include "core/Files.h"
#include "engine/Property.h"
#include "engine/sim/RulesFixture.h"
#include "formats/ldtk/AutoRulesFile.h"
#include "formats/tiled/TiledFile.h"
#include "support/ArtFiles.h"
#include "support/EditorHarness.h"
#include "support/ReferenceSkinning.h"

#include "authoring/tiles/autolayers/AutoLayerEdits.h"
#include "gameplay/character/Character.h"
#include <gmock/gmock.h>

namespace lapidary::test {

namespace {

namespace fs = std::filesystem;

/// A rule's uid, a pixel, a tile's id and its flips.
using Placed = std::array<int, 5>;

/// The passes of a map's first auto-layer, as they are and as its rules would draw them afresh.
std::string differenceFromAFreshRun(const TileMap& map)
{
    const AutoLayer layer = AutoLayer::allOf(map).at(0);
    TilePasses fresh;
    layer.redraw(layer.source().node->cells, {}, std::array{map.limits()}, fresh, true);
    TilePasses kept = passesOfGroup(*layer.group().node);
    for (const auto& entry : fresh)
        kept.try_emplace(entry.first);
    for (const auto& [pass, cells] : kept) {
        if (cells.differsFrom(fresh[pass]))
            return "the pass " + std::to_string(pass.order) + " differs from a fresh run";
    }
    return fresh.empty() && !layer.source().node->cells.isBlank() ? "no tile was drawn" : "";
}

class AutoLayers : public RulesFixture {
protected:
    /// Compares the tiles that LDtk has stored for a level with those of our rules. Returns how many there
    /// were.
    std::size_t compare(const JsonValue& level)
    {
        const std::string name = childOf(level, "identifier")->text;
        const std::vector files = filesOfGame(path / "levels");
        const TileMap map(readTiled(*std::ranges::find(files, name + ".tmx", [](const fs::path& file) {
                              return pathText(file.filename());
                          })).root);
        std::size_t count = 0;
        for (const AutoLayer& layer : AutoLayer::allOf(map)) {
            const AutoTiler tiler(layer.rules(), layer.setup());
            const auto [theirs, noisy] = storedTiles(level, tiler);
            std::map<TilePos, std::multiset<Placed>> ours;
            std::set<TilePos> skipped = noisy;
            for (const AutoTile& tile : layer.tilesOf(map.limits())) {
                if (tile.rule->perlinActive)
                    skipped.insert(tile.cell);
                else
                    ours[tile.cell].insert({tile.rule->uid, tile.at.x, tile.at.y, tile.id,
                                            int{tile.flipX} + 2 * int{tile.flipY}});
            }
            map.limits().forEach([&, &stored = theirs](TilePos cell) {
                const std::multiset<Placed> wanted =
                    stored.contains(cell) ? stored.at(cell) : std::multiset<Placed>();
                if (skipped.contains(cell) || HasFailure())
                    return;
                EXPECT_EQ(ours[cell], wanted)
                    << name << ' ' << layer.group().node->get("name") << " at " << cell.x << ", " << cell.y;
                count += wanted.size();
            });
        }
        return count;
    }

private:
    /// By cell: those of the rules without noise, and the cells that got one from a rule with noise.
    static std::pair<std::map<TilePos, std::multiset<Placed>>, std::set<TilePos>>
    storedTiles(const JsonValue& level, const AutoTiler& tiler)
    {
        // Noise is our own, and decides which later rules get a cell.
        std::set<int> uids;
        for (const AutoRule* rule : tiler.rules()) {
            if (!rule->perlinActive)
                uids.insert(rule->uid);
        }
        std::map<TilePos, std::multiset<Placed>> tiles;
        std::set<TilePos> noisy;
        for (const JsonValue& layer : childOf(level, "layerInstances")->children) {
            const auto width = static_cast<int>(childOf(layer, "__cWid")->number);
            for (const JsonValue& tile : childOf(layer, "autoLayerTiles")->children) {
                const auto number = [&](const char* key, int index = -1) {
                    return static_cast<int>(
                        (index < 0 ? *childOf(tile, key) : childOf(tile, key)->children.at(index)).number);
                };
                const TilePos cell{number("d", 1) % width, number("d", 1) / width};
                if (uids.contains(number("d", 0)))
                    tiles[cell].insert(
                        {number("d", 0), number("px", 0), number("px", 1), number("t"), number("f")});
                else if (std::ranges::count(tiler.rules(), number("d", 0), &AutoRule::uid) > 0)
                    noisy.insert(cell);
            }
        }
        return {tiles, noisy};
    }
};

TEST_F(AutoLayers, TheRulesOfTheSamplesGiveTheTilesThatLdtkGave)
{
    if (!fs::exists(samplesFolder() / "ldtk"))
        GTEST_SKIP() << "there are no samples; set LAPIDARY_SAMPLES";
    for (const char* name : {"AutoLayers_1_basic", "AutoLayers_2_stamps", "Typical_2D_platformer_example",
                             "Test_file_for_API_showing_all_features"}) {
        const fs::path file = samplesFolder() / "ldtk" / (name + std::string(".ldtk"));
        for (const char* place : {"levels/theirs", "assets/maps"})
            fs::remove_all(path / place);
        Task task;
        static_cast<void>(applyChanges(importForeign(file, path, {"theirs"}, task).changes));
        const JsonValue project = parseJson(readFile(file, 16), name, 4'000'000);
        std::size_t count = 0;
        for (const JsonValue& level : childOf(project, "levels")->children)
            count += compare(level);
        EXPECT_GT(count, 100) << name;
        RecordProperty(name, static_cast<int>(count));
    }
}

TEST_F(AutoLayers, StrokesLeaveWhatAFreshRunWouldAndTheFileHoldsPlainTiles)
{
    checkProperty(15, 12, [&](Random& random, int size) -> std::string {
        writeAutoLayerMap(path, 40, 25, random);
        EditorHarness harness(path, "levels/auto.tmx");
        const auto point = [&] { return Vec2(random.range(100, 700), random.range(20, 580)); };
        harness.pickRow("Walls");
        for (int stroke = 0; stroke < size; ++stroke) {
            harness.command(std::array{"Stamp", "Eraser", "Rectangle"}[random.below(3)]);
            harness.panels().palette.pick(stroke % 2, stroke % 2);
            harness.drag({point(), point(), point()});
        }
        harness.save();
        return differenceFromAFreshRun(TileMap(readTiled(path / "levels/auto.tmx").root));
    });
}

TEST_F(AutoLayers, RulesFromACornerTerrainGiveEachPaintedCellTheTileOfItsCorners)
{
    Random random(4);
    writeAutoLayerMap(path, 24, 0, random);
    const fs::path file = path / "assets/tilesets/Walls_rules.json";
    AutoRules rules = *readAutoRules(readFile(file, 1), file)->rules;
    const Tileset tileset(readTiled(path / "assets/tilesets/plain.tsx").root);
    WangSet set = tileset.wangSets().at(0);
    // It meets a third terrain on this tile, which must stay out.
    set.tiles.push_back({.id = 30, .colours = {0, 2, 0, 2, 0, 3, 0, 3}});
    addTerrainRules(rules, tileset, set, 2, 1);
    write("assets/tilesets/Walls_rules.json", autoRulesJson(rules));

    const TileMap map(readTiled(path / "levels/auto.tmx").root);
    const AutoLayer layer = AutoLayer::allOf(map).at(0);
    const auto isPainted = [&](TilePos cell) {
        return !map.limits().contains(cell) || valueOfCell(map, layer.source().node->cells.at(cell)) == 1;
    };
    std::map<TilePos, int> wanted;
    map.limits().forEach([&](TilePos cell) {
        int corners = 0;
        for (int bit = 1; const TilePos way : {TilePos{1, -1}, {1, 1}, {-1, 1}, {-1, -1}}) {
            corners += isPainted(cell + way) && isPainted(cell + TilePos{way.x, 0}) &&
                               isPainted(cell + TilePos{0, way.y})
                           ? bit
                           : 0;
            bit *= 2;
        }
        if (isPainted(cell))
            wanted[{cell.x * 16, cell.y * 16}] = corners == 0 ? 15 : corners;
    });
    std::map<TilePos, int> drawn;
    for (const AutoTile& tile : layer.tilesOf(map.limits()))
        drawn[tile.at] = tile.id;
    EXPECT_GT(wanted.size(), 20);
    EXPECT_EQ(drawn, wanted);
}

TEST_F(AutoLayers, AValueThatRulesSetInPlayGetsItsTiles)
{
    Random random(2);
    writeAutoLayerMap(path, 16, 0, random);
    AutoRules rules =
        *readAutoRules(readFile(path / "assets/tilesets/Walls_rules.json", 1), "Walls_rules.json")->rules;
    rules.groups.front().rules = {
        {.uid = 2, .pattern = {0, -1, 0, 0, 1, 0, 0, 0, 0}, .tileRects = {{5}}, .outOfBounds = 0},
        {.uid = 3, .size = 1, .pattern = {1}, .tileRects = {{16}}}};
    write("assets/tilesets/Walls_rules.json", autoRulesJson(rules));
    write("game.json", R"({"format": 1, "name": "Tiny", "firstLevel": "auto"})");
    start(R"(local function at(z) return vec(4.5, 1, z + 0.5) end
        on("start", function()
            game.fillTiles("Walls values", at(0), at(9), nil)
            game.fillTiles("Walls values", at(4), at(5), "wall")
            game.startTimer("look", 0.05, { repeats = true })
        end)
        on("timer", "look", function()
            print((game.getTile("Walls 1", at(4))), (game.getTile("Walls 1", at(5))))
            game.setTile("Walls values", at(4), nil)
        end))");
    const Lines lines = run(9);
    EXPECT_EQ(lines.at(0), "plain:5 plain:16");
    EXPECT_EQ(lines.at(1), "nil plain:5");

    const std::string values = readFile(path / "assets/tilesets/Walls_values.tsx", 1);
    write("assets/tilesets/Walls_values.tsx", std::string(values).replace(values.find("water"), 5, "sand"));
    EXPECT_THAT(
        printed(
            R"(game.setTile("Walls values", {4.5, 1, 4.5}, "sand") print((game.getTile("Walls values", {4.5, 1, 4.5}))))"),
        testing::ElementsAre("Walls_values:1"))
        << "a value, though a terrain has its name";
}

TEST_F(AutoLayers, AFaultInTheRulesNamesItsFileAndLine)
{
    Random random(2);
    writeAutoLayerMap(path, 8, 1, random);
    std::string text = readFile(path / "assets/tilesets/Walls_rules.json", 1);
    text.insert(text.find('[', text.find("\"pattern\"")) + 1, "1, ");
    write("assets/tilesets/Walls_rules.json", text);
    EXPECT_THAT(errorOf([&] { return load()->findLevel("auto"); }),
                testing::ContainsRegex("Walls_rules.json:[0-9]+: .*pattern"));
}

TEST_F(AutoLayers, TheJumpArcIsTheOneThatThePlayerFlies)
{
    const std::shared_ptr game = load();
    WorkerPool pool(0);
    Simulation world(game, {.viewRadius = minViewRadius}, pool);
    for (int tick = 0; tick < 10; ++tick)
        world.step();
    const double ground = world.snapshot()->player.position.y;
    double highest = 0;
    int ticksAloft = 0;
    for (world.step(std::array{Action{actions::jump, 1}}); world.snapshot()->player.position.y > ground;
         world.step(), ++ticksAloft)
        highest = std::max(highest, world.snapshot()->player.position.y - ground);
    const std::vector arc = jumpArcOf(*game);
    EXPECT_NEAR(std::ranges::max(arc, {}, [](const Vec2& point) { return point.y; }).y, highest, 0.03);
    EXPECT_NEAR(
        static_cast<double>(std::ranges::count_if(arc, [](const Vec2& point) { return point.y > 0; })),
        ticksAloft, 1);
}

} // namespace

} // namespace lapidary::test
