#include "content/MapLevel.h"
#include "core/Files.h"
#include "engine/sim/ScriptedFixture.h"
#include "support/EditorHarness.h"
#include "tiles/TerrainBrush.h"

namespace lapidary::test {
namespace {

using testing::HasSubstr;

constexpr int mapSide = 20;

class TileEdits : public ScriptedFixture {
protected:
    TileEdits()
    {
        std::filesystem::remove(path / "levels/yard.json");
        writePlainTileset(path);
        writeMap(std::vector<std::string>(std::size_t{mapSide} * mapSide, "1"));
        declare(R"("actions": {"set": {}})");
        write("rules/a.lua", "on('action', 'set', function(e) game.fillTiles('Ground', e.value.from, "
                             "e.value.to, e.value.tile) end)");
    }

    void writeMap(const std::vector<std::string>& cells) const
    {
        write("levels/yard.tmx", plainMap(mapSide, mapSide, joined(cells, ",")));
    }

    static TileRect anyCells(Random& random)
    {
        const TilePos low{random.below(mapSide), random.below(mapSide)};
        return TileRect::between(low, {std::min(mapSide - 1, low.x + random.below(3)),
                                       std::min(mapSide - 1, low.y + random.below(3))});
    }

    static Action setting(const TileRect& cells, Value tile)
    {
        return {.kind = actions::named,
                .x = 1,
                .name = "set",
                .value = Value::Record{{"from", Value::List{cells.low.x, 0, cells.low.y}},
                                       {"tile", std::move(tile)},
                                       {"to", Value::List{cells.high.x, 0, cells.high.y}}}};
    }

    static const TileMap& mapOf(Simulation& one) { return *one.world().terrain.source()->map()->map(); }
};

TEST_F(TileEdits, CollisionIsThatOfAMapWhichWasMadeSo)
{
    checkProperty(10, 40, [&, game = load()](Random& random, int edits) -> std::string {
        Simulation edited(game, {.viewRadius = 2}, workers);
        std::vector<std::string> cells(std::size_t{mapSide} * mapSide, "1");
        for (int edit = 0; edit <= edits; ++edit) {
            const TileRect some = anyCells(random);
            const int id = std::array{-1, 0, 16, 17, 20, 21}[random.below(6)];
            edited.step(std::vector{setting(some, id < 0 ? Value() : "plain:" + std::to_string(id))});
            some.forEach([&](TilePos cell) { cells[cell.y * mapSide + cell.x] = std::to_string(id + 1); });
        }
        writeMap(cells);
        Simulation made(load(), {.viewRadius = 2}, workers);
        made.step();
        std::string differs;
        CellRange{{-1, 0, -1}, {mapSide, 5, mapSide}}.forEach([&](BlockPos pos) {
            const auto at = [pos](Simulation& one) {
                return one.world().blocks().describe(one.world().terrain.block(pos));
            };
            if (at(edited) != at(made))
                differs = at(edited) + " is not " + at(made);
        });
        return differs;
    });
}

TEST_F(TileEdits, ATerrainJoinsAsTheBrushJoinsIt)
{
    checkProperty(10, 30, [&, game = load()](Random& random, int edits) -> std::string {
        Simulation edited(game, {.viewRadius = 2}, workers);
        const TileMap& map = *game->level(0).map->map();
        const WangSet& set = map.tilesets().front().tileset->wangSets().front();
        const TerrainBrush brush(map.grid(), set, 1, map.limits());
        CellGrid painted = map.layers().front().node->cells;
        for (int edit = 0; edit < edits; ++edit) {
            const TileRect some = anyCells(random);
            const int colour = random.below(2);
            edited.step(std::vector{setting(some, set.colours[colour]->get("name"))});
            some.forEach([&](TilePos cell) { brush.paint(painted, brush.pointsOf(cell), colour + 1); });
        }
        int differing = 0;
        map.limits().forEach([&](TilePos cell) {
            differing += painted.at(cell) == mapOf(edited).layers().front().node->cells.at(cell) ? 0 : 1;
        });
        return differing == 0 ? "" : std::to_string(differing) + " cells differ";
    });
}

TEST_F(TileEdits, WalkersRaysAndPathsMeetThemAtOnceAndSavesKeepThem)
{
    EXPECT_EQ(failureOf(R"(
        local feet = vec(2.5, game.player().transform.position.y, 2.5)
        local goal = feet + vec(6, 0, 0)
        game.player().transform.position = feet
        t.expectEqual(#game.path(feet, goal), 6)
        game.fillTiles('Ground', {5, 0, 0}, {5, 0, 99}, 'plain:16')
        t.expectEqual({game.getTile('Ground', {5.9, 0, 19.9})}, {'plain:16'})
        t.expect(not game.path(feet, goal), 'no way')
        t.expectEqual(game.ray(feet + vec(0, 1, 0), {1, 0, 0}, 9).distance, 2.5)
        t.reopen()
        t.hold('right') t.wait(2)
        t.expect(game.player().transform.position.x < 5, 'stopped')
        game.setTile('Ground', {5, 0, 2}, nil)
        t.wait(1)
        t.expect(game.player().transform.position.x > 6 and not game.getTile('Ground', {5, 0, 2}), 'through'))"),
              "");
}

TEST_F(TileEdits, AWholeMapIsGeneratedAtItsStart)
{
    write("levels/yard.tmx", plainMap(256, 256, ""));
    write("rules/a.lua", R"(on('start', function()
            local low, high = game.mapBounds()
            for x = low.x, high.x do for z = low.z, high.z do
                game.setTile('Ground', {x, 0, z}, game.noise(x / 9, 0, z / 9) > 0.2 and 'plain:16' or 'plain:0')
            end end
        end))");
    EXPECT_EQ(failureOf(R"(t.reopen()
        for i = 0.5, 255.5 do
            t.expectEqual(game.getTile('Ground', {i, 0, 256 - i}), game.noise(i / 9, 0, (256 - i) / 9) > 0.2 and 'plain:16' or 'plain:0')
        end)"),
              "");
}

TEST_F(TileEdits, AnUnknownNameIsToldWithTheNearest)
{
    EXPECT_THAT(failureOf("game.setTile('Grund', {0, 0, 0}, nil)"), HasSubstr(R"(did you mean "Ground"?)"));
    EXPECT_THAT(failureOf("game.setTile('Ground', {0, 0, 0}, 'plain:32')"),
                HasSubstr(R"(has "plain:0" to "plain:31")"));
}

} // namespace
} // namespace lapidary::test
