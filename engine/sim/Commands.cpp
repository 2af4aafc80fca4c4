#include "sim/Commands.h"

#include "content/Reading.h"
#include "content/Reflect.h"
#include "sim/Blocks.h"
#include "sim/Explosion.h"
#include "sim/Switches.h"
#include "sim/systems/Systems.h"

#include <charconv>

namespace lapidary {
namespace {

constexpr std::size_t longestCommand = 4096;

/// What a command does, once it has been read.
using Deed = std::function<void(World&)>;
using Spot = std::function<Vec3(const World&)>;

/// The rest of a command's line. What does not fit throws Error.
class CommandWords {
public:
    CommandWords(const Game& definitions, std::string_view line) : game(definitions), m_rest(line) { skip(); }

    [[nodiscard]] bool areLeft() const { return !m_rest.empty(); }
    std::string_view rest() { return std::exchange(m_rest, {}); }

    /// One with spaces is written in quotes.
    std::string word(const char* what)
    {
        if (!areLeft())
            throw Error(std::string(what) + " is missing");
        const bool quoted = m_rest.front() == '"';
        m_rest.remove_prefix(quoted ? 1 : 0);
        const std::string taken(m_rest.substr(0, m_rest.find_first_of(quoted ? "\"" : " \t")));
        m_rest.remove_prefix(std::min(m_rest.size(), taken.size() + 1));
        skip();
        return taken;
    }

    double number(const char* what, double low, double high) { return numberIn(word(what), what, low, high); }

    bool isOn()
    {
        static const std::array<std::string, 2> choices{"off", "on"};
        const std::string choice = lowerCase(word("\"on\" or \"off\""));
        if (std::ranges::count(choices, choice) == 0)
            throw Error(noSuch("choice", choice, choices));
        return choice == "on";
    }

    /// Three numbers. One after a tilde counts from the player.
    Spot spot()
    {
        Vec3 given{};
        Vec3 relative{};
        for (int axis = 0; axis < 3; ++axis) {
            const char* what = std::array{"X", "Y", "Z"}[axis];
            const std::string text = word(what);
            relative[axis] = text.starts_with('~') ? 1 : 0;
            const double limit = axis == 1 ? flightCeiling : coordinateLimit;
            given[axis] =
                text == "~" ? 0 : numberIn(text.substr(text.starts_with('~') ? 1 : 0), what, -limit, limit);
        }
        return [=](const World& world) {
            const Vec3 place = given + relative * world.entities.get<Transform>(world.player).position;
            return glm::clamp(place, -double{coordinateLimit}, double{coordinateLimit});
        };
    }

    /// The same, or else some blocks before the player.
    Spot spotOrAhead(double blocks)
    {
        return areLeft() ? spot() : [=](const World& world) {
            const auto& place = world.entities.get<Transform>(world.player);
            return place.position + lookDirection(place.yaw, 0) * blocks;
        };
    }

    const Game& game;

private:
    static double numberIn(const std::string& text, const char* what, double low, double high)
    {
        double value = 0;
        const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), value);
        const bool isWithin = value >= low && value <= high;
        if (error != std::errc() || end != text.data() + text.size() || !isWithin)
            throw Error(std::string(what) + " must be a number from " + numberText(low) + " to " +
                        numberText(high) + ", not " + inQuotes(text));
        return value;
    }

    void skip() { m_rest.remove_prefix(std::min(m_rest.size(), m_rest.find_first_not_of(" \t"))); }

    std::string_view m_rest;
};

Deed readTeleport(CommandWords& words)
{
    return [spot = words.spot()](World& world) {
        const Game& game = *world.game;
        changeComponent(world.entities, world.player, game.components.require(Transform::name, "component"),
                        Value::Record{{"position", toValue(spot(world), game)}}, game);
        world.entities.edit<Walker>(world.player).velocity = {};
        world.terrain.require(world.awakeArea().centre, simulatedDistance);
    };
}

