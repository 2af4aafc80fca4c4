#include "sim/Commands.h"

#include "content/Reading.h"
#include "content/Reflect.h"
#include "sim/CommandWords.h"
#include "sim/Feature.h"
#include "sim/Levels.h"
#include "sim/System.h"
#include "sim/World.h"

namespace lapidary {
namespace {

constexpr std::size_t longestCommand = 4096;

CommandEffect readSpawn(CommandWords& words)
{
    const std::size_t prefab = words.game.prefabs.require(words.word("PREFAB"), "prefab");
    return [=, spot = words.spotOrAhead(3)](World& world) {
        spawn(world, world.game->prefabs[prefab], spot(world));
    };
}

CommandEffect readTime(CommandWords& words)
{
    return [hour = words.number("HOUR", 0, 24)](World& world) {
        world.startDays = std::floor(world.days()) + hour / 24;
        world.levelSince = world.played;
    };
}

/// Parses a value as JSON, or else takes the text as it is.
Value valueInCommand(std::string_view text, const ValueType& type)
{
    using Kind = ValueType::Kind;
    if ((type.kind == Kind::Text || type.kind == Kind::Item) && !text.starts_with('"'))
        return std::string(text.substr(0, text.find_last_not_of(" \t") + 1));
    const std::string name = "VALUE";
    const JsonValue json = parseJson(text, name);
    Faults faults;
    Value value = ValueReader(&json, name, faults).value();
    faults.raise();
    return value;
}

CommandEffect readSet(CommandWords& words)
{
    const std::size_t index = words.game.variables.require(words.word("VARIABLE"), "variable");
    const Variable& variable = words.game.variables[index];
    if (!words.areLeft())
        throw Error("VALUE is missing");
    const Value value =
        conform(variable, valueInCommand(words.rest(), variable), variable.initial, words.game);
    return [=](World& world) { world.variables.set(index, value); };
}

CommandEffect readPhase(CommandWords& words)
{
    return [phase = words.game.phases.require(words.word("PHASE"), "phase")](World& world) {
        changePhase(world, phase);
    };
}

CommandEffect readLevel(CommandWords& words)
{
    return [level = words.game.levels.require(words.word("LEVEL"), "level")](World& world) {
        requestLevel(world, {level});
    };
}

CommandEffect readSystem(CommandWords& words)
{
    const std::string name = lowerCase(words.word("SYSTEM"));
    requireSwitch(name);
    return [=, on = words.isOn()](World& world) { switchSystem(world, name, on); };
}

std::vector<std::string> commandNames()
{
    std::vector<std::string> names;
    for (const ConsoleCommand& command : consoleCommands())
        names.emplace_back(command.name);
    return names;
}

const ConsoleCommand* commandNamed(std::string_view name)
{
    const auto found = std::ranges::find_if(
        consoleCommands(), [&](const ConsoleCommand& command) { return sameName(command.name, name); });
    return found == consoleCommands().end() ? nullptr : &*found;
}

CommandEffect readCommand(const Game& game, std::string_view line)
{
    if (line.size() > longestCommand)
        throw Error("a command can be at most " + std::to_string(longestCommand) + " bytes long");
    CommandWords words(game, line);
    const std::string name = words.word("the command");
    const ConsoleCommand* command = commandNamed(name);
    if (!command)
        throw Error(noSuch("command", name, commandNames()));
    try {
        CommandEffect effect = command->read(words);
        if (words.areLeft())
            throw Error(inQuotes(words.rest()) + " is too much");
        return effect;
    } catch (const Error& error) {
        throw Error(std::string(command->name) + ' ' + command->arguments + ": " + error.what());
    }
}

std::vector<std::string> wordsFor(const Game& game, std::string_view argument)
{
    const auto all = [](std::span<const std::string> names) {
        return std::vector(names.begin(), names.end());
    };
    std::vector<std::string> blocks;
    for (const ItemType& item : game.items) {
        if (argument == "BLOCK" && item.block != BlockId::Air)
            blocks.push_back(game.blocks.type(item.block).name);
    }
    const std::map<std::string_view, std::vector<std::string>> words{
        {"ITEM", all(game.items.names())},
        {"PREFAB", all(game.prefabs.names())},
        {"BLOCK", blocks},
        {"VARIABLE", all(game.variables.names())},
        {"PHASE", all(game.phases.names())},
        {"LEVEL", all(game.levels.names())},
        {"SYSTEM", systemNames()},
        {"on|off", {"off", "on"}}};
    const auto found = words.find(argument);
    return found == words.end() ? std::vector<std::string>() : found->second;
}

} // namespace

Action commandAction(const Game& game, std::string_view line)
{
    static_cast<void>(readCommand(game, line));
    return {.kind = actions::command, .name = std::string(line)};
}

std::vector<std::string> completeCommand(const Game& game, std::string_view line)
{
    std::vector typed = splitWords(line);
    if (line.empty() || line.ends_with(' '))
        typed.emplace_back();
    std::vector<std::string> words;
    if (typed.size() == 1) {
        words = commandNames();
    } else if (const ConsoleCommand* command = commandNamed(typed.front())) {
        const std::vector arguments = splitWords(command->arguments, " []");
        if (typed.size() - 2 < arguments.size())
            words = wordsFor(game, arguments[typed.size() - 2]);
    }
    std::erase_if(words, [start = foldCase(typed.back())](const std::string& word) {
        return word.empty() || !foldCase(word).starts_with(start);
    });
    for (std::string& word : words)
        word = word.find(' ') == std::string::npos ? word : '"' + word + '"';
    std::ranges::sort(words);
    return words;
}

void runCommands(World& world)
{
    for (const Entity entity : world.entities.with<Action>()) {
        const auto& action = world.entities.get<Action>(entity);
        world.cheated = world.cheated || action.kind == actions::command || action.kind == actions::tamper;
        try {
            if (action.kind == actions::command)
                readCommand(*world.game, action.name)(world);
        } catch (const Error& error) {
            world.effects.push_back({Effect::Kind::Fault, inQuotes(action.name) + ": " + error.what()});
        }
    }
}

std::span<const ConsoleCommand> consoleCommands()
{
    static const std::vector all = collect(
        &Feature::commands,
        {
            {"spawn", "PREFAB [X Y Z]", "Makes an entity, by default in front of the player.", readSpawn},
            {"time", "HOUR", "Sets the time of day, from 0 to 24.", readTime},
            {"set", "VARIABLE VALUE", "Sets a variable. A list or a record is written as JSON.", readSet},
            {"phase", "PHASE", "Changes the phase.", readPhase},
            {"level", "LEVEL", "Goes to a level.", readLevel},
            {"system", "SYSTEM on|off", "Switches a system.", readSystem},
        });
    return all;
}

} // namespace lapidary
