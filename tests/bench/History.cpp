#include "bench/Bench.h"

#include "core/Zones.h"
#include "platform/GameLocation.h"
#include "platform/ProcessUsage.h"
#include "scene/WorldScene.h"
#include "sim/Commands.h"
#include "sim/history/TimeMachine.h"
#include "storage/Recorder.h"
#include "support/Games.h"
#include "support/ScriptedPlay.h"

#include <QGuiApplication>
#include <QJsonDocument>
#include <QProcess>

#include <malloc.h>
#include <thread>

namespace lapidary::bench {
namespace {

constexpr int historyTicks = 10 * 60 * ticksPerSecond;
constexpr int pictureRadius = 8;

using Playing = std::function<std::vector<Action>(Simulation&)>;

double heapMiB()
{
    const auto heap = mallinfo2();
    return static_cast<double>(heap.uordblks + heap.hblkhd) / (1 << 20);
}

/// The time of some work on this thread, without that of loading columns.
struct Spent {
    static Spent on(const std::function<void()>& work)
    {
        static_cast<void>(Zone::take());
        Zone::setTiming(true);
        const std::int64_t start = zoneClock();
        work();
        Spent spent{static_cast<double>(zoneClock() - start) / 1e6};
        Zone::setTiming(false);
        for (const TimedZone& zone : Zone::take()) {
            if (zone.thread != std::string_view("main"))
                continue;
            ++spent.zones;
            spent.columnsMs += zone.name == std::string_view("columns")
                                   ? static_cast<double>(zone.end - zone.start) / 1e6
                                   : 0;
        }
        spent.ms -= spent.columnsMs;
        return spent;
    }

    double ms = 0;
    double columnsMs = 0;
    int zones = 0;
};

/// Ten minutes of a game, and all that is measured on them.
class HistoryRun {
public:
    HistoryRun(const std::shared_ptr<const Game>& game, Playing playing)
        : m_playing(std::move(playing)),
          m_simulation(game, {.seed = 3, .viewRadius = minViewRadius}, m_workers),
          m_machine(std::in_place, m_simulation)
    {
    }

    QJsonObject run()
    {
        record();
        seek();
        verify();
        if (!m_simulation.world().terrain.source()->map())
            draw();
        m_machine->returnToPresent();
        put("history_mib", static_cast<double>(m_machine->history().bytes()) / (1 << 20));
        const double heap = heapMiB();
        m_machine.reset();
        put("history_heap_mib", heap - heapMiB());
        return m_figures;
    }

private:
    void put(const char* key, double value) { m_figures.insert(QLatin1String(key), rounded(value)); }

    /// Beside a twin that keeps no history, but its hash, as each snapshot needs.
    void record()
    {
        Simulation twin(m_simulation.world().game, {.seed = 3, .viewRadius = minViewRadius}, m_workers);
        const Vec3 start = twin.snapshot()->player.position;
        std::array<double, 2> ms{};
        int zones = 0;
        m_hashes = {twin.hash()};
        for (int tick = 0; tick < historyTicks; ++tick) {
            const std::vector actions = m_playing(twin);
            // Whichever comes second finds the caches warm.
            const std::size_t first = tick / 7 % 2;
            for (const std::size_t turn : {first, 1 - first}) {
                const Spent spent = Spent::on([&] {
                    if (turn == 1)
                        return m_machine->advance(actions);
                    twin.step(actions);
                    m_hashes.push_back(twin.hash());
                });
                ms[turn] += spent.ms;
                zones += turn == 0 ? spent.zones : 0;
            }
            require(m_simulation.hash() == m_hashes.back(), "recording changes nothing");
            static_cast<void>(m_simulation.takeEffects());
            static_cast<void>(twin.takeEffects());
        }
        require(m_machine->branch().first() == 0, "all of it is kept");
        put("blocks_travelled", glm::distance(start, twin.snapshot()->player.position));
        put("tick_ms", ms[0] / historyTicks);
        put("recording_share", ms[1] / ms[0] - 1);
        const double idleNs = nanosecondsEach([](std::int64_t count) {
            while (count-- > 0)
                const Zone zone("idle");
        });
        put("idle_zones_share", idleNs * zones / (ms[0] * 1e6));
    }