Deed readGive(CommandWords& words)
{
    const auto item = static_cast<ItemId>(words.game.items.require(words.word("ITEM"), "item"));
    const int count = words.areLeft() ? static_cast<int>(words.number("COUNT", 1, 100'000)) : 1;
    if (item == ItemId::None)
        throw Error("ITEM is missing");
    return [=](World& world) {
        if (const int left = give(world, world.player, {item, count}); left > 0)
            throw Error(std::to_string(left) + " did not fit");
    };
}

Deed readSpawn(CommandWords& words)
{
    const std::size_t prefab = words.game.prefabs.require(words.word("PREFAB"), "prefab");
    return [=, spot = words.spotOrAhead(3)](World& world) {
        spawn(world, world.game->prefabs[prefab], spot(world));
    };
}

Deed readBlock(CommandWords& words)
{
    const BlockState block = words.game.blocks.parse(words.word("BLOCK"));
    return [=, spot = words.spotOrAhead(2)](World& world) {
        if (const BlockPos cell = blockAt(spot(world)); cell.inWorld())
            changeBlock(world, cell, block);
    };
}

Deed readExplode(CommandWords& words)
{
    const double radius = words.number("RADIUS", 0, largestBlast);
    return [=, spot = words.spotOrAhead(radius + 2)](World& world) { explode(world, {spot(world), radius}); };
}

Deed readTime(CommandWords& words)
{
    return [hour = words.number("HOUR", 0, 24)](World& world) {
        world.startDays = std::floor(world.days()) + hour / 24;
        world.levelSince = world.played;
    };
}

/// JSON, or else the text as it is.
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

Deed readSet(CommandWords& words)
{
    const std::size_t index = words.game.variables.require(words.word("VARIABLE"), "variable");
    const Variable& variable = words.game.variables[index];
    if (!words.areLeft())
        throw Error("VALUE is missing");
    const Value value =
        conform(variable, valueInCommand(words.rest(), variable), variable.initial, words.game);
    return [=](World& world) { world.variables.set(index, value); };
}

Deed readPhase(CommandWords& words)
{
    return [phase = words.game.phases.require(words.word("PHASE"), "phase")](World& world) {
        changePhase(world, phase);
    };
}

Deed readLevel(CommandWords& words)
{
    return [level = words.game.levels.require(words.word("LEVEL"), "level")](World& world) {
        if (world.level.empty())
            throw Error("an endless world cannot change level");
        world.nextLevel = level;
    };
}

Deed readInvulnerable(CommandWords& words)
{
    return [on = !words.areLeft() || words.isOn()](World& world) { world.invulnerable = on; };
}

std::vector<std::string> systemNames()
{
    std::vector<std::string> names;
    std::ranges::transform(systemInfos, std::back_inserter(names), &SystemInfo::name);
    return names;
}

Deed readSystem(CommandWords& words)
{
    const std::string name = lowerCase(words.word("SYSTEM"));
    if (const std::vector names = systemNames(); std::ranges::count(names, name) == 0)
        throw Error(noSuch("system", name, names));
    return [=, on = words.isOn()](World& world) {
        std::erase(world.switchedOff, name);
        if (on)
            return;
        world.switchedOff.insert(std::ranges::lower_bound(world.switchedOff, name), name);
        // Or they would go on for ever as they last meant to.
        for (const Entity entity : world.entities.with<Controls>()) {
            if (name == nameOf(System::Behaviour) && entity != world.player)
                world.entities.edit<Controls>(entity) = {};
        }
    };
}

struct KnownCommand {
    CommandInfo info;
    Deed (*read)(CommandWords&);
};

constexpr auto knownCommands = std::to_array<KnownCommand>({
    {{"teleport", "X Y Z", "Moves the player. A number after ~ counts from where they are."}, readTeleport},
    {{"give", "ITEM [COUNT]", "Gives the player items."}, readGive},
    {{"spawn", "PREFAB [X Y Z]", "Makes an entity, by default before the player."}, readSpawn},
    {{"block", "BLOCK [X Y Z]", "Sets a block."}, readBlock},
    {{"explode", "RADIUS [X Y Z]", "Sets off an explosion."}, readExplode},
    {{"time", "HOUR", "Sets the time of day, from 0 to 24."}, readTime},
    {{"set", "VARIABLE VALUE", "Sets a variable. A list or a record is written as JSON."}, readSet},
    {{"phase", "PHASE", "Changes the phase."}, readPhase},
    {{"level", "LEVEL", "Starts a level afresh."}, readLevel},
    {{"invulnerable", "[on|off]", "Nothing hurts the player."}, readInvulnerable},
    {{"system", "SYSTEM on|off", "Switches a system."}, readSystem},
});

std::vector<std::string> commandNames()
{
    std::vector<std::string> names;
    for (const KnownCommand& command : knownCommands)
        names.emplace_back(command.info.name);
    return names;
}

const KnownCommand* commandNamed(std::string_view name)
{
    const auto* found = std::ranges::find_if(
        knownCommands, [&](const KnownCommand& command) { return sameName(command.info.name, name); });
    return found == knownCommands.end() ? nullptr : found;
}

Deed readCommand(const Game& game, std::string_view line)
{
    if (line.size() > longestCommand)
        throw Error("a command can be at most " + std::to_string(longestCommand) + " bytes long");
    CommandWords words(game, line);
    const std::string name = words.word("the command");
    const KnownCommand* command = commandNamed(name);
    if (!command)
        throw Error(noSuch("command", name, commandNames()));
    try {
        Deed deed = command->read(words);
        if (words.areLeft())
            throw Error(inQuotes(words.rest()) + " is too much");
        return deed;
    } catch (const Error& error) {
        throw Error(std::string(command->info.name) + ' ' + command->info.arguments + ": " + error.what());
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

std::vector<CommandInfo> commandInfos()
{
    std::vector<CommandInfo> infos;
    std::ranges::transform(knownCommands, std::back_inserter(infos), &KnownCommand::info);
    return infos;
}

Action commandAction(const Game& game, std::string_view line)
{
    static_cast<void>(readCommand(game, line));
    return {.kind = ActionKind::Command, .name = std::string(line)};
}

std::vector<std::string> completeCommand(const Game& game, std::string_view line)
{
    std::vector typed = splitWords(line);
    if (line.empty() || line.ends_with(' '))
        typed.emplace_back();
    std::vector<std::string> words;
    if (typed.size() == 1) {
        words = commandNames();
    } else if (const KnownCommand* command = commandNamed(typed.front())) {
        const std::vector arguments = splitWords(command->info.arguments, " []");
        if (typed.size() - 2 < arguments.size())
            words = wordsFor(game, arguments[typed.size() - 2]);
    }
    std::erase_if(words, [start = lowerCase(typed.back())](const std::string& word) {
        return word.empty() || !lowerCase(word).starts_with(start);
    });
    for (std::string& word : words)
        word = word.find(' ') == std::string::npos ? word : '"' + word + '"';
    std::ranges::sort(words);
    return words;
}

void obeyCommands(World& world)
{
    for (const Entity entity : world.entities.with<Action>()) {
        const auto& action = world.entities.get<Action>(entity);
        world.cheated =
            world.cheated || action.kind == ActionKind::Command || action.kind == ActionKind::Tamper;
        try {
            if (action.kind == ActionKind::Command)
                readCommand(*world.game, action.name)(world);
        } catch (const Error& error) {
            world.effects.push_back({Effect::Kind::Fault, inQuotes(action.name) + ": " + error.what()});
        }
    }
}

} // namespace lapidary
