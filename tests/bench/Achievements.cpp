#include "facets/game/Achievements.h"
#include "bench/Bench.h"
#include "bench/Frames.h"
#include "gameplay/achievements/AchievementProgress.h"
#include "gameplay/survival/Survival.h"
#include "platform/Display.h"
#include "platform/ProcessUsage.h"
#include "shell/GameShell.h"
#include "support/TinyGame.h"

#include <QGuiApplication>

namespace lapidary::bench {
namespace {

constexpr int eventsPerTick = 100;

/// The first counts the message `ping`. The others wait for other messages, for deaths, or for a variable.
void define(const test::TinyGame& files, int count)
{
    files.declare(R"("variables": {"still": "integer"})");
    files.write("rules/a.lua", "on('tick', function() for _ = 1, " + std::to_string(eventsPerTick) +
                                   " do game.send('ping') end end)");
    std::string text = R"({"achievements": [)";
    for (int index = 0; index < count; ++index) {
        const std::string name = std::to_string(index);
        const std::array<std::string, 3> criteria{
            R"("on": "message", "count": 1000000000, "of": ")" + (index == 0 ? "ping" : name) + '"',
            R"("on": "death", "when": "still > 0")", R"("value": "still", "reach": 5)"};
        text += R"({"id": "a)" + name + R"(", "description": "Do the thing numbered )" + name +
                R"(, and do it well.", "icon": "coin", "criteria": [{)" + criteria[index % 3] + "}]},\n";
    }
    files.write("achievements.json", text + "]}");
}

double timeEvent(const std::shared_ptr<const Game>& game)
{
    WorkerPool workers(0);
    Simulation simulation(game, {.viewRadius = minViewRadius}, workers);
    simulation.track(AchievementProgress(game));
    const double nanoseconds = nanosecondsEach([&](std::int64_t ticks) {
        for (std::int64_t tick = 0; tick < ticks; ++tick)
            simulation.step();
    });
    require(simulation.snapshot()->achievementProgress->records()[0][1].value ==
                static_cast<double>(eventsPerTick * simulation.world().tick),
            "each event was counted once");
    return nanoseconds / eventsPerTick;
}

/// From the snapshot to the model's signal.
double timeChange(const std::shared_ptr<const Game>& game)
{
    FacetHub hub;
    LiveDriver driver(*game, {});
    hub.setDriver(&driver);
    AchievementProgress achievementProgress(game);
    std::array<std::shared_ptr<Snapshot>, 2> snapshots;
    for (std::size_t index = 0; index < snapshots.size(); ++index) {
        achievementProgress.set(0, {0, {{}, {static_cast<double>(index + 1)}}});
        snapshots[index] = std::make_shared<Snapshot>();
        snapshots[index]->achievementProgress = std::make_shared<AchievementProgress>(achievementProgress);
    }
    driver.show(snapshots[0]);
    AchievementList list;
    list.attach(hub);
    std::size_t changes = 0;
    std::size_t rows = 0;
    QObject::connect(list.rows(), &QAbstractItemModel::dataChanged, &list,
                     [&](const QModelIndex& first, const QModelIndex& last) {
                         rows += static_cast<std::size_t>(last.row() - first.row() + 1);
                     });
    const double nanoseconds = nanosecondsEach([&](std::int64_t count) {
        for (std::int64_t change = 0; change < count; ++change)
            driver.show(snapshots[++changes % 2]);
    });
    require(rows == changes, "each change updated one row");
    return nanoseconds;
}

/// From the command to the end of the first frame.
double timeOpening(const std::shared_ptr<const Game>& game)
{
    GameShell shell({.game = CheckedGame{game, {}}, .interactive = false});
    const auto give = [&](const ShellCommand& command) {
        shell.post(command);
        QCoreApplication::sendPostedEvents();
        drawFrame(shell.window());
    };
    std::vector<double> times;
    for (int round = 0; round < 21; ++round) {
        const double start = threadCpuMs();
        give(shell::Open{QStringLiteral("Achievements")});
        times.push_back(threadCpuMs() - start);
        require(shell.route().screen == u"Achievements", "the screen has opened");
        give(shell::Back{});
        QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
    }
    return percentile(times, 0.5);
}

} // namespace

QJsonObject achievements(int& argc, char** argv)
{
    useNullRenderer();
    const auto application = openDisplay(argc, argv, false);
    QJsonObject figures;
    for (const int count : {50, 5000, 50, 5000, 50, 5000}) {
        const test::TinyGame files;
        define(files, count);
        const std::shared_ptr game = files.load();
        keepLeast(figures, QStringLiteral("event_ns_with_%1").arg(count), timeEvent(game));
        keepLeast(figures, QStringLiteral("change_ns_with_%1").arg(count), timeChange(game));
        keepLeast(figures, QStringLiteral("open_ms_with_%1").arg(count), timeOpening(game));
    }
    return figures;
}

} // namespace lapidary::bench
