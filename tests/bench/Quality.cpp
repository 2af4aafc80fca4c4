#include "bench/Bench.h"
#include "content/Light.h"
#include "gameplay/character/Character.h"
#include "platform/Display.h"
#include "platform/ProcessUsage.h"
#include "shell/GameChecks.h"
#include "shell/GameShell.h"
#include "support/Games.h"

#include <QGuiApplication>

#include <fstream>

namespace lapidary::bench {
namespace {

struct QualityRun {
    Quality quality = Quality::Low;
    bool flies = false;
    int lights = 0;
};

/// The processor time of each of 600 frames over the forest of `frame`, at 60 a second and with the clock
/// running.
std::vector<double> timeRun(const QualityRun& run)
{
    constexpr std::size_t warmUp = 30;
    constexpr std::size_t frames = 600;
    const std::string rules = "on('start', function() for i = 1, " + std::to_string(run.lights) + R"( do
            local at = vec(225 + i % 10 * 5, 72, -200 + i // 10 * 5)
            game.spawn('spark', at, {mover = {path = {at, at + vec(9, 3, 7)}, speed = 6, mode = 'pingPong'}}) end end))";
    const test::TemporaryFolder scratch;
    const std::filesystem::path folder = scratch.path() / "game";
    std::filesystem::copy(test::wildlandsFolder(), folder, std::filesystem::copy_options::recursive);
    std::ofstream(folder / "rules/sparks.lua") << rules;
    std::ofstream(folder / "prefabs/spark.json")
        << R"({"components": {"light": {"flicker": 0.5}, "awake": {"radius": 1}}})";
    const auto [checked, faults] = openGameLeniently(folder, {});
    require(faults.empty(), "the game loads");
    GameShell shell({.game = checked,
                     .start = StartOptions{.seed = 1,
                                           .position = Vec3(250, run.flies ? 130 : 100, -150),
                                           .pitch = -20,
                                           .flying = true},
                     .quality = run.quality,
                     .interactive = false});
    Pacer pacer;
    std::vector<double> times;
    bool isLoaded = false;
    shell.setFrameHandler([&] {
        if (isLoaded) {
            times.push_back(pacer.spentMs());
        } else if (shell.isLoaded()) {
            isLoaded = true;
            shell.send({actions::sprint, 1});
            shell.send({actions::move, 0, run.flies ? 1.0 : 0.0});
        }
        if (times.size() == warmUp + frames) {
            require(shell.world()->scene().light()->lamps().count() == run.lights, "all lights shine");
            require(!run.flies || shell.world()->snapshot()->player.position.z < -300, "it has flown");
            QGuiApplication::exit();
        }
        pacer.awaitNext();
    });
    shell.run();
    return {times.begin() + warmUp, times.end()};
}

} // namespace

/// What `high` and moving lights cost the processor, with Qt doing all but the rasterising.
QJsonObject quality(int& argc, char** argv)
{
    useNullRenderer();
    const auto application = openDisplay(argc, argv, false);
    QGuiApplication::setQuitOnLastWindowClosed(false);
    const std::array<std::pair<const char*, QualityRun>, 4> runs{
        {{"low_flight", {Quality::Low, true}},
         {"high_flight", {Quality::High, true}},
         {"one_light", {Quality::High, false, 1}},
         {"hundred_lights", {Quality::High, false, 100}}}};
    QJsonObject figures;
    for (int round = 0; round < 2; ++round) {
        for (const auto& [name, run] : runs) {
            const std::vector times = timeRun(run);
            keepLeast(figures, QLatin1String(name) + QLatin1String("_ms_p50"), percentile(times, 0.5));
            keepLeast(figures, QLatin1String(name) + QLatin1String("_ms_p99"), percentile(times, 0.99));
        }
    }
    return figures;
}

} // namespace lapidary::bench
