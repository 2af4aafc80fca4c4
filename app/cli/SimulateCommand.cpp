#include "cli/Command.h"

#include "cli/Outputs.h"
#include "facets/QmlValues.h"
#include "gameplay/survival/Bot.h"
#include "platform/GameLocation.h"
#include "platform/Termination.h"
#include "shell/GameChecks.h"
#include "sim/history/TimeMachine.h"
#include "storage/OpenWorld.h"
#include "storage/Recorder.h"

#include <QCoreApplication>

#include <iostream>

namespace lapidary {
namespace {

constexpr std::array<Arguments::Flag, 8> simulateFlags{{
    {"ticks", "N", "How many ticks to run; there are 60 to a second"},
    {"level", "NAME", "The level that a new world starts in (default: the game's first)"},
    {"seed", "N", "The seed of a new world (default: the game's own)"},
    {"world", "FILE", "Goes on from this world, or makes it, and saves it as it goes"},
    {"bot", nullptr, "Plays with random actions, which follow from the seed"},
    {"threads", "N", "How many to use; the result is the same for any"},
    {"record", "FILE", "Writes a replay of the run"},
    {"json", nullptr, "Prints the result as JSON"},
}};

/// Stops early if the process is asked to. Throws Error if a save fails, since the run could not be resumed.
/// Returns how many rules and expressions have failed.
int play(Simulation& simulation, int ticks, bool bot, Autosaver* saver, Recorder* recorder)
{
    const World& world = simulation.world();
    std::optional<TimeMachine> machine;
    if (recorder)
        machine.emplace(simulation, 0).setSink(recorder);
    const auto awaitSave = [saver] {
        if (const std::string failure = saver ? saver->flush() : ""; !failure.empty())
            throw Error(failure);
    };
    int failures = 0;
    for (int tick = 0; tick < ticks && !terminationRequested(); ++tick) {
        const std::vector actions =
            bot ? botActions(*world.game, world.seed, world.tick) : std::vector<Action>();
        if (machine)
            machine->advance(actions);
        else
            simulation.step(actions);
        for (const Effect& effect : simulation.takeEffects()) {
            if (effect.kind == Effect::Kind::Fault || effect.kind == Effect::Kind::Log)
                std::cerr << effect.logText() << '\n';
            failures += effect.isRuleFailure() ? 1 : 0;
        }
        // The ticks outrun any disk, so each save is waited for.
        if (world.tick % ticksBetweenSaves == 0)
            awaitSave();
    }
    simulation.save();
    awaitSave();
    if (!machine)
        return failures;
    machine->flush();
    if (const std::string failure = recorder->finish(); !failure.empty())
        throw Error(failure);
    return failures;
}

void printResult(Simulation& simulation, std::uint64_t first, bool asJson)
{
    const World& world = simulation.world();
    const std::string hash = hashText(simulation.hash());
    if (!asJson)
        return printText("ticks: " + std::to_string(first) + " to " + std::to_string(world.tick) +
                         "\nhash: " + hash + "\n");
    QJsonObject variables;
    for (std::size_t index = 0; index < world.game->variables.size(); ++index)
        variables.insert(QString::fromStdString(world.game->variables[index].name),
                         QJsonValue::fromVariant(valueToQml(world.variables[index])));
    printJson({{QStringLiteral("first_tick"), static_cast<qint64>(first)},
               {QStringLiteral("last_tick"), static_cast<qint64>(world.tick)},
               {QStringLiteral("hash"), QString::fromStdString(hash)},
               {QStringLiteral("phase"), QString::fromStdString(world.phase)},
               {QStringLiteral("level"), QString::fromStdString(world.level)},
               {QStringLiteral("entities"), static_cast<qint64>(world.entities.count())},
               {QStringLiteral("variables"), variables}});
}

/// Prints the result, and then throws Error if any rule has failed.
void finish(Simulation& simulation, std::uint64_t first, int failures, const Arguments& arguments)
{
    printResult(simulation, first, arguments.has("json"));
    if (failures > 0)
        throw Error(failures == 1 ? "a rule failed" : std::to_string(failures) + " rules failed");
}

void runSimulate(const Arguments& arguments, Process& process)
{
    const auto ticks = arguments.integer("ticks", 0, std::numeric_limits<int>::max());
    if (!ticks)
        throw UsageError("--ticks is missing");
    const int threads = threadsOf(arguments);
    const QString recording = arguments.path("record");
    const QString path = arguments.path("world");
    static_cast<void>(arguments.seed("seed"));

    const QCoreApplication application(process.argc, process.argv);
    const auto game = openGame(locateGame(arguments.operand())).game;
    StartOptions start = startOf(arguments, *game);
    start.viewRadius = minViewRadius;
    checkOutputs({"world", "record"}, arguments, process, laterInputsOf(*game));
    catchTermination();
    const auto recorder = recording.isEmpty() ? nullptr : std::make_unique<Recorder>(toPath(recording));
    if (recorder)
        noteRecordedFolder(userFolderOf(game->id), ownFolderOf(*game));
    WorkerPool workers(threads - 1);
    if (path.isEmpty()) {
        Simulation simulation(game, start, workers);
        return finish(simulation, 0, play(simulation, *ticks, arguments.has("bot"), nullptr, recorder.get()),
                      arguments);
    }

    WorldFile file(toPath(path));
    const OpenWorld open(file, nullptr, game, start, workers);
    for (const std::string& notice : open.notices)
        std::cerr << notice << '\n';
    if (open.resumed && arguments.has("seed") && start.seed != open.simulation->world().seed)
        std::cerr << path.toStdString() << ": has a seed of its own, so --seed is not used\n";
    const std::uint64_t first = open.simulation->world().tick;
    finish(*open.simulation, first,
           play(*open.simulation, *ticks, arguments.has("bot"), open.saver.get(), recorder.get()), arguments);
}

} // namespace

int threadsOf(const Arguments& arguments)
{
    return arguments.integer("threads", 1, WorkerPool::maxThreads).value_or(WorkerPool::defaultThreads());
}

StartOptions startOf(const Arguments& arguments, const Game& game)
{
    StartOptions start{.seed = arguments.seed("seed").value_or(game.seed)};
    if (arguments.has("level"))
        start.level = game.levels.require(arguments.path("level").toStdString(), "level");
    return start;
}

Command simulateCommand()
{
    return {"simulate", "GAME", "Runs a game without a window, as fast as it can", simulateFlags,
            runSimulate};
}

} // namespace lapidary
