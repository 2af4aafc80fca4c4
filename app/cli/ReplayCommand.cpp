#include "cli/Command.h"

#include "cli/Outputs.h"
#include "core/Files.h"
#include "platform/GameLocation.h"
#include "shell/GameShell.h"

#include <QCoreApplication>

#include "cli/ReplayGame.h"
#include <QDir>
#include <iostream>

namespace lapidary {
namespace {

constexpr std::array<Arguments::Flag, 8> replayFlags{{
    {"verify", nullptr, "Checks the hash of every tick, without a window"},
    {"game", "GAME", "The game to play it with (default: the one that it was made with)"},
    {"threads", "N", "How many to verify with; the result is the same for any"},
    {"size", "WxH", "The window's size (default: 1280x720)"},
    {"quality", "NAME", "low, medium or high (default: as in the settings)"},
    {"frames", "N", "Waits for the view to load, draws N frames without vsync, and exits"},
    {"screenshot", "PNG", "Saves the last frame and exits"},
    {"json", nullptr, "Prints the result as JSON"},
}};

/// Throws Error at the first tick that differs.
void verify(Replay replay, const std::string& name, int threads)
{
    WorkerPool workers(threads - 1);
    Simulation simulation(std::move(replay.start), minViewRadius, workers);
    TimeMachine machine(simulation, 0);
    machine.follow(replay.script);
    while (!machine.divergence() && machine.stepOn())
        static_cast<void>(simulation.takeEffects());
    if (const std::optional divergence = machine.divergence())
        throw Error(name, divergence->describe());
}

void runReplay(const Arguments& arguments, Process& process)
{
    const int threads = threadsOf(arguments);
    ShellOptions options{.start = StartOptions(), .windowSize = sizeOf(arguments)};
    options.quality = qualityOf(arguments);
    if (arguments.has("verify") &&
        (options.windowSize || options.quality || arguments.has("frames") || arguments.has("screenshot")))
        throw UsageError(
            "--verify opens no window, so it takes no --size, --quality, --frames or --screenshot");

    ReplayReader reader(toPath(arguments.operand()));
    {
        const QCoreApplication application(process.argc, process.argv);
        options.game = gameOfReplay(reader, arguments);
    }
    checkOutputs({"screenshot"}, arguments, process, laterInputsOf(*options.game->game));
    Replay replay = reader.read(*options.game->game);
    const std::shared_ptr script = replay.script;
    const std::string hash = script->fingerprints.empty() ? "" : hashText(script->fingerprints.back().hash);
    const QJsonObject facts{{QStringLiteral("first_tick"), static_cast<qint64>(script->first)},
                            {QStringLiteral("last_tick"), static_cast<qint64>(script->last)},
                            {QStringLiteral("hash"), QString::fromStdString(hash)},
                            {QStringLiteral("complete"), replay.isWhole}};
    if (!arguments.has("verify")) {
        options.replay = std::move(replay);
        return runShell(std::move(options), arguments, process, facts);
    }
    for (const std::string& notice : replay.notices)
        std::cerr << notice << '\n';
    const bool isWhole = replay.isWhole;
    verify(std::move(replay), arguments.operand().toStdString(), threads);
    if (arguments.has("json"))
        printJson(facts);
    else if (isWhole)
        printText("ticks: " + std::to_string(script->first) + " to " + std::to_string(script->last) +
                  ", all as recorded\nhash: " + hash + '\n');
    if (!isWhole)
        throw Error(arguments.operand().toStdString(), "is damaged or cut short; up to tick " +
                                                           std::to_string(script->last) +
                                                           " it is as recorded");
}

} // namespace

Command replayCommand()
{
    return {"replay", "FILE", "Plays a recording in a window, or checks it", replayFlags, runReplay};
}

} // namespace lapidary
