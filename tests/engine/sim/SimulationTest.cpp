#include "engine/Property.h"
#include "engine/Scatter.h"
#include "gameplay/character/Character.h"
#include "gameplay/character/Walker.h"
#include "gameplay/survival/PlayerStatus.h"
#include "gameplay/survival/Survival.h"
#include "sim/SimulationThread.h"
#include "support/ReferenceLight.h"

namespace lapidary::test {
namespace {

/// A tick's actions for a restless player who roams, flies, digs and builds.
std::vector<Action> restlessActions(Random& random)
{
    std::vector<Action> actions;
    if (random.chance(0.03F))
        actions.push_back({actions::look, random.range(60, 120), random.range(-80, 10)});
    if (random.chance(0.02F))
        actions.push_back({actions::move, random.range(-1, 1), random.range(0.5F, 1)});
    if (random.chance(0.004F))
        actions.push_back({actions::toggleFlight});
    if (random.chance(0.03F))
        actions.push_back({random.chance(0.8F) ? actions::cycleSlot : actions::cycleRow, 1});
    for (const ActionKind button : {actions::jump, actions::sprint, actions::dig, actions::use}) {
        if (random.chance(0.05F))
            actions.push_back({button, random.chance(0.6F) ? 1.0 : 0.0});
    }
    return actions;
}

/// The same, but every ten seconds the player digs upwards and then flies a good way east.
std::vector<Action> travellingActions(Random& random, int tick, bool flying)
{
    constexpr int lapTicks = 10 * ticksPerSecond;
    switch (tick % lapTicks) {
    case 0:
        return {{flying ? actions::pick : actions::toggleFlight},
                {actions::look, 90, 90},
                {actions::move, 0, 0},
                {actions::dig, 1},
                {actions::use, 0},
                {actions::jump, 1},
                {actions::sprint, 1}};
    case 80:
        return {{actions::move, 0, 1}, {actions::jump, 0}};
    case 220:
        return {{actions::crouch, 1}};
    case 300:
        return {{actions::crouch, 0}, {actions::toggleFlight}};
    default:
        return tick % lapTicks > 300 ? restlessActions(random) : std::vector<Action>();
    }
}

std::vector<std::uint64_t> play(int threads, int radius, int snapshotEvery)
{
    WorkerPool workers(threads);
    Simulation simulation(creative(), {.seed = 7, .viewRadius = radius}, workers);
    const Vec3 start = simulation.snapshot()->player.position;
    Random random(11);
    std::vector<std::uint64_t> hashes;
    for (int tick = 0; tick < 2400; ++tick) {
        const World& world = simulation.world();
        simulation.step(travellingActions(random, tick, world.entities.get<Walker>(world.player).flying));
        hashes.push_back(tick % snapshotEvery == 0 ? simulation.snapshot()->hash : simulation.hash());
    }
    EXPECT_GT(simulation.snapshot()->player.position.x, start.x + 100);
    EXPECT_NE(simulation.world().terrain.editHash(), 0);
    return hashes;
}

TEST(Simulation, GoldenHashesHoldForAnyThreadCountViewRadiusAndFrameRate)
{
    const std::vector hashes = play(0, 2, 1);
    EXPECT_EQ(hashText(hashes.back()), "13cc05327885a63f");
    EXPECT_EQ(play(1, 6, 7), hashes);
    EXPECT_EQ(play(4, 12, 1000), hashes);
}

TEST(Simulation, ItPlaysTheSameAtAnyDistanceFromTheOrigin)
{
    const auto pathFrom = [](double offset) {
        WorkerPool workers(0);
        Simulation simulation(
            flatland(), {.position = Vec3(offset + 0.5, flatGround, 0.5 - offset), .viewRadius = 2}, workers);
        Random random(3);
        std::vector<Vec3> path;
        for (int tick = 0; tick < 600; ++tick) {
            simulation.step(restlessActions(random));
            path.push_back(simulation.snapshot()->player.position - Vec3(offset, 0, -offset));
        }
        return path;
    };
    EXPECT_EQ(pathFrom(10'000'000), pathFrom(0));
    EXPECT_EQ(pathFrom(-1'999'999'000), pathFrom(0));
}

TEST(Simulation, ActionsAreEntitiesForOneTickOnly)
{
    WorkerPool workers(0);
    Simulation simulation(flatland(), {.viewRadius = 2}, workers);
    simulation.step(std::array{Action{actions::selectSlot, 3}, Action{actions::cycleSlot, 1}});
    EXPECT_EQ(statusIn(*simulation.snapshot()).selected, 4);
    EXPECT_EQ(simulation.snapshot()->entityCount, 1);
}

TEST(Terrain, TheEditHashDependsOnTheResultAlone)
{
    WorkerPool workers(0);
    Terrain terrain(std::make_shared<ColumnSource>(flatland(), 0), workers);
    terrain.setBlock({5000, 3, 5}, stateOf("glass"));
    const std::uint64_t once = terrain.editHash();
    terrain.setBlock({5000, 3, 5}, stateOf("lamp"));
    EXPECT_NE(terrain.editHash(), once);
    terrain.setBlock({5000, 3, 5}, stateOf("glass"));
    EXPECT_EQ(terrain.editHash(), once);
    terrain.setBlock({5000, 3, 5}, stateOf("stone"));
    EXPECT_EQ(terrain.editHash(), 0);
}

TEST(Terrain, EditsAndTheirLightSurviveAnyStreaming)
{
    checkProperty(10, 60, [](Random& random, int steps) -> std::string {
        WorkerPool workers(1);
        Terrain terrain(std::make_shared<ColumnSource>(flatland(), 0), workers);
        std::map<BlockPos, BlockState> edits;
        for (int step = 0; step < steps; ++step) {
            const BlockPos pos{random.between(-6, 22), flatGround + random.between(-2, 1),
                               random.between(-3, 3)};
            terrain.setBlock(pos, edits[pos] = randomState(random));
            // From here the edge of the view cuts through the edits, or leaves them all behind.
            terrain.stream({random.between(-7, 8), 0}, 2);
        }
        terrain.require({}, 3);
        const auto shown = terrain.snapshot();
        ColumnMap inner;
        for (const ColumnPos pos : shown->positions()) {
            if (std::abs(pos.x) <= 2 && std::abs(pos.z) <= 2)
                inner.insert(pos, *shown->find(pos));
        }
        const bool kept = std::ranges::all_of(
            edits, [&](const auto& edit) { return inner.block(edit.first) == edit.second; });
        return kept ? findWrongLight(inner, flatland()->blocks) : "an edit was lost";
    });
}

TEST(Terrain, ItStreamsNearestFirstAndDropsWhatIsFarBehind)
{
    WorkerPool workers(1);
    Terrain terrain(std::make_shared<ColumnSource>(flatland(), 0), workers);
    for (const ColumnPos centre : {ColumnPos{0, 0}, ColumnPos{1000, -1000}}) {
        const ViewRange range{centre, 6, 1};
        do {
            terrain.stream(centre, range.radius);
            std::int64_t farthestLoaded = 0;
            std::int64_t nearestMissing = 1000;
            range.forEach([&](ColumnPos pos) {
                if (terrain.columns().find(pos))
                    farthestLoaded = std::max(farthestLoaded, distanceSquared(pos, centre));
                else
                    nearestMissing = std::min(nearestMissing, distanceSquared(pos, centre));
            });
            ASSERT_LE(farthestLoaded, nearestMissing);
        } while (terrain.pendingCount() > 0);
        EXPECT_TRUE(std::ranges::all_of(terrain.columns().positions(),
                                        [&](ColumnPos pos) { return range.contains(pos); }));
    }
}

TEST(SimulationThread, ItTakesActionsAndLeavesEarlierSnapshotsAlone)
{
    WorkerPool workers(1);
    SimulationThread thread(
        std::make_unique<Simulation>(flatland(), StartOptions{.pitch = -90, .viewRadius = 2}, workers));
    const auto first = thread.latest();
    const BlockPos below = blockAt(first.snapshot->player.position).next(Face::Down);
    thread.send({actions::dig, 1});
    while (thread.latest().snapshot->columns->block(below) != BlockState::Air)
        std::this_thread::yield();

    const auto later = thread.latest();
    EXPECT_EQ(first.snapshot->columns->block(below), stateOf("stone"));
    // A stall can put the schedule back, but ticks never come due sooner than a sixtieth of a second apart.
    EXPECT_GE(later.due - first.due,
              std::chrono::microseconds(16'666) * (later.snapshot->tick - first.snapshot->tick));
}

} // namespace
} // namespace lapidary::test
