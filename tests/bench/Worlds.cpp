#include "bench/Trial.h"
#include "content/NewGame.h"
#include "core/Files.h"
#include "gameplay/blocks/BlockRules.h"
#include "platform/ProcessUsage.h"
#include "shell/GameChecks.h"
#include "storage/OpenWorld.h"
#include "support/EditorHarness.h"

namespace lapidary::bench {
namespace {

/// The template `village`, with copies of its larger map.
class ManyMaps {
public:
    explicit ManyMaps(int count)
    {
        const std::filesystem::path resources = test::wildlandsFolder().parent_path().parent_path();
        createGame(resources / "templates/village", path, "Many", resources);
        for (int map = 2; map < count; ++map)
            std::filesystem::copy(path / "levels/village.tmx",
                                  path / ("levels/m" + std::to_string(map) + ".tmx"));
        writeFileAtomically(path / "rules/tour.lua", R"(
            on('start', function() game.fillTiles('ground', {10, 0, 14}, {14, 0, 16}, 'ground:1') end)
            on('action', 'buy', function(event) game.setLevel(event.value) end))");
    }

    test::TemporaryFolder folder;
    std::filesystem::path path = folder.path() / "game";
};

/// The processor time of all threads for one call.
double processMsOf(const std::function<void()>& work)
{
    const std::clock_t start = std::clock();
    work();
    return 1e3 * static_cast<double>(std::clock() - start) / CLOCKS_PER_SEC;
}

/// A world in a file, whose player has been to so many maps and is now in another.
class Tour {
public:
    Tour(const ManyMaps& maps, int kept)
        : m_file(maps.folder.path() / (std::to_string(kept) + ".world")),
          m_open(m_file, nullptr, openGame(maps.path).game, {.viewRadius = minViewRadius}, m_workers)
    {
        for (int map = 1; map <= kept; ++map) {
            m_open.simulation->step(std::vector<Action>{
                {.kind = actions::named, .x = 1, .name = "buy", .value = 'm' + std::to_string(map + 1)}});
            play(2);
        }
        save();
        require(m_open.simulation->world().kept.size() == kept, "the levels are kept");
    }

    void play(int ticks)
    {
        for (int tick = 0; tick < ticks; ++tick) {
            m_open.simulation->step();
            if (m_open.simulation->world().tick % ticksBetweenKeyframes == 0)
                static_cast<void>(m_open.simulation->keyframe());
            static_cast<void>(m_open.simulation->snapshot());
        }
    }

    void save()
    {
        m_open.simulation->save();
        require(m_open.saver->flush().empty(), "it is saved");
    }

private:
    WorkerPool m_workers{0};
    WorldFile m_file;
    OpenWorld m_open;
};

/// The medians of two kinds of work, timed by turns, and their ratio.
void compare(QJsonObject& figures, const QString& name, const std::function<double(bool isLarge)>& time)
{
    std::array<std::vector<double>, 2> times;
    for (int round = 0; round < 2 * 41; ++round)
        times[round % 2].push_back(time(round % 2 == 1));
    const double small = percentile(times[0], 0.5);
    const double large = percentile(times[1], 0.5);
    figures.insert(name, QJsonObject{{QStringLiteral("small"), rounded(small)},
                                     {QStringLiteral("large"), rounded(large)},
                                     {QStringLiteral("ratio"), rounded(large / small)}});
}

void timeKeptLevels(QJsonObject& figures)
{
    const ManyMaps maps(202);
    Tour few(maps, 2);
    Tour many(maps, 200);
    compare(figures, QStringLiteral("tick_with_kept_levels_us"), [&](bool isLarge) {
        const double start = threadCpuMs();
        (isLarge ? many : few).play(500);
        return 2 * (threadCpuMs() - start);
    });
    compare(figures, QStringLiteral("autosave_with_kept_levels_ms"), [&](bool isLarge) {
        Tour& tour = isLarge ? many : few;
        tour.play(10);
        return processMsOf([&] { tour.save(); });
    });
}

void timeOpening(QJsonObject& figures)
{
    const ManyMaps few(20);
    const ManyMaps many(200);
    WorkerPool workers(0);
    compare(figures, QStringLiteral("opening_ms"), [&](bool isLarge) {
        return processMsOf([&] {
            Simulation simulation(openGame((isLarge ? many : few).path).game, {.viewRadius = minViewRadius},
                                  workers);
            simulation.step();
            require(simulation.world().game->levels.size() == (isLarge ? 200 : 20), "it has all the maps");
        });
    });
}

void timeSettingTiles(QJsonObject& figures)
{
    std::array<Trial, 2> trials;
    for (Trial& trial : trials) {
        const int side = &trial == trials.data() ? 64 : 2048;
        std::filesystem::remove(trial.path / "levels/yard.json");
        test::writePlainTileset(trial.path);
        Random random(1);
        std::string cells = "1";
        for (int cell = 1; cell < side * side; ++cell)
            cells += random.chance(0.1F) ? ",17" : ",1";
        trial.write("levels/yard.tmx", test::plainMap(side, side, cells));
        trial.declare(R"("variables": {"n": "integer"})");
        trial.start(R"(on('tick', function()
                local cell = game.player().transform.position + vec(3, 0, 0)
                game.setTile('Ground', cell, game.tick() % 2 == 0 and 'plain:16' or 'plain:0')
                if game.block(cell) == 'wall' then vars.n = vars.n + 1 end
            end))",
                    60);
        require(trial.counted() == 30, "collision follows each tile");
    }
    compare(figures, QStringLiteral("tick_that_sets_a_tile_us"), [&](bool isLarge) {
        const double start = threadCpuMs();
        for (int tick = 0; tick < 200; ++tick)
            trials[isLarge ? 1 : 0].play();
        return 5 * (threadCpuMs() - start);
    });
}

void timeRandomTicks(QJsonObject& figures)
{
    Trial trial;
    trial.start("", 10);
    figures.insert(QStringLiteral("unused_random_ticks_ns"), rounded(trial.nanosecondsOf([&] {
                       tickBlocks(trial.simulation->world());
                       fireBlockTimers(trial.simulation->world());
                   })));
    figures.insert(QStringLiteral("idle_tick_ns"), rounded(trial.nanosecondsOf([&] { trial.play(); })));
}

} // namespace

QJsonObject worlds(int& /*argc*/, char** /*argv*/)
{
    QJsonObject figures;
    timeKeptLevels(figures);
    timeOpening(figures);
    timeSettingTiles(figures);
    timeRandomTicks(figures);
    return figures;
}

} // namespace lapidary::bench
