#include "content/Reflect.h"
#include "core/Error.h"
#include "core/Text.h"
#include "gameplay/character/Character.h"
#include "gameplay/character/Walker.h"
#include "physics/NavigationQuery.h"
#include "physics/Raycast.h"
#include "sim/ColumnSource.h"
#include "sim/rules/Api.h"
#include "sim/rules/Arguments.h"
#include "sim/rules/LuaVectors.h"

#include <glm/geometric.hpp>

namespace lapidary {

namespace {

constexpr const char* pathOptions = "height:number nearest:boolean";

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
        result = {{"block", world.terrain.source()->nameOfBlock(hit->state, hit->pos)},
                  {"position", toValue(hit->pos, *world.game)},
                  {"before", toValue(hit->pos.next(hit->face), *world.game)}};
    }
    const std::vector bodies =
        targetsIn(world, Box{from, from}.around({from + direction * reach, from + direction * reach}));
    Sandbox::spend(lua, 200 + std::ssize(bodies));
    for (const Entity entity : bodies) {
        const double distance = distanceToEntity(world.entities, entity, from, direction);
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

/// Loads the cells that a path between two may use, and charges for those beyond the simulated area.
CellRange loadAround(lua_State* lua, World& world, BlockPos from, BlockPos to)
{
    constexpr int detour = 24;
    const Box ends = Box{cornerOf(from), cornerOf(from)}.around({cornerOf(to), cornerOf(to)}).grown(detour);
    const bool isFlat = world.isSideView();
    const CellRange area{{floorToInt(ends.low.x), 0, isFlat ? 0 : floorToInt(ends.low.z)},
                         {floorToInt(ends.high.x), worldHeight - 1, isFlat ? 0 : floorToInt(ends.high.z)}};
    const ColumnRange near = ColumnRange::around(world.positionOf(world.player), simulatedDistance);
    for (ColumnPos pos = area.low.column(); pos.z <= area.high.column().z; ++pos.z) {
        for (pos.x = area.low.column().x; pos.x <= area.high.column().x; ++pos.x) {
            Sandbox::spend(lua, near.contains(pos) || world.awakeArea().simulates(pos) ? 5 : 5000);
            world.terrain.require(pos, 0);
        }
    }
    return area;
}

int path(lua_State* lua)
{
    constexpr double longestPath = 128;
    constexpr int mostCells = 8000;
    constexpr int stepsForCell = 100;
    World& world = groundToRead(lua);
    const BlockPos start = blockAt(takeVector(lua, 1));
    const BlockPos end = blockAt(takeVector(lua, 2));
    const Value options = takeOptions(lua, 3, pathOptions);
    if (std::max(std::abs(start.x - end.x), std::abs(start.z - end.z)) > longestPath)
        throw Error("the ends of a path can be at most " + numberText(longestPath) + " blocks apart");
    const NavigationQuery navigation(
        world.terrain.columns(), world.blocks(),
        static_cast<int>(std::ceil(numberOption(options, "height", Walker().height, {0.25, 8}, *world.game))),
        loadAround(lua, world, start, end));
    // An end may be in the air, or in the block that is stood on.
    const auto footing = [&](BlockPos pos) {
        for (const int rise : {0, 1, -1, -2, -3}) {
            if (navigation.canStand(pos.offset(0, rise, 0)))
                return pos.offset(0, rise, 0);
        }
        return pos;
    };
    const BlockPos from = footing(start);
    const BlockPos to = footing(end);
    int visited = 0;
    const std::vector cells = navigation.findPath(from, to, mostCells, &visited);
    Sandbox::spend(lua, std::int64_t{stepsForCell} * visited);
    if ((cells.empty() ? from : cells.front()) != to && !options["nearest"].flag())
        return answer(lua, {});
    lua_createtable(lua, static_cast<int>(cells.size()), 0);
    for (lua_Integer place = std::ssize(cells); const BlockPos cell : cells) {
        pushVector(lua, cornerOf(cell) + Vec3(0.5, 0, 0.5));
        lua_rawseti(lua, -2, place--);
    }
    return 1;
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
        {"path", guarded<path>, "from:Vector to:Vector options:PathOptions?", "Vector[]?",
         "The points of a shortest way on foot, a block apart and ending at `to`, or `nil` if there is none. "
         "The options are the walker's `height`, and `nearest` to take a way that only gets as near as it "
         "can.",
         ApiFunction::Names::Nothing, pathOptions},
        {"sight", guarded<sight>, "entity:Entity", "Vector, Vector",
         "The position of an entity's eye, and the direction that it looks in."},
        {"push", guarded<pushEntityAway>, "entity:Entity velocity:Vector", "",
         "Adds to the velocity of a walker, a glider, a swarm or a body. A body over 50 kg gets less."},
    };
}

} // namespace lapidary
