#include "gameplay/sky/SkyFeature.h"

#include "content/Light.h"
#include "content/Sky.h"
#include "sim/ComponentTypeOf.h"
#include "sim/Feature.h"
#include "sim/Snapshot.h"
#include "sim/World.h"
#include "sim/rules/Arguments.h"
#include "sim/rules/LuaValues.h"
#include "sim/rules/Sandbox.h"

namespace lapidary {
namespace {

constexpr double longestFade = 86'400;

/// Adds a fade, and folds those that have ended, or are too many, into one with `merge(older, newer)`.
template <typename Merge>
void addFade(lua_State* lua, SparseList<SkyFade> WorldGlobals::*list, Value to, Merge merge)
{
    World& world = worldToChange(lua);
    const double seconds = lua_isnoneornil(lua, 2) ? 0 : takeSeconds(lua, 2, longestFade, "a fade's");
    Sandbox::spend(lua, stepsForEffect);
    SparseList<SkyFade>& fades = world.undo.edit(world.*list);
    fades.push_back(
        {std::move(to), world.played, static_cast<std::uint64_t>(std::llround(seconds * ticksPerSecond))});
    const auto hasEnded = [&](const SkyFade& fade) { return fade.since + fade.ticks <= world.played; };
    while (fades.size() > 1 && (fades.size() > SkyFade::most || (hasEnded(fades[0]) && hasEnded(fades[1])))) {
        fades[1] = {merge(fades[0].to, fades[1].to)};
        fades.erase(fades.begin());
    }
}

int setSky(lua_State* lua)
{
    Value changes;
    if (!lua_isnoneornil(lua, 1)) {
        std::vector<TypeMismatch> mismatches;
        changes = conformSkyChanges(takeValue(lua, 1), *worldToChange(lua).game, mismatches);
        if (const auto wrong = std::ranges::find(mismatches, false, &TypeMismatch::clamped);
            wrong != mismatches.end())
            throw Error(wrong->cause);
    }
    addFade(lua, &WorldGlobals::skyChanges, std::move(changes), [](const Value& older, const Value& newer) {
        Value both = older.isRecord() && newer.isRecord() ? older : newer;
        for (const auto& [name, value] : newer.record())
            both = both.with(name, value);
        return both;
    });
    return 0;
}

int setWeather(lua_State* lua)
{
    const World& world = worldToChange(lua);
    const Named<Weather>& all = world.game->sky.weathers;
    const std::string& name = all[all.require(takeText(lua, 1, "a weather's name"), "weather")].name;
    // A rule may ask for it at each tick, and must not keep it from arriving.
    if (name != weatherOf(world.weathers, *world.game) || lua_isnoneornil(lua, 2))
        addFade(lua, &WorldGlobals::weathers, name,
                [](const Value& /*older*/, const Value& newer) { return newer; });
    return 0;
}

int weather(lua_State* lua)
{
    const World& world = worldToRead(lua);
    return answer(lua, weatherOf(world.weathers, *world.game));
}

void publishSky(const World& world, Snapshot& snapshot)
{
    const Level* level = snapshot.shownLevel();
    const Ground& ground = world.terrain.source()->ground();
    snapshot.views.set<const SkyPlan>(std::make_shared<SkyPlan>(
        SkyPlan{level ? level->sky : Value(), ground.generated ? std::optional(ground.seed) : std::nullopt,
                world.weathers, world.skyChanges}));
}

} // namespace

const SkyPlan& skyPlanIn(const Snapshot& snapshot)
{
    static const SkyPlan plain;
    const auto* plan = snapshot.views.find<const SkyPlan>();
    return plan ? *plan : plain;
}

const std::string& weatherOf(std::span<const SkyFade> weathers, const Game& game)
{
    // An update of the game may have taken it away.
    return weathers.empty() || !game.sky.weathers.find(weathers.back().to.text()) ? game.sky.weather
                                                                                  : weathers.back().to.text();
}

Feature skyFeature()
{
    return {.components = {componentType<Light>()},
            .functions = {{"setSky", guarded<setSky>, "changes:table? seconds:number?", "",
                           "Fades some fields of the [sky](sky.md) to new values, for as long as the level "
                           "lasts. `nil` takes all such changes back."},
                          {"setWeather", guarded<setWeather>, "name:string seconds:number?", "",
                           "Fades to another [weather](sky.md#weather).", ApiFunction::Names::Weather},
                          {"weather", guarded<weather>, "", "string",
                           "The name of the weather that there is, or that is coming."}},
            .hooks = {.publish = publishSky}};
}

} // namespace lapidary
