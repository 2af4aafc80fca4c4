#include "testing/RecordedTest.h"

#include "content/GameFolder.h"
#include "content/InputActions.h"
#include "content/Reflect.h"
#include "content/TypesSection.h"
#include "gameplay/input/PlayerInput.h"
#include "sim/Simulation.h"
#include "storage/Recorder.h"
#include "testing/GameTests.h"

#include <charconv>

namespace lapidary {
namespace {

std::string luaText(const std::string& text)
{
    std::string quoted = "\"";
    for (const char letter : text) {
        if (static_cast<unsigned char>(letter) < ' ')
            quoted += '\\' + std::to_string(1000 + letter).substr(1);
        else
            quoted += letter == '"' || letter == '\\' ? std::string{'\\', letter} : std::string(1, letter);
    }
    return quoted + '"';
}

/// The shortest text that gives the same number again.
std::string luaNumber(double number)
{
    std::array<char, 32> digits{};
    return {digits.data(), std::to_chars(digits.data(), digits.data() + digits.size(), number).ptr};
}

std::string luaLiteral(const Value& value)
{
    if (value.as<std::string>())
        return luaText(value.text());
    if (value.as<std::int64_t>())
        return std::to_string(value.integer());
    if (value.as<double>())
        return luaNumber(value.number()) +
               (luaNumber(value.number()).find_first_of(".e") == std::string::npos ? ".0" : "");
    if (!value.isList() && !value.isRecord())
        return value.as<bool>() ? value.describe() : "nil";
    std::vector<std::string> parts;
    std::ranges::transform(value.list(), std::back_inserter(parts), luaLiteral);
    for (const auto& [key, part] : value.record()) {
        const bool isName =
            !key.empty() && key.front() > '9' && std::ranges::all_of(key, isNameLetter) && !isLuaKeyword(key);
        parts.push_back((isName ? key : '[' + luaText(key) + ']') + " = " + luaLiteral(part));
    }
    return parts.empty() ? "{}" : "{ " + joined(parts, ", ") + " }";
}

/// Writes recorded actions as the calls of `t` that send exactly those, and as `hold` and `release` where it
/// can.
class InputWriter {
public:
    explicit InputWriter(const Game& game) : m_game(game) {}

    void write(std::span<const Action> actions, std::string& lua)
    {
        while (!actions.empty()) {
            std::size_t covered = writeAsRelease(actions, lua);
            if (covered == 0)
                covered = writeAsKey(actions, lua);
            if (covered == 0)
                lua += "    " + callOf(actions.front()) + '\n';
            actions = actions.subspan(std::max<std::size_t>(covered, 1));
        }
    }

private:
    /// Makes a change to the input if the actions begin with what that sends. Returns how many those are.
    template <typename Change>
    std::size_t tryChange(std::span<const Action> actions, const Change& change)
    {
        PlayerInput trial = m_input;
        m_sent.clear();
        change(trial);
        for (Action& sent : m_sent)
            sent.tick = actions.front().tick;
        if (m_sent.empty() || m_sent.size() > actions.size() ||
            !std::ranges::equal(m_sent, actions.first(m_sent.size())))
            return 0;
        m_input = trial;
        return m_sent.size();
    }

    /// Each change of screen lets go of all input.
    std::size_t writeAsRelease(std::span<const Action> actions, std::string& lua)
    {
        const std::size_t covered = tryChange(actions, [](PlayerInput& input) { input.releaseAll(); });
        if (covered > 0) {
            m_held.clear();
            lua += "    t.release()\n";
        }
        return covered;
    }

    std::size_t writeAsKey(std::span<const Action> actions, std::string& lua)
    {
        for (const InputAction& input : m_game.actions) {
            // A look that is held turns the view by itself, and the recording has those turns already.
            if (!input.enabled || (input.name.starts_with("look") && isEngineAction(input.name)))
                continue;
            const bool isHeld = m_held.contains(input.name);
            if (tryChange(actions,
                          [&](PlayerInput& trial) { trial.set(input.name, "held", isHeld ? 0 : 1); }) == 0)
                continue;
            if (!m_held.insert(input.name).second)
                m_held.erase(input.name);
            lua += std::string("    t.") + (isHeld ? "release(" : "hold(") + luaText(input.name) + ")\n";
            return m_sent.size();
        }
        return 0;
    }

