#include "sim/Levels.h"
#include "sim/rules/Api.h"
#include "sim/rules/Arguments.h"
#include "sim/rules/LuaValues.h"
#include "sim/rules/RuleContext.h"

namespace lapidary {

namespace {

constexpr const char* levelOptions = "at:string transition:string";

std::size_t takeLevel(lua_State* lua)
{
    return gameOf(lua).levels.require(takeText(lua, 1, "the level"), "level");
}

int setLevel(lua_State* lua)
{
    World& world = worldToChange(lua);
    const Value options = takeOptions(lua, 2, levelOptions);
    LevelChange change{takeLevel(lua), options["at"].text()};
    change.transition = change.at.empty() ? Transition::None : Transition::Fade;
    if (const Value& given = options["transition"]; !given.isNothing()) {
        const std::span names = choicesOf(Transition());
        const auto found = std::ranges::find(names, lowerCase(given.text()));
        if (found == names.end())
            throw Error(noSuch("transition", given.text(), names));
        change.transition = static_cast<Transition>(found - names.begin());
    }
    Sandbox::spend(lua, stepsForEffect);
    requestLevel(world, std::move(change));
    return 0;
}

int resetLevel(lua_State* lua)
{
    World& world = worldToChange(lua);
    const std::string& name = world.game->levels[takeLevel(lua)].name;
    Sandbox::spend(lua, 20 + world.kept.size());
    if (name == world.level)
        world.undo.edit(world.isForgotten) = true;
    else
        world.undo.edit(world.kept).remove(name);
    return 0;
}

int checkpoint(lua_State* lua)
{
    worldToChange(lua).wantsCheckpoint = true;
    return 0;
}

int hour(lua_State* lua)
{
    return answer(lua, hourOf(worldToRead(lua).days()));
}

int day(lua_State* lua)
{
    return answer(lua, static_cast<std::int64_t>(std::floor(worldToRead(lua).days())) + 1);
}

int setHour(lua_State* lua)
{
    World& world = worldToChange(lua);
    const double wanted = luaL_checknumber(lua, 1);
    if (std::isnan(wanted) || wanted < 0 || wanted > 24)
        throw Error("the hour must be from 0 to 24");
    const double now = world.days();
    double days = std::floor(now) + (wanted < hourOf(now) ? 1 : 0) + wanted / 24;
    // Rounding must not leave the clock just short of the hour.
    if (wanted < 24 && hourOf(days) < wanted)
        days = std::nextafter(days, days + 1);
    world.undo.edit(world.startDays) = days;
    world.undo.edit(world.levelSince) = world.played;
    return 0;
}

} // namespace

std::span<const ApiFunction> levelFunctions()
{
    using Names = ApiFunction::Names;
    static constexpr auto functions = std::to_array<ApiFunction>({
        {"setLevel", guarded<setLevel>, "level:string options:LevelOptions?", "",
         "[Goes to a level](levels.md) when this tick ends. The options are the spawn point or the entity to "
         "arrive `at`, and the `transition`: `fade`, `iris` or `none`.",
         Names::Level, levelOptions},
        {"resetLevel", guarded<resetLevel>, "level:string", "",
         "Forgets how a level was left, so that the next visit starts it afresh.", Names::Level},
        {"checkpoint", guarded<checkpoint>, "", "",
         "Sets a checkpoint: the state at the end of this tick is the one that the player can go back to."},
        {"hour", guarded<hour>, "", "number", "The time of day, from 0 up to 24."},
        {"day", guarded<day>, "", "integer", "The day, from 1. The next begins at midnight."},
        {"setHour", guarded<setHour>, "hour:number", "",
         "Moves the clock on to the next time that it shows this hour, which may be tomorrow."},
    });
    return functions;
}

} // namespace lapidary
