#include "bench/Bench.h"
#include "gameplay/character/Character.h"

#include "platform/Display.h"
#include "platform/ProcessUsage.h"
#include "shell/GameShell.h"
#include "support/Games.h"

#include <QGuiApplication>
#include <QJsonArray>

#include <ctime>
#include <thread>

namespace lapidary::bench {
namespace {

constexpr double distance = 5000;
/// Above the highest peaks, where all that is in range can be seen.
constexpr double altitude = 200;

} // namespace

/// Flies east in real time, at 20 blocks a second and 60 frames, with Qt doing all but the rasterising.
QJsonObject flight(int& argc, char** argv)
{
    useNullRenderer();
    const auto application = openDisplay(argc, argv, false);
    const auto& game = test::wildlands();
    GameShell shell({.game = CheckedGame{game, {}},
                     .start = StartOptions{.seed = game->seed,
                                           .position = Vec3(0, altitude, 0),
                                           .yaw = 90,
                                           .pitch = -20,
                                           .flying = true},
                     .interactive = false});

    const WorldSession& world = *shell.world();

    using Clock = std::chrono::steady_clock;
    Pacer pacer;
    std::optional<Clock::time_point> start;

    std::vector<double> frameMs;
    std::vector<double> memory;

    int missing = 0;
    shell.setFrameHandler([&] {
        const double flown = world.snapshot()->player.position.x;
        if (start) {
            frameMs.push_back(pacer.spentMs());
        } else if (shell.isLoaded()) {
            shell.send({actions::sprint, 1});
            shell.send({actions::move, 0, 1});
            start = Clock::now();
        } else {
            return;
        }
        missing = std::max(missing, world.scene().terrain().missingColumns(world.scene().viewDistance()));
        if (flown >= 500.0 * static_cast<double>(memory.size()))
            memory.push_back(residentMiB());
        if (flown >= distance)
            QGuiApplication::exit();
        pacer.awaitNext();
    });
    shell.run();

    const double seconds = std::chrono::duration<double>(Clock::now() - start.value_or(Clock::now())).count();
    const double flown = world.snapshot()->player.position.x;
    require(flown >= distance, "the flight went all the way");
    QJsonArray samples;
    for (const double mebibytes : memory)
        samples.append(std::round(mebibytes));
    return {{QStringLiteral("blocks"), std::round(flown)},
            {QStringLiteral("blocks_per_second"), rounded(flown / seconds)},
            {QStringLiteral("frames"), static_cast<double>(frameMs.size())},
            {QStringLiteral("most_missing_columns"), missing},
            {QStringLiteral("frame_cpu_ms_p50"), rounded(percentile(frameMs, 0.5))},
            {QStringLiteral("frame_cpu_ms_p99"), rounded(percentile(frameMs, 0.99))},
            {QStringLiteral("frame_cpu_ms_max"), rounded(percentile(frameMs, 1))},
            {QStringLiteral("rss_mib_every_500_blocks"), samples}};
}

} // namespace lapidary::bench
