#include "sim/rules/Api.h"

#include "content/Reflect.h"
#include "core/TypedNames.h"
#include "sim/ColumnSource.h"
#include "sim/Feature.h"
#include "sim/rules/Arguments.h"
#include "sim/rules/ChangeLog.h"

namespace lapidary {
namespace {

int block(lua_State* lua)
{
    World& world = worldToRead(lua, {Input::Kind::Blocks});
    const BlockPos cell = takeUnlitCell(lua, 1);
    const Terrain::Unlit unlit(world.terrain);
    const BlockState state = world.terrain.block(cell);
    const std::string name = world.terrain.source()->nameOfBlock(state, cell);
    return answer(lua, name) +
           answer(lua, world.blocks().type(state).properties.empty() ? name : world.blocks().describe(state));
}

int toast(lua_State* lua)
{
    Sandbox::spend(lua, stepsForEffect);
    worldToChange(lua).effects.push_back({Effect::Kind::Toast, takeText(lua, 1, "the message")});
    return 0;
}

int send(lua_State* lua)
{
    std::string name = takeText(lua, 1, "the message's name");
    Value::Record fields;
    fields.reserve(2);
    fields.emplace_back("name", name);
    fields.emplace_back("data", takeValue(lua, 2));
    worldToChange(lua).events.push_back({events::message, std::move(name), std::move(fields)});
    return 0;
}

int setPhase(lua_State* lua)
{
    World& world = worldToChange(lua);
    Sandbox::spend(lua, stepsForEffect);
    changePhase(world, world.game->phases.require(takeText(lua, 1, "the phase"), "phase"));
    return 0;
}

template <auto Member, Input::Kind Reads = Input::Kind::Unknown>
int worldGlobal(lua_State* lua)
{
    const World& world = worldToRead(lua, {Reads});
    return answer(lua, toValue(world.*Member, *world.game));
}

int seconds(lua_State* lua)
{
    return answer(lua, static_cast<double>(worldToRead(lua, {Input::Kind::Clock}).played) / ticksPerSecond);
}

int callAndLog(lua_State* lua, const ApiFunction& function)
{
    const RuleContext& context = Sandbox::contextOf(lua);
    Value::List arguments;
    for (int index = 1; index <= lua_gettop(lua); ++index)
        arguments.push_back(takeValue(lua, index));
    const std::uint64_t changes = context.changeCount;
    const std::uint64_t random = worldToRead(lua).random;
    const int results = function.call(lua);
    if (context.changeCount != changes)
        context.changeLog->addCall(function, std::move(arguments), random);
    return results;
}

/// Calls a function unless it was given too many arguments. The upvalues are its index and how many it takes.
int dispatch(lua_State* lua)
{
    const ApiFunction& function =
        apiFunctions()[static_cast<std::size_t>(lua_tointeger(lua, lua_upvalueindex(1)))];
    for (auto extra = static_cast<int>(lua_tointeger(lua, lua_upvalueindex(2))) + 1; extra <= lua_gettop(lua);
         ++extra) {
        if (!lua_isnil(lua, extra))
            throw Error(tooManyArguments(function));
    }
    return Sandbox::contextOf(lua).changeLog ? callAndLog(lua, function) : function.call(lua);
}

int missing(lua_State* lua)
{
    throw Error(noSuchFunction(takeText(lua, 2, "a function's name")));
}

} // namespace

std::span<const ApiFunction> apiFunctions()
{
    using Names = ApiFunction::Names;
    static constexpr auto functions = std::to_array<ApiFunction>({
        {"block", guarded<block>, "position:Vector", "string, string",
         "The block's name, and its name with its states, such as `door[open=true]`. A tile map has [names "
         "of its own](maps.md#collision)."},
        {"toast", guarded<toast>, "text:string", "", "Shows a short message, translated."},
        {"send", guarded<send>, "name:string data:any", "", "Raises a `message` event later in this tick."},
        {"phase", guarded<worldGlobal<&WorldGlobals::phase, Input::Kind::Phase>>, "", "string",
         "The present phase."},
        {"setPhase", guarded<setPhase>, "phase:string", "",
         "Changes the phase at once. `paused` asks the shell to pause, and `title` to leave the world.",
         Names::Phase},
        {"level", guarded<worldGlobal<&WorldGlobals::level, Input::Kind::Level>>, "", "string",
         "The present level, or empty in an endless world."},
        {"tick", guarded<worldGlobal<&WorldGlobals::tick>>, "", "integer", "How many ticks have run."},
        {"seconds", guarded<seconds>, "", "number", "The time played, in the phases that run."},
    });
    static const std::vector<ApiFunction> all = [] {
        std::vector<ApiFunction> joined;
        for (const std::span<const ApiFunction> group : {entityFunctions(),
                                                         {functions},
                                                         timerFunctions(),
                                                         playFunctions(),
                                                         levelFunctions(),
                                                         mapFunctions(),
                                                         tileFunctions()})
            joined.insert(joined.end(), group.begin(), group.end());
        return collect(&Feature::functions, std::move(joined));
    }();
    return all;
}

const ApiFunction* findApiFunction(std::string_view name)
{
    const auto found = std::ranges::find(apiFunctions(), name, &ApiFunction::name);
    return found == apiFunctions().end() ? nullptr : &*found;
}

const char* ApiFunction::subject() const
{
    static constexpr std::array subjects{"",       "prefab", "sound",     "phase",  "level",
                                         "item",   "effect", "pattern",   "sprite", "timeline",
                                         "screen", "action", "structure", "node",   "weather"};
    static_assert(subjects.size() == static_cast<std::size_t>(Names::Weather) + 1);
    return subjects[static_cast<std::size_t>(names)];
}

std::string signatureOf(const ApiFunction& function)
{
    return signatureOf(std::string("game.") + function.name, function.parameters);
}

std::string signatureOf(const std::string& name, const char* parameters)
{
    return name + '(' + joined(namesOfTyped(parameters), ", ") + ')';
}

std::string tooManyArguments(const ApiFunction& function)
{
    return "this gives more arguments than " + signatureOf(function) + " takes";
}

std::string noSuchFunction(std::string_view name)
{
    if (isAmong(name, " wait sleep delay after "))
        return "there is no function of game called " + inQuotes(name) +
               "; a rule cannot wait, so use sequence() or game.startTimer";
    std::vector<std::string> names;
    std::ranges::transform(apiFunctions(), std::back_inserter(names), &ApiFunction::name);
    return noSuch("function of game called", name, names);
}

void openApi(lua_State* lua)
{
    lua_newtable(lua);
    for (const ApiFunction& function : apiFunctions()) {
        lua_pushinteger(lua, &function - apiFunctions().data());
        lua_pushinteger(lua, std::ssize(parseTypedNames(function.parameters)));
        lua_pushcclosure(lua, guarded<dispatch>, 2);
        lua_setfield(lua, -2, function.name);
    }
    freezeTable(lua, Frozen::Kept, guarded<missing>);
    lua_setglobal(lua, "game");
}

} // namespace lapidary
