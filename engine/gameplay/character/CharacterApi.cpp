#include "content/Reflect.h"
#include "core/Error.h"
#include "core/Text.h"
#include "gameplay/character/Character.h"
#include "physics/Raycast.h"
#include "sim/rules/Api.h"
#include "sim/rules/Arguments.h"
#include "sim/rules/StateAccess.h"

#include <glm/geometric.hpp>

namespace lapidary {

namespace {

constexpr double longestRay = 64;

int ray(lua_State* lua)
{
    World& world = worldToRead(lua);
    takeCell(lua, 1);
    const Vec3 from = takeVector(lua, 1);
    const Vec3 towards = takeVector(lua, 2, "direction");
    double reach = luaL_optnumber(lua, 3, longestRay);
    if (glm::length(towards) < 1e-9 || std::isnan(reach) || reach < 0 || reach > longestRay)
        throw Error("a ray needs a direction that is not zero, and a reach from 0 to " +
                    numberText(longestRay));
    const Vec3 direction = towards / glm::length(towards);
    for (int step = 0; step <= floorToInt(reach / sectionSize); ++step)
        world.terrain.require(blockAt(from + direction * static_cast<double>(step * sectionSize)).column(),
                              1);

    Value::Record result;
    if (const auto hit = castRay(world.terrain.columns(), world.blocks(), from, direction, reach)) {
        reach = glm::distance(from - cornerOf(hit->pos), hit->point);
        result = {{"block", world.blocks().type(hit->state).name},
                  {"position", toValue(hit->pos, *world.game)},
                  {"before", toValue(hit->pos.next(hit->face), *world.game)}};
    }
    const std::vector bodies = targetsOf(world.entities);
    Sandbox::spend(lua, 200 + std::ssize(bodies));
    for (const Entity entity : bodies) {
        const double distance = distanceToBox(bodyOf(world.entities, entity), from, direction);
        if (distance < reach && !world.removed.contains(entity)) {
            reach = distance;
            result = {{"entity", entity}};
        }
    }
    if (result.empty())
        return answer(lua, {});
    result.emplace_back("distance", reach);
    result.emplace_back("point", toValue(from + direction * reach, *world.game));
    return answer(lua, result);
}

int sight(lua_State* lua)
{
    const World& world = worldToRead(lua);
    const Entity entity = takeEntity(lua, 1);
    requireAlive(world, entity);
    const auto& transform = world.entities.get<Transform>(entity);

    return answer(lua, toValue(eyeOf(world.entities, entity), *world.game)) +
           answer(lua, toValue(lookDirection(transform.yaw, transform.pitch), *world.game));
}

int pushEntityAway(lua_State* lua)
{
    World& world = worldToChange(lua);
    requireAlive(world, takeEntity(lua, 1));
    push(world, takeEntity(lua, 1), takeVector(lua, 2, "velocity"));
    return 0;
}

} // namespace

std::vector<ApiFunction> characterFunctions()
{
    return {
        {"ray", guarded<ray>, "from:Vector direction:Vector reach:number?", "Hit?",
         "Casts a ray, and gives the first block, walker, hitbox or solid body within `reach`, which is at "
         "most 64. It ignores what it starts in."},
        {"sight", guarded<sight>, "entity:Entity", "Vector, Vector",
         "The position of an entity's eye, and the direction that it looks in."},
        {"push", guarded<pushEntityAway>, "entity:Entity velocity:Vector", "",
         "Adds to the velocity of a walker, a swarm or a body. A body over 50 kg gets less."},
    };
}

} // namespace lapidary