    /// Each tick is sought from far away, and then from two seconds later, where few of its columns have
    /// gone.
    void seek()
    {
        Random random(1);
        constexpr double maxTicksASeek = 70;
        std::map<std::string, std::vector<double>> figures;
        int slowOnce = 0;
        int slowThrice = 0;
        for (int seek = 0; seek < 1000; ++seek) {
            const int tick = random.below(historyTicks);
            const int second = tick - tick % ticksPerSecond;
            const auto seekIt = [&] {
                const Spent spent = Spent::on([&] { m_machine->seek(tick); });
                require(m_simulation.hash() == m_hashes[tick],
                        "tick " + std::to_string(tick) + " has the hash of the live run");
                return spent;
            };
            // The machine's speed drifts, so the ticks to compare with are run right after.
            const auto timeTicks = [&] {
                m_machine->seek(second);
                const Spent spent = Spent::on([&] {
                    for (int step = 0; step < ticksPerSecond; ++step)
                        m_machine->stepOn();
                });
                return spent.ms / ticksPerSecond;
            };
            const std::uint64_t from = m_machine->tick();
            const Spent far = seekIt();
            const double tickMs = timeTicks();
            // What is slow because of its own work is slow each time; a hiccup of the machine's is not.
            double least = far.ms / tickMs;
            for (int again = 0; again < 2 && least > maxTicksASeek; ++again) {
                m_machine->seek(from);
                const double ms = seekIt().ms;
                least = std::min(least, ms / timeTicks());
            }
            slowOnce += far.ms / tickMs > maxTicksASeek ? 1 : 0;
            slowThrice += least > maxTicksASeek ? 1 : 0;
            m_machine->seek(second + 2 * ticksPerSecond);
            for (const auto& [kind, spent] : {std::pair(std::string("seek"), far), {"near_seek", seekIt()}}) {
                figures[kind + "_ms"].push_back(spent.ms);
                figures[kind + "_ticks"].push_back(spent.ms / tickMs);
                figures[kind + "_whole_ms"].push_back(spent.ms + spent.columnsMs);
                figures[kind + "_columns_ms"].push_back(spent.columnsMs);
            }
        }
        put("seeks_over_70_ticks", slowOnce);
        put("seeks_over_70_ticks_thrice", slowThrice);
        put("seeks_equal", static_cast<double>(figures["seek_ms"].size()));
        for (const auto& [name, samples] : figures) {
            for (const auto& [ending, share] : {std::pair("_p50", 0.5), {"_p99", 0.99}, {"_max", 1.0}})
                put((name + ending).c_str(), percentile(samples, share));
        }
    }

    void verify()
    {
        const test::TemporaryFolder folder;
        const std::filesystem::path path = folder.path() / "ten minutes.replay";
        saveReplay(path, m_machine->branch(), 0);
        QProcess process;
        process.start(QCoreApplication::applicationDirPath() + QStringLiteral("/lapidary"),
                      QStringLiteral("replay --verify --json --threads 3").split(u' ') << fromPath(path));
        process.waitForFinished(-1);
        require(QJsonDocument::fromJson(process.readAllStandardOutput())[u"hash"].toString().toStdString() ==
                    hashText(m_hashes.back()),
                "another process verifies its replay: " + process.readAllStandardError().toStdString());
        put("replay_mib", static_cast<double>(std::filesystem::file_size(path)) / (1 << 20));
    }

