#include "engine/Property.h"
#include "engine/storage/Saved.h"
#include "gameplay/minimap/ChartSheet.h"
#include "sim/Snapshot.h"
#include "support/EditorHarness.h"

namespace lapidary::test {
namespace {

class Minimaps : public Saved {
protected:
    Minimaps()
    {
        write("prefabs/player.json", R"({"components": {"health": {}, "explorer": {"radius": 9}}})");
        declare(R"("keeps": true, "actions": {"go": {}, "set": {}, "leave": {}})");
        write(
            "levels/cave.json",
            R"({"start": [500, 10, 500], "blocks": [{"block": "rock", "from": [490, 0, 490], "to": [510, 9, 510]}]})");
        write("rules/a.lua", R"(
            on('action', 'go', function(e) game.player().transform.position = vec(e.value[1], game.player().transform.position.y, e.value[2]) end)
            on('action', 'set', function(e) game.setBlock(vec(e.value[1], 10, e.value[2]), 'rock') end)
            on('action', 'leave', function(e) game.setLevel(e.value) end))");
    }

    static void send(Simulation& simulation, const char* name, Value value)
    {
        simulation.step(
            std::array{Action{.kind = actions::named, .x = 1, .name = name, .value = std::move(value)}});
        for (int tick = 0; tick < 6; ++tick)
            simulation.step();
    }

    static bool isExplored(Simulation& simulation, int x, int z)
    {
        return exploredIn(*simulation.snapshot())->contains({x, z});
    }

    /// After each of some random moves and edits, a sheet that has followed them must equal a new one.
    void expectToFollow(int span)
    {
        checkProperty(6, 20, [&](Random& random, int size) -> std::string {
            WorkerPool workers(0);
            Simulation simulation(load(), StartOptions{.viewRadius = 3}, workers);
            ChartSheet following;
            for (int step = 0; step < size; ++step) {
                const Vec3 at = simulation.snapshot()->player.position;
                const bool moves = random.below(2) == 0;
                send(simulation, moves ? "go" : "set",
                     moves ? Value::List{1 + random.below(span), 1 + random.below(span)}
                           : Value::List{at.x + 1 + random.below(4), at.z + random.below(4)});
                const std::shared_ptr now = simulation.snapshot();
                const Vec2 centre = chartPointOf(*now->source, now->player.position);
                ChartSheet fresh;
                following.follow(*now, centre, 20);
                fresh.follow(*now, centre, 20);
                if (following.picture().pixels != fresh.picture().pixels)
                    return "it differs after step " + std::to_string(step);
                const std::size_t painted = following.paintCount();
                if (following.follow(*now, centre, 20) || following.paintCount() != painted)
                    return "it has worked though nothing has changed";
            }
            return {};
        });
    }
};

TEST(Exploring, UncoversADiscWhereverItLies)
{
    checkProperty(50, 6, [](Random& random, int size) -> std::string {
        ExploredArea area;
        std::vector<glm::ivec3> discs;
        for (int count = 0; count < size; ++count) {
            discs.emplace_back(random.below(100) - 50, random.below(100) - 50, 1 + random.below(64));
            area.uncover(Vec2(discs.back()) + 0.5, discs.back().z);
        }
        std::string fault;
        TileRect{{-120, -120}, {120, 120}}.forEach([&](TilePos square) {
            const auto holds = [&](const glm::ivec3& disc) {
                return (square.x - disc.x) * (square.x - disc.x) +
                           (square.y - disc.y) * (square.y - disc.y) <=
                       disc.z * (disc.z + 1);
            };
            if (area.contains(square) != std::ranges::any_of(discs, holds))
                fault = "wrong at " + std::to_string(square.x) + ", " + std::to_string(square.y);
        });
        return fault;
    });
}

TEST_F(Minimaps, WhatIsExploredIsSavedRewoundAndKeptWithItsLevel)
{
    std::uint64_t hash = 0;
    {
        Session session(file, load());
        Simulation& simulation = *session.open.simulation;
        session.wait(2);
        const Keyframe start = simulation.keyframe();
        send(simulation, "go", Value::List{-40, 0});
        EXPECT_TRUE(isExplored(simulation, 0, 0) && isExplored(simulation, -45, 3) &&
                    !isExplored(simulation, -20, 0));
        simulation.restore(start);
        EXPECT_FALSE(isExplored(simulation, -45, 3));
        send(simulation, "go", Value::List{80, 0});
        send(simulation, "leave", "cave");
        EXPECT_TRUE(isExplored(simulation, 500, 500) && !isExplored(simulation, 80, 0));
        ASSERT_EQ(session.save(), "");
        hash = simulation.world().state<ExploredArea>().hash();
    }
    Session session(file, load());
    EXPECT_EQ(session.world().state<ExploredArea>().hash(), hash);
    send(*session.open.simulation, "leave", "yard");
    EXPECT_TRUE(isExplored(*session.open.simulation, 80, 0) &&
                !isExplored(*session.open.simulation, 500, 500));
}

TEST_F(Minimaps, VoxelsShowTheirTopsWithTheShadeOfSlopesAndNothingUnexplored)
{
    WorkerPool workers(0);
    Simulation simulation(load(), StartOptions{.viewRadius = 2}, workers);
    send(simulation, "set", Value::List{3, 3});
    ChartSheet sheet;
    ASSERT_TRUE(sheet.follow(*simulation.snapshot(), Vec2(0), 16));
    EXPECT_EQ(sheet.picture().at(2, 3), (Rgba{90, 90, 90, 255}));
    EXPECT_GT(sheet.picture().at(3, 3)[0], 90);
    EXPECT_LT(sheet.picture().at(3, 4)[0], 90);
    EXPECT_EQ(sheet.picture().at(12, 0)[3], 0);
    expectToFollow(60);
}

TEST_F(Minimaps, AMapFollowsTheTilesThatRulesSet)
{
    std::filesystem::remove(path / "levels/yard.json");
    writePlainTileset(path);
    write("levels/yard.tmx", plainMap(60, 60, joined(std::vector<std::string>(3600, "1"), ",")));
    write("rules/a.lua", R"(
        on('action', 'go', function(e) game.player().transform.position = vec(e.value[1], 1, e.value[2]) end)
        on('action', 'set', function(e) game.setTile('Ground', vec(e.value[1], 1, e.value[2]), nil) end))");
    WorkerPool workers(0);
    Simulation simulation(load(), StartOptions{.viewRadius = 2}, workers);
    send(simulation, "go", Value::List{5, 5});
    send(simulation, "set", Value::List{7, 5});
    ChartSheet sheet;
    sheet.follow(*simulation.snapshot(), Vec2(5), 16);
    const int density = sheet.picture().width / sheet.side();
    EXPECT_EQ(sheet.picture().at(6 * density, 5 * density)[3], 255);
    EXPECT_EQ(sheet.picture().at(7 * density, 5 * density)[3], 0);
    expectToFollow(50);
}

} // namespace
} // namespace lapidary::test