    [[nodiscard]] static std::string callOf(const Action& action)
    {
        const ActionType* type = actionTypeOf(action.kind);
        // Edited rules are the game's own by now. The place of their action is kept, for the entities' ids.
        if (action.off || !type || action.kind == actions::rules || action.kind == actions::changes)
            return R"(t.action("nothing"))";
        if (action.player == 1 && action.kind == actions::named && action.x == 1 && action.y == 0)
            return "t.send(" + luaText(action.name) +
                   (action.value.isNothing() ? "" : ", " + luaLiteral(action.value)) + ')';
        if (action.player == 1 && action.value.isNothing() && type->form != ActionType::Form::Internal &&
            type->form != ActionType::Form::Record)
            return "t.send(" + luaText(type->name) + ", " + luaNumber(action.x) +
                   (action.y == 0 ? "" : ", " + luaNumber(action.y)) + ')';
        Value::Record fields{{"name", action.name},
                             {"x", action.x},
                             {"y", action.y},
                             {"value", action.value},
                             {"player", action.player == 1 ? Value() : action.player}};
        std::erase_if(fields, [](const auto& field) {
            return field.second == "" || field.second == 0.0 || field.second.isNothing();
        });
        return "t.action(" + luaText(type->name) + (fields.empty() ? "" : ", " + luaLiteral(fields)) + ')';
    }

    const Game& m_game;
    std::vector<Action> m_sent;
    PlayerInput m_input{[this](const Action& action) { m_sent.push_back(action); }};
    std::set<std::string> m_held;
};

std::string waitFor(std::uint64_t ticks)
{
    return ticks == 0
               ? ""
               : "    t.wait(" +
                     luaNumber(std::round(static_cast<double>(ticks) * 1000 / ticksPerSecond) / 1000) + ")\n";
}

std::string expectationsOf(const World& world)
{
    constexpr std::size_t longestLiteral = 400;
    std::string lua = "\n    -- How the recording ended. Keep what matters, and delete the rest.\n";
    const auto expect = [&](const std::string& what, const Value& value) {
        if (const std::string literal = luaLiteral(value); literal.size() <= longestLiteral)
            lua += "    t.expectEqual(" + what + ", " + literal + ", " + luaText(what) + ")\n";
        else
            lua += "    -- " + what + " is too long to write here.\n";
    };
    expect("game.phase()", world.phase);
    if (!world.level.empty())
        expect("game.level()", world.level);
    for (std::size_t index = 0; index < world.game->variables.size(); ++index) {
        if (!holdsEntity(world.game->variables[index]))
            expect("vars." + world.game->variables[index].name, world.variables[index]);
    }
    const Vec3 end = glm::round(world.entities.get<Transform>(world.player).position * 100.0) / 100.0 + 0.0;
    const std::string place = luaNumber(end.x) + ", " + luaNumber(end.y) + ", " + luaNumber(end.z);
    return lua + "    t.expect(game.player().transform.position:distance({ " + place +
           " }) < 0.1, \"the player ends at " + place + "\")\n";
}

/// Whether a test's options can make that state.
bool isNewWorld(const HistorySegment& first, WorkerPool& workers)
{
    const WorldGlobals& globals = first.start.globals;
    return globals.tick == 0 && Simulation(first.start.game,
                                           {.seed = globals.seed,
                                            .level = first.start.game->levels.indexOf(globals.level),
                                            .viewRadius = minViewRadius},
                                           workers)
                                        .hash() == first.fingerprints.front().hash;
}

} // namespace

RecordedTest testOfRecording(const std::string& name, const Branch& branch, std::uint64_t from,
                             std::uint64_t to, WorkerPool& workers, Task& task)
{
    const HistorySegment& first = branch.segmentAt(from);
    to = std::clamp(to, first.first(), branch.computed());
    if (to - first.first() > maxTestHours * 3600 * ticksPerSecond)
        throw Error("a test can play for at most " + std::to_string(maxTestHours) + " hour");

    RecordedTest test;
    Value::Record options{{"from", name + replayEnding}};
    if (isNewWorld(first, workers)) {
        const WorldGlobals& globals = first.start.globals;
        options = {{"seed", static_cast<std::int64_t>(globals.seed)}, {"started", false}};
        if (!globals.level.empty())
            options.insert(options.begin(), {"level", globals.level});
    } else {
        Branch start{.open = first};
        start.open.cutAt(first.first());
        test.replay = replayBytes(name + replayEnding, start, first.first(), {});
    }
    test.lua = "test(" + luaText(name) + ", " + luaLiteral(options) + ", function(t)\n";

    InputWriter writer(*first.start.game);
    std::uint64_t written = first.first();
    for (std::uint64_t tick = first.first(); tick < to; ++tick) {
        task.check();
        if (const std::span actions = branch.segmentAt(tick).actionsAt(tick); !actions.empty()) {
            test.lua += waitFor(tick - std::exchange(written, tick));
            writer.write(actions, test.lua);
        }
    }
    const HistorySegment& last = branch.segmentAt(to);
    Simulation end(last.start, workers);
    while (end.world().tick < to)
        end.step(last.actionsAt(end.world().tick));
    test.lua += waitFor(to - written) + expectationsOf(end.world()) + "end)\n";
    if (test.lua.size() > maxLuaMiB << 20)
        throw Error("this stretch has too much input for a file of " + std::to_string(maxLuaMiB) +
                    " MiB; choose a shorter one");
    return test;
}

} // namespace lapidary
