#include "bench/Bench.h"
#include "gameplay/bodies/BodyVoxels.h"
#include "gameplay/survival/Blocks.h"
#include "platform/ProcessUsage.h"
#include "shell/GameShell.h"
#include "support/Games.h"
#include <QJsonArray>

namespace lapidary::bench {

namespace {

/// From the cut until the pieces have come to rest.
constexpr int towerTicks = 12 * ticksPerSecond;
constexpr Vec3 towerWatcher(250, 100, -150);

/// Wildlands, with actions that build a tower of 4,000 blocks north of the player and cut its foot.
std::shared_ptr<const Game> withTower()
{
    auto game = std::make_shared<Game>(*test::wildlands());
    game->actions.add({"build"});
    game->actions.add({"cut"});
    game->rules.push_back({{"tower.lua"}, R"(
        on("action", "build", function()
            game.fill(vec(230, 60, -190), vec(270, 90, -156), "stone")
            game.fill(vec(230, 91, -190), vec(270, 120, -156), "air")
            game.fill(vec(245, 91, -178), vec(254, 133, -169), "cobblestone")
        end)
        on("action", "cut", function() game.fill(vec(245, 91, -178), vec(254, 93, -169), "air") end)
        on("collapse", function(event)
            if event.blocks ~= 4000 then return end
            for _, piece in ipairs(game.shatter(event.entity, 50)) do
                piece.body.velocity = vec(math.random() * 6 - 3, 0, math.random() * 6 - 3)
            end
        end))"});
    return game;
}

Action towerAction(const char* name)
{
    return {.kind = actions::named, .x = 1, .name = name};
}

void timeTower(QJsonObject& figures)
{
    WorkerPool workers(0);
    Simulation simulation(withTower(),
                          {.seed = 1, .position = towerWatcher, .flying = true, .viewRadius = minViewRadius},
                          workers);
    for (int tick = 0; tick < ticksPerSecond; ++tick)
        simulation.step(tick == 1 ? std::vector{towerAction("build")} : std::vector<Action>());
    std::vector<double> times;
    std::size_t pieces = 0;
    for (int tick = 0; tick < towerTicks; ++tick) {
        const double before = threadCpuMs();
        simulation.step(tick == 0 ? std::vector{towerAction("cut")} : std::vector<Action>());
        static_cast<void>(simulation.snapshot());
        times.push_back(threadCpuMs() - before);
        pieces = std::max(pieces, simulation.world().entities.countOf<BodyVoxels>());
    }
    require(pieces >= 50, "the tower broke into 50 pieces");
    keepLeast(figures, QStringLiteral("tower_worst_tick_ms"), percentile(times, 1));
    keepLeast(figures, QStringLiteral("tower_p90_tick_ms"), percentile(times, 0.9));
}

/// Digs a block out of the ground in each tick, down shafts and along tunnels.
void timeDigging(QJsonObject& figures, bool collapses)
{
    constexpr int blocks = 1200;
    auto game = std::make_shared<Game>(*test::flatWildlands());
    game->collapses = collapses;
    WorkerPool workers(0);
    Simulation simulation(game, {.viewRadius = minViewRadius}, workers);
    World& world = simulation.world();
    const BlockPos start = blockAt(world.positionOf(world.player));
    simulation.step();
    const double before = threadCpuMs();
    for (int index = 0; index < blocks; ++index) {
        const int step = index % 20;
        changeBlock(world, start.offset(3 + std::max(0, step - 8), -1 - std::min(step, 8), index / 20 - 30),
                    BlockState::Air);
        simulation.step();
        static_cast<void>(simulation.snapshot());
    }
    keepLeast(figures, collapses ? QStringLiteral("dig_us_with_collapse") : QStringLiteral("dig_us_without"),
              (threadCpuMs() - before) * 1000 / blocks);
    require(world.entities.countOf<BodyVoxels>() == 0, "all stayed supported");
}

/// The shell draws 60 frames a second, with Qt doing all but the rasterising, while the tower falls. Returns
/// the milliseconds of each.
std::vector<double> drawFallingTower()
{
    constexpr int cutAt = 240;
    GameShell shell({.game = CheckedGame{withTower(), {}},
                     .start = StartOptions{.seed = 1, .position = towerWatcher, .flying = true},
                     .interactive = false});
    Pacer pacer;
    int frame = -1;
    std::vector<double> times;
    bool hasFallen = false;
    shell.setFrameHandler([&] {
        const double spent = pacer.spentMs();
        pacer.awaitNext();
        if (frame < 0 && !shell.isLoaded())
            return;
        if (++frame == 0 || frame == cutAt)
            shell.send(towerAction(frame == 0 ? "build" : "cut"));
        if (frame >= cutAt)
            times.push_back(spent);
        shell.world()->snapshot()->entities.forEach<BodyVoxels>(
            [&](Entity, const BodyVoxels&) { hasFallen = true; });
        if (frame == cutAt + towerTicks)
            QGuiApplication::exit();
    });
    shell.run();
    require(hasFallen, "the tower fell");
    return times;
}

} // namespace

void timeCollapse(QJsonObject& figures)
{
    for (int round = 0; round < 3; ++round) {
        timeTower(figures);
        timeDigging(figures, false);
        timeDigging(figures, true);
    }
}

QJsonObject towerFrames()
{
    std::vector<double> medians;
    std::vector<double> ratios;
    for (int round = 0; round < 5; ++round) {
        const std::vector<double> times = drawFallingTower();
        medians.push_back(percentile(times, 0.5));
        ratios.push_back(rounded(percentile(times, 1) / medians.back()));
    }
    std::ranges::sort(ratios);
    QJsonArray worst;
    std::ranges::copy(ratios, std::back_inserter(worst));
    return {{QStringLiteral("frame_cpu_ms_p50"), rounded(percentile(medians, 0.5))},
            {QStringLiteral("worst_frame_ratios"), worst}};
}

} // namespace lapidary::bench
