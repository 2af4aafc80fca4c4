#include "authoring/document/DocumentKinds.h"
#include "content/GameFolder.h"
#include "core/Files.h"
#include "formats/Bytes.h"
#include "fuzz/Mutations.h"
#include "fuzz/Readers.h"
#include "gameplay/survival/Bot.h"
#include "sim/Commands.h"
#include "sim/history/TimeMachine.h"
#include "sim/rules/Rules.h"
#include "storage/LoadState.h"
#include "storage/PackedRows.h"
#include "storage/Packing.h"
#include "storage/Recorder.h"
#include "storage/Replay.h"
#include "storage/StateWriter.h"
#include "support/Games.h"

namespace lapidary::test {
namespace {

namespace fs = std::filesystem;

using GameRef = std::shared_ptr<const Game>;

/// It has every kind of file, and never changes, so what was found with it stays a test.
const GameRef& relic()
{
    static const auto game = loadGame(checkoutFolder() / "tests/formats/1/game", checkRules);
    return game;
}

/// Likewise, with a dialogue, joints, links, a second player and a level that it keeps.
const GameRef& vault()
{
    static const auto game = loadGame(checkoutFolder() / "tests/formats/2/features/game", checkRules);
    return game;
}

void playOn(Simulation& simulation, int ticks)
{
    for (int tick = 0; tick < ticks; ++tick)
        simulation.step(botActions(*simulation.world().game, 1, simulation.world().tick));
    static_cast<void>(simulation.snapshot());
}

/// An input is a path in the game, a line break, and what that file is to hold.
std::vector<std::string> filesWhere(const GameRef& fuzzed, bool (*wanted)(const std::string&))
{
    std::vector<std::string> inputs;
    for (const auto& [name, digest] : fuzzed->digests) {
        if (wanted(name))
            inputs.push_back(name + '\n' + readFile(GameFolder(fuzzed->folder).find(name), 1));
    }
    return inputs;
}

bool isLevelFile(const std::string& name)
{
    return name.starts_with("levels/") || name.starts_with("structures/") || name.ends_with(".tsx");
}

bool isTimelineFile(const std::string& name)
{
    return name.starts_with("timelines/");
}

bool isDataFile(const std::string& name)
{
    return !isLevelFile(name) && !isTimelineFile(name);
}

std::string mutateGameFile(std::string input, Random& random)
{
    const std::size_t start = input.find('\n') + 1;
    return input.replace(start, std::string::npos, mutateJson(input.substr(start), random));
}

/// The editor opens what has faults, too.
void describeInEditor(const fs::path& file, const UnsavedFiles& unsaved, std::shared_ptr<const Game> game,
                      WorkerPool& workers)
{
    const fs::path folder = game->folder;
    const DocumentKind* kind = kindOfFile(file, folder);
    if (!kind)
        return;
    EditorContext context{folder, &workers, std::move(game)};
    context.tell = [](const std::string&) {};
    Task task;
    const auto editor = kind->open(context, file, kind->read(file, GameFolder(folder, &unsaved), task));
    editor->resize({800, 600});
    Panels panels;
    editor->describe(panels);
    static_cast<void>(editor->overlay());
    static_cast<void>(editor->sheet({800, 200}));
    static_cast<void>(editor->revision()->files());
}

void readGameFile(const GameRef& fuzzed, std::string_view input)
{
    const std::string name(input.substr(0, input.find('\n')));
    if (name.size() == input.size() || !fuzzed->digests.contains(name))
        throw Error("it names no file of the game");
    const fs::path file = GameFolder(fuzzed->folder).find(name);
    const UnsavedFiles unsaved{{file, std::string(input.substr(name.size() + 1))}};
    const auto [game, faults] = readGameLeniently(fuzzed->folder, checkRules, unsaved);
    WorkerPool workers(0);
    describeInEditor(file, unsaved, game, workers);
    if (!faults.empty())
        throw Error(faults);

    StartOptions start{.viewRadius = minViewRadius};
    if (name.starts_with("levels/"))
        start.level = game->levels.indexOf(pathText(file.stem()));
    if (isTimelineFile(name))
        start.timeline = game->timelines.indexOf(pathText(file.stem()));
    Simulation simulation(game, start, workers);
    playOn(simulation, start.timeline ? 40 : 4);
}

template <typename Take>
std::vector<std::string> fromEachLevel(const GameRef& fuzzed, Take take)
{
    std::vector<std::string> inputs;
    for (std::size_t level = 0; level < fuzzed->levels.size(); ++level) {
        WorkerPool workers(0);
        Simulation simulation(fuzzed, {.level = level, .viewRadius = minViewRadius}, workers);
        TimeMachine machine(simulation);
        if (fuzzed->players > 1)
            machine.advance(std::vector<Action>{{.kind = actions::join, .player = 2}});
        for (std::uint64_t tick = 0; tick < 70; ++tick)
            machine.advance(botActions(*fuzzed, 1, tick));
        inputs.push_back(take(machine));
    }
    return inputs;
}

/// A state as a world's file holds it, once it has passed its checksum and been decompressed, and with its
/// entities as a plain list. Without its digest it goes through an update too.
std::vector<std::string> savedStates(const GameRef& fuzzed)
{
    std::vector<std::string> inputs;
    for (const bool isOutdated : {false, true}) {
        std::ranges::move(
            fromEachLevel(fuzzed,
                          [&](TimeMachine& machine) {
                              const Value state = stateToValue(machine.simulation().keyframe(), {});
                              Value::List rows;
                              forEachRow(currentLevelOf(state)["entities"],
                                         [&](const Value& row) { rows.push_back(row); });
                              return packValue(
                                  withCurrentLevel(state, currentLevelOf(state).with("entities", rows))
                                      .with("digest", isOutdated ? Value() : state["digest"]));
                          }),
            std::back_inserter(inputs));
    }
    return inputs;
}

void readSavedState(const GameRef& fuzzed, std::string_view input)
{
    const Value state = unpackValue(input);
    RowWriter rows;
    for (const Value& row : currentLevelOf(state)["entities"].list())
        rows.add(row);
    std::vector<std::string> notices;
    LoadedState loaded = loadState(
        {withCurrentLevel(state, currentLevelOf(state).with("entities", rows.finish()))}, *fuzzed, notices);
    WorkerPool workers(0);
    Simulation simulation(std::move(loaded.world), minViewRadius, workers);
    playOn(simulation, 3);
    if (fuzzed->keeps) {
        simulation.step(std::vector{commandAction(*fuzzed, "level " + fuzzed->levels[0].name)});
        playOn(simulation, 2);
    }
    static_cast<void>(packValue(stateToValue(simulation.keyframe(), loaded.kept)));
}

/// The same for a replay: the list of its blocks.
std::vector<std::string> replayBlocks()
{
    return fromEachLevel(relic(), [](TimeMachine& machine) {
        const TemporaryFolder folder;
        saveReplay(folder.path() / "a.replay", machine.branch(), machine.tick() - 1);
        const std::string bytes = readFile(folder.path() / "a.replay", 1);
        const std::string name = "seed";
        ByteReader rest(bytes, name);
        Value::List blocks;
        for (rest.take(replayMark.size() + 4); !rest.isAtEnd();) {
            const std::uint64_t size = rest.littleEndian(4);
            rest.take(8);
            blocks.push_back(unpackValue(decompress(rest.take(size), 1 << 20)));
        }
        return packValue(blocks);
    });
}

void readReplayBlocks(std::string_view input)
{
    std::string bytes = std::string(replayMark) + littleEndianBytes(replayFormat, 4);
    const Value blocks = unpackValue(input);
    for (const Value& block : blocks.list())
        bytes += replayBlock(block);
    Replay replay = ReplayReader(bytes, "fuzz.replay").read(*relic());
    WorkerPool workers(0);
    Simulation simulation(std::move(replay.start), minViewRadius, workers);
    TimeMachine machine(simulation, 0);
    machine.follow(replay.script);
    while (machine.stepOn())
        static_cast<void>(machine.snapshot());
}

std::vector<std::string> commandLines()
{
    std::vector<std::string> lines{"teleport 1 ~2.5 ~", "explode 3 ~ ~1 ~-4", "time 6.5", "invulnerable on"};
    for (const std::string start : {"give ", "spawn ", "block ", "level "})
        lines.push_back(start + completeCommand(*relic(), start).back());
    lines.push_back("system " + completeCommand(*relic(), "system ").front() + " off");
    return lines;
}

void readCommandLine(std::string_view input)
{
    static_cast<void>(completeCommand(*relic(), input));
    const Action action = commandAction(*relic(), input);
    WorkerPool workers(0);
    Simulation simulation(relic(), {.viewRadius = minViewRadius}, workers);
    simulation.step(std::span(&action, 1));
    playOn(simulation, 2);
}

} // namespace

std::vector<FuzzTarget> gameTargets()
{
    const auto readRelicFile = [](std::string_view input) { readGameFile(relic(), input); };
    return {{"data", [] { return filesWhere(relic(), isDataFile); }, readRelicFile, mutateGameFile},
            {"level", [] { return filesWhere(relic(), isLevelFile); }, readRelicFile, mutateGameFile},
            {"timeline", [] { return filesWhere(relic(), isTimelineFile); }, readRelicFile, mutateGameFile},
            {"features", [] { return filesWhere(vault(), [](const std::string&) { return true; }); },
             [](std::string_view input) { readGameFile(vault(), input); }, mutateGameFile},
            {"save", [] { return savedStates(relic()); },
             [](std::string_view input) { readSavedState(relic(), input); }, mutatePacked},
            {"kept", [] { return savedStates(vault()); },
             [](std::string_view input) { readSavedState(vault(), input); }, mutatePacked},
            {"replay", replayBlocks, readReplayBlocks, mutatePacked},
            {"command", commandLines, readCommandLine, mutateText}};
}

} // namespace lapidary::test
