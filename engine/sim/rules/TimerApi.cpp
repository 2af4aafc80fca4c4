#include "sim/Timers.h"
#include "sim/rules/Api.h"
#include "sim/rules/Arguments.h"

namespace lapidary {
namespace {

constexpr const char* timerOptions = "repeats:boolean times:number data:any";

/// The approximate size of a value, in bytes.
std::size_t sizeOf(const Value& value)
{
    std::size_t size = 16 + value.text().size();
    for (const Value& entry : value.list())
        size += sizeOf(entry);
    for (const auto& [name, field] : value.record())
        size += name.size() + sizeOf(field);
    return size;
}

void start(lua_State* lua, Timer timer, double seconds, bool repeats)
{
    World& world = worldToChange(lua);
    if (sizeOf(timer.data) > ValueType::maxTextBytes)
        throw Error("the data of a timer or a sequence can be at most 4 KiB; keep more in a variable");
    Sandbox::spend(lua, std::ssize(world.timers));
    startTimer(world, std::move(timer), seconds, repeats);
}

int timer(lua_State* lua)
{
    const double seconds = takeSeconds(lua, 2, longestTimer, "a timer's");
    const Value options = takeOptions(lua, 3, timerOptions);
    const double times = options["times"].number();
    if (!options["times"].isNothing() && (times < 1 || times > maxSafeInteger || times != std::floor(times)))
        throw Error("the option \"times\" must be a whole number from 1, not " + options["times"].describe());
    start(lua,
          {.name = takeText(lua, 1, "the timer's name"),
           .data = options["data"],
           .times = static_cast<std::int64_t>(times)},
          seconds, options["repeats"].flag() || times > 0);
    return 0;
}

int stopTimer(lua_State* lua)
{
    stopTimers(worldToChange(lua), takeText(lua, 1, "the timer's name"), false);
    return 0;
}

/// Throws Error unless the rules declare it.
std::string takeSequence(lua_State* lua)
{
    const Named<DeclaredSequence>& sequences = Sandbox::contextOf(lua).sequences;
    return sequences[sequences.require(takeText(lua, 1, "the sequence"), "sequence")].name;
}

int startSequence(lua_State* lua)
{
    World& world = worldToChange(lua);
    const std::string name = takeSequence(lua);
    if (!lua_isnoneornil(lua, 2) && !lua_istable(lua, 2))
        throw Error("a sequence's data must be a table, such as {door = entity}");
    world.events.push_back({events::sequenceStep,
                            name,
                            {{"name", name}, {"step", 1}, {"data", takeValue(lua, 2)}},
                            0,
                            world.stoppedSequences.size()});
    return 0;
}

int stopSequence(lua_State* lua)
{
    World& world = worldToChange(lua);
    const std::string name = takeSequence(lua);
    stopTimers(world, name, true);
    world.undo.append(world.stoppedSequences, name);
    return 0;
}

} // namespace

int declareSequence(lua_State* lua)
{
    Named<DeclaredSequence>& sequences = Sandbox::contextOf(lua).sequences;
    const std::string name = takeText(lua, 1, "the sequence's name");
    if (Sandbox::contextOf(lua).world)
        throw Error("sequence() works only as the files load; game.startSequence starts one");
    if (sequences.find(name))
        throw Error("there is a sequence " + inQuotes(name) + " already");
    sequences.add({name});
    return 0;
}

int isSequenceStopped(lua_State* lua)
{
    const std::span stops =
        std::span(worldToRead(lua).stoppedSequences).subspan(Sandbox::contextOf(lua).earlierStops);
    return answer(lua, std::ranges::find(stops, takeSequence(lua)) != stops.end());
}

int suspendSequence(lua_State* lua)
{
    const bool asksAgain = lua_isnone(lua, 4);
    start(lua,
          {.name = takeSequence(lua),
           .data = takeValue(lua, 3),
           .count = asksAgain ? 1 : 0,
           .step = static_cast<int>(luaL_checkinteger(lua, 2))},
          asksAgain ? 0 : takeSeconds(lua, 4, longestTimer, "a wait's"), false);
    return 0;
}

std::span<const ApiFunction> timerFunctions()
{
    static constexpr auto functions = std::to_array<ApiFunction>({
        {"startTimer", guarded<timer>, "name:string seconds:number options:TimerOptions?", "",
         "Starts a timer that raises the event `timer`. The options are `repeats`, the number of `times` "
         "that it is due, and `data`. It replaces a timer with the same name and data.",
         ApiFunction::Names::Nothing, timerOptions},
        {"stopTimer", guarded<stopTimer>, "name:string", "", "Stops all timers of that name."},
        {"startSequence", guarded<startSequence>, "name:string data:table?", "",
         "Starts a run of a [sequence](sequences.md#sequences), later in this tick. Its steps get `data`, "
         "and may change "
         "it."},
        {"stopSequence", guarded<stopSequence>, "name:string", "", "Stops all runs of a sequence."},
    });
    return functions;
}

} // namespace lapidary
