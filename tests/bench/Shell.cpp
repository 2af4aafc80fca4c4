#include "bench/Bench.h"

#include "platform/Display.h"
#include "platform/ProcessUsage.h"
#include "shell/GameShell.h"
#include "support/TinyGame.h"

#include <QGuiApplication>

#include <thread>

namespace lapidary::bench {
namespace {

using Clock = std::chrono::steady_clock;
using Microseconds = std::chrono::duration<double, std::micro>;

constexpr int editedColumns = 1000;
constexpr int saves = 15;

void editColumns(World& world, int round)
{
    for (int column = 0; column < editedColumns; ++column)
        world.terrain.setBlock(
            {(column % 32 - 16) * sectionSize, 200 + round, (column / 32 - 16) * sectionSize},
            test::stateOf("planks"));
}

void insert(QJsonObject& figures, const std::string& name, const std::vector<double>& times)
{
    figures.insert(QString::fromStdString(name + "_p50"), rounded(percentile(times, 0.5)));
    figures.insert(QString::fromStdString(name + "_p99"), rounded(percentile(times, 0.99)));
}

} // namespace

/// The shell draws Wildlands at 60 frames a second, with Qt doing all but the rasterising. Beside it a thread
/// ticks a second world in real time, as the shell's does, and every second saves 1,000 newly edited columns
/// of it.
QJsonObject autosave(int& argc, char** argv)
{
    useNullRenderer();
    const auto application = openDisplay(argc, argv, false);
    GameShell shell(
        {.game = CheckedGame{test::wildlands(), {}}, .start = StartOptions{.seed = 1}, .interactive = false});

    const test::TemporaryFolder folder;
    WorkerPool workers(0);
    WorldFile file(folder.path() / "bench.world");
    OpenWorld open(file, nullptr, test::wildlands(), {.seed = 1}, workers);
    Simulation& simulation = *open.simulation;
    enum class Doing : std::uint8_t { Preparing, Nothing, Saving, Done };
    std::atomic doing = Doing::Preparing;
    std::map<std::string, std::vector<double>> times;
    const auto tick = [&](const char* kind, bool saving) {
        std::this_thread::sleep_for(std::chrono::microseconds(16'667));
        const auto start = Clock::now();
        simulation.step();
        if (saving)
            simulation.save();
        static_cast<void>(simulation.snapshot());
        times[kind].push_back(Microseconds(Clock::now() - start).count());
    };
    const auto playBeside = [&] {
        for (int round = 0; round < saves; ++round) {
            editColumns(simulation.world(), round);
            simulation.world().tick = 1; // so that no save comes of its own accord
            simulation.step();
            doing = Doing::Nothing;
            for (int idle = 0; idle < 40; ++idle)
                tick("normal_tick_us", false);
            doing = Doing::Saving;
            tick("saving_tick_us", true);
            const auto start = Clock::now();
            auto written = std::async(std::launch::async, [&] { return open.saver->flush(); });
            while (written.wait_for(std::chrono::seconds(0)) != std::future_status::ready)
                tick("tick_during_save_us", false);
            times["save_ms"].push_back(Microseconds(Clock::now() - start).count() / 1000);
            doing = written.get().empty() && round + 1 < saves ? Doing::Preparing : Doing::Done;
        }
    };

    std::jthread beside;
    std::array<std::vector<double>, 4> frames;
    std::optional<std::pair<Clock::time_point, Doing>> last;
    shell.setFrameHandler([&] {
        if (!beside.joinable() && shell.isLoaded())
            beside = std::jthread(playBeside);
        if (last && last->second == doing)
            frames[static_cast<std::size_t>(last->second)].push_back(
                Microseconds(Clock::now() - last->first).count());
        if (doing == Doing::Done)
            QGuiApplication::exit();
        std::this_thread::sleep_for(std::chrono::milliseconds(15));
        last = {Clock::now(), doing};
    });
    shell.run();
    beside.join();

    std::vector<std::string> notices;
    const auto saved = file.load(*test::wildlands(), notices);
    require(saved && saved->world.columns.size() == editedColumns && notices.empty(),
            "every column was saved");
    QJsonObject figures;
    for (const auto& [name, values] : times)
        insert(figures, name, values);
    insert(figures, "normal_frame_us", frames[static_cast<std::size_t>(Doing::Nothing)]);
    insert(figures, "frame_during_save_us", frames[static_cast<std::size_t>(Doing::Saving)]);
    return figures;
}

} // namespace lapidary::bench
