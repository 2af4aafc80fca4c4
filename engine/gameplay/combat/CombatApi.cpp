#include "content/Reflect.h"
#include "core/Error.h"
#include "core/Text.h"
#include "gameplay/character/Colliders.h"
#include "gameplay/combat/Combat.h"
#include "gameplay/combat/Explosion.h"
#include "gameplay/combat/Health.h"
#include "sim/rules/Api.h"
#include "sim/rules/Arguments.h"

namespace lapidary {

namespace {

constexpr const char* blastOptions = "damage:number source:Entity";

int damage(lua_State* lua)
{
    hurt(worldToChange(lua), takeEntity(lua, 1), takeCount(lua, 2), DamageCause::Rule,
         lua_isnoneornil(lua, 3) ? Entity{} : takeEntity(lua, 3));
    return 0;
}

int explodeAt(lua_State* lua)
{
    World& world = worldToChange(lua);
    takeCell(lua, 1);
    const Vec3 centre = takeVector(lua, 1);
    const double radius = luaL_checknumber(lua, 2);
    if (std::isnan(radius) || radius < 0 || radius > maxBlastRadius)
        throw Error("an explosion's radius must be from 0 to " + numberText(maxBlastRadius));
    const Value options = takeOptions(lua, 3, blastOptions);
    Sandbox::spend(lua, stepsForEffect + static_cast<std::int64_t>(radius * radius * radius * 200) +
                            20 * std::ssize(collidersIn(world, Box{centre, centre}.grown(2 * radius))));
    explode(world,
            {centre, radius,
             static_cast<int>(numberOption(options, "damage", Blast().damage, {0, maxPoints}, *world.game)),
             options["source"].entity()});
    return 0;
}

} // namespace

std::vector<ApiFunction> combatFunctions()
{
    return {
        {"damage", guarded<damage>, "entity:Entity points:integer source:Entity?", "",
         "Damages an entity, if it has health."},
        {"explode", guarded<explodeAt>, "position:Vector radius:number options:BlastOptions?", "",
         "Makes an explosion with a radius of at most 12. The options are `damage` and `source`.",
         ApiFunction::Names::Nothing, blastOptions},
    };
}

} // namespace lapidary