    /// From the end of a seek until the whole view is loaded, meshed and handed to Qt.
    void draw()
    {
        WorldScene scene(std::make_shared<GameModels>(m_simulation.world().game), m_workers, pictureRadius);
        m_simulation.setViewRadius(pictureRadius);
        const auto pictureMs = [&](std::uint64_t tick) {
            m_machine->seek(tick);
            const std::int64_t start = zoneClock();
            for (bool isWhole = false; !isWhole;) {
                m_simulation.loadSurroundings();
                const std::shared_ptr snapshot = m_machine->snapshot();
                scene.update(*snapshot, CameraPose{snapshot->player.eye, snapshot->player.yaw});
                isWhole = snapshot->pendingColumns == 0 && scene.isSettled();
                require(zoneClock() < start + 60'000'000'000, "the view settles");
                // It leaves the processors to the workers, as a frame does.
                std::this_thread::sleep_for(std::chrono::milliseconds(isWhole ? 0 : 1));
            }
            return static_cast<double>(zoneClock() - start) / 1e6;
        };
        std::array<std::vector<double>, 2> ms;
        for (std::uint64_t tick = 1430; tick < historyTicks; tick += 3000) {
            ms[0].push_back(pictureMs(tick));
            // To before an explosion.
            ms[1].push_back(pictureMs(tick - 60));
        }
        put("picture_far_ms_p50", percentile(ms[0], 0.5));
        put("picture_near_ms_p50", percentile(ms[1], 0.5));
    }

    Playing m_playing;
    WorkerPool m_workers{1};
    Simulation m_simulation;
    std::optional<TimeMachine> m_machine;
    std::vector<std::uint64_t> m_hashes;
    QJsonObject m_figures;
};

/// Its keyframes are thinned out to fit the budget, and every tick can still be reached.
QJsonObject anHourOfWildlands()
{
    constexpr int ticks = 60 * 60 * ticksPerSecond;
    WorkerPool workers(1);
    Simulation simulation(test::wildlands(), {.seed = 3, .viewRadius = minViewRadius}, workers);
    std::optional<TimeMachine> machine(std::in_place, simulation);
    test::TravellingBot traveller;
    std::vector hashes{simulation.hash()};
    while (machine->tick() < ticks) {
        machine->advance(traveller.actions(simulation));
        hashes.push_back(simulation.hash());
        static_cast<void>(simulation.takeEffects());
    }
    require(machine->branch().first() == 0, "all of the hour is kept");

    Random random(1);
    std::vector<double> ms;
    for (int seek = 0; seek < 300; ++seek) {
        const int tick = random.below(ticks);
        const Spent spent = Spent::on([&] { machine->seek(tick); });
        ms.push_back(spent.ms + spent.columnsMs);
        require(simulation.hash() == hashes[tick],
                "tick " + std::to_string(tick) + " has the hash of the live run");
    }
    machine->returnToPresent();
    QJsonObject figures{
        {QStringLiteral("keyframes"), static_cast<int>(machine->branch().size())},
        {QStringLiteral("history_mib"), rounded(static_cast<double>(machine->history().bytes()) / (1 << 20))},
        {QStringLiteral("seek_whole_ms_p50"), rounded(percentile(ms, 0.5))},
        {QStringLiteral("seek_whole_ms_p99"), rounded(percentile(ms, 0.99))}};
    const double heap = heapMiB();
    machine.reset();
    figures.insert(u"history_heap_mib", rounded(heap - heapMiB()));
    return figures;
}

/// It cannot lose, and starts again when it has won.
std::vector<Action> endlessBattle(Simulation& simulation)
{
    const World& world = simulation.world();
    if (world.tick == 0)
        return {commandAction(*world.game, "invulnerable")};
    if (world.phase == "victory")
        return {{.kind = actions::named, .x = 1, .name = "restart"}};
    return test::battleActions(simulation);
}

} // namespace

QJsonObject history(int& argc, char** argv)
{
    useNullRenderer();
    const QGuiApplication application(argc, argv);
    test::TravellingBot traveller;
    const QJsonObject wildlands =
        HistoryRun(test::wildlands(), std::bind_front(&test::TravellingBot::actions, &traveller)).run();
    require(wildlands[u"blocks_travelled"].toDouble() >= 2000,
            "the bot travels 2,000 blocks, and not " + numberText(wildlands[u"blocks_travelled"].toDouble()));
    return {{QStringLiteral("wildlands"), wildlands},
            {QStringLiteral("an_hour"), anHourOfWildlands()},
            {QStringLiteral("barrage"), HistoryRun(test::barrage(), endlessBattle).run()}};
}

} // namespace lapidary::bench
