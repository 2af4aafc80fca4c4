#include "gameplay/bodies/BodiesApi.h"
#include "content/Reflect.h"
#include "core/Text.h"
#include "gameplay/bodies/Attached.h"
#include "gameplay/bodies/BodyTracker.h"
#include "gameplay/bodies/Driving.h"
#include "gameplay/bodies/Vehicle.h"
#include "gameplay/bodies/VoxelBodies.h"
#include "gameplay/character/Colliders.h"
#include "gameplay/character/Walker.h"
#include "physics/ShapeQueries.h"
#include "sim/rules/Arguments.h"
#include "sim/rules/LuaValues.h"
#include "sim/rules/RuleContext.h"
#include "sim/rules/Sandbox.h"

namespace lapidary {
namespace {

constexpr const char* castOptions = "shape:string size:any ignore:Entity";
constexpr int stepsForBodyBlock = 6;

/// The body at the first argument, with its geometry up to date.
Entity takeBody(lua_State* lua, World& world)
{
    const Entity entity = takeEntity(lua, 1);
    requireAlive(world, entity);
    if (!world.entities.find<Body>(entity))
        throw Error("the entity has no body");
    fitBody(world.entities, entity, *world.game, &world.cache<BodyTracker>().hulls, false);
    return entity;
}

/// The same for one of voxels, which it charges for.
Entity takeVoxelBody(lua_State* lua, World& world)
{
    const Entity entity = takeBody(lua, world);
    if (!world.entities.get<Body>(entity).hasVoxels())
        throw Error("the entity's body is not of voxels");
    Sandbox::spend(lua,
                   500 + stepsForBodyBlock * std::llround(world.entities.get<Body>(entity).geometry->volume));
    return entity;
}

int pushBody(lua_State* lua, const char* what, double seconds)
{
    World& world = worldToChange(lua);
    const Entity entity = takeBody(lua, world);
    const Vec3 impulse = takeVector(lua, 2, what) * seconds;
    const std::optional point = lua_isnoneornil(lua, 3) ? std::nullopt : std::optional(takeVector(lua, 3));
    Sandbox::spend(lua, 20);
    auto& body = world.entities.edit<Body>(entity);
    BodyMotion motion = body.motionAt(world.entities.get<Transform>(entity));
    applyImpulse(body, motion, impulse,
                 point.value_or(body.geometry ? motion.pose.toWorld(body.geometry->centreOfMass)
                                              : motion.pose.centre));
    body.setVelocities(motion);
    body.wake();
    return 0;
}

int impulseOnBody(lua_State* lua)
{
    return pushBody(lua, "impulse", 1);
}

int forceOnBody(lua_State* lua)
{
    return pushBody(lua, "force", secondsPerTick);
}

int axesOfEntity(lua_State* lua)
{
    const World& world = worldToRead(lua);
    requireAlive(world, takeEntity(lua, 1));
    const glm::dmat3 axes = glm::mat3_cast(poseOfEntity(world.entities, takeEntity(lua, 1)).orientation);
    for (const Vec3& axis : {-axes[2], axes[1], axes[0]})
        answer(lua, toValue(axis + 0.0, *world.game));
    return 3;
}

ConvexPart castShapeOf(const Value& options, const Game& game)
{
    ValueType type = typeOf(BodyPart());
    type.parts[type.indexOf("size")].orNumber = true;
    BodyPart part;
    KnownNames names(game);
    fromValue(conform(type, options.with("ignore", {}), type.initial.with("shape", "sphere"), game), part,
              names);
    return part.convex();
}

/// The shapes of an entity that a cast meets, in the world.
std::vector<ConvexPart> partsToMeet(const Entities& entities, Entity entity)
{
    const auto* body = entities.find<Body>(entity);
    if (!body || !body->solid || entities.find<Walker>(entity))
        return {partOfBox(bodyOf(entities, entity))};
    std::vector parts = geometryOf(*body)->parts;
    for (ConvexPart& part : parts)
        part = placePart(std::move(part), poseOfEntity(entities, entity));
    return parts;
}

int castShape(lua_State* lua)
{
    constexpr double longestCast = 64;
    constexpr double stride = 4;
    World& world = groundToRead(lua);
    takeCell(lua, 1);
    const Vec3 from = takeVector(lua, 1);
    const Vec3 direction = directionOf(takeVector(lua, 2, "direction"));
    double reach = luaL_optnumber(lua, 3, longestCast);
    if (direction == Vec3() || std::isnan(reach) || reach < 0 || reach > longestCast)
        throw Error("a cast needs a direction that is not zero, and a reach from 0 to " +
                    numberText(longestCast));
    const Value options = takeOptions(lua, 4, castOptions);
    ConvexPart shape = castShapeOf(options, *world.game);
    shape.pose.centre = from;
    const Box bounds = shape.boundsAt({});

    std::optional<ShapeHit> nearest;
    Entity met;
    const auto meet = [&](const ConvexPart& target, Entity entity) {
        Sandbox::spend(lua, 20);
        if (const std::optional hit = castPart(shape, direction, reach, target);
            hit && (!nearest || hit->distance < reach))
            std::tie(nearest, met, reach) = std::tuple(hit, entity, hit->distance);
    };
    for (double start = 0; start <= reach; start += stride) {
        const Box swept =
            bounds.moved(direction * start).around(bounds.moved(direction * std::min(reach, start + stride)));
        const Vec3 size = swept.high - swept.low + 1.0;
        Sandbox::spend(lua, 100 + std::llround(size.x * size.y * size.z / 4));
        world.terrain.require(blockAt(swept.middle()).column(), 1);
        for (const Box& box :
             obstaclesIn(CellRange::of(swept), world.terrain.columns(), world.blocks(), from.y))
            meet(partOfBox({glm::max(box.low, glm::floor(swept.low)),
                            glm::min(box.high, glm::floor(swept.high) + 1.0)}),
                 {});
    }
    for (const Entity entity : targetsIn(world, bounds.around(bounds.moved(direction * reach)))) {
        if (entity == options["ignore"].entity() || world.removed.contains(entity))
            continue;
        for (const ConvexPart& part : partsToMeet(world.entities, entity))
            meet(part, entity);
    }
    if (!nearest)
        return answer(lua, {});
    Value::Record result{{"distance", reach},
                         {"point", toValue(nearest->point, *world.game)},
                         {"normal", toValue(nearest->normal, *world.game)},
                         {"entity", met}};
    if (const BlockPos pos = blockAt(nearest->point - nearest->normal / 32.0); met == Entity{})
        result.insert(result.end(),
                      {{"block", world.terrain.source()->nameOfBlock(world.terrain.block(pos), pos)},
                       {"position", toValue(pos, *world.game)}});
    return answer(lua, result);
}

int rideVehicle(lua_State* lua)
{
    World& world = worldToChange(lua);
    const Entity entity = takeEntity(lua, 1);
    requireAlive(world, entity);
    Sandbox::spend(lua, 200);
    if (lua_isnoneornil(lua, 2)) {
        dismount(world, entity);
        return answer(lua, true);
    }
    const Entity vehicle = takeEntity(lua, 2);
    requireAlive(world, vehicle);
    if (!world.entities.find<Vehicle>(vehicle) || vehicle == entity)
        throw Error(R"(only another entity that has a "vehicle" can be ridden)");
    return answer(lua, ride(world, entity, vehicle));
}

int detachBox(lua_State* lua)
{
    World& world = worldToChange(lua);
    const Fill box = Fill::between(BlockState::Air, takeCell(lua, 1), takeCell(lua, 2));
    const Vec3 size = cornerOf(box.high) - cornerOf(box.low) + 1.0;
    const auto refuse = [] {
        throw Error("a body can have at most " + std::to_string(VoxelGrid::maxBlocks) + " blocks, and be " +
                    std::to_string(VoxelGrid::longestSide) + " long");
    };
    if (std::max({size.x, size.y, size.z}) > VoxelGrid::longestSide)
        refuse();
    Sandbox::spend(lua, 500 + std::llround(size.x * size.y * size.z));
    std::vector<BlockPos> cells;
    CellRange{box.low, box.high}.forEach([&](BlockPos pos) {
        const BlockType& type = world.blocks().type(world.terrain.block(pos));
        if (type.form != Form::None && type.form != Form::Liquid && !type.name.starts_with('#'))
            cells.push_back(pos);
    });
    if (cells.size() > VoxelGrid::maxBlocks)
        refuse();
    Sandbox::spend(lua, 2 * stepsForBodyBlock * std::ssize(cells));
    return answer(lua, detachBlocks(world, cells, false));
}

int shatterVoxels(lua_State* lua)
{
    constexpr int mostPieces = 256;
    World& world = worldToChange(lua);
    const Entity entity = takeVoxelBody(lua, world);
    const lua_Integer count = luaL_checkinteger(lua, 2);
    if (count < 1 || count > mostPieces)
        throw Error("a body shatters into 1 to " + std::to_string(mostPieces) + " pieces");
    Sandbox::spend(lua, 200 * count);
    const std::vector pieces = shatterBody(world, entity, static_cast<int>(count));
    return answer(lua, Value::List(pieces.begin(), pieces.end()));
}

int settleVoxels(lua_State* lua)
{
    World& world = worldToChange(lua);
    return answer(lua, settleBody(world, takeVoxelBody(lua, world), true));
}

int countBodyBlocks(lua_State* lua)
{
    const World& world = worldToRead(lua);
    const auto* body = world.entities.find<Body>(takeEntity(lua, 1));
    const std::span cells =
        body && body->geometry ? body->geometry->voxels.cells() : std::span<const BlockState>();
    Sandbox::spend(lua, 10 + std::ssize(cells) / 64);
    return answer(lua,
                  static_cast<std::int64_t>(std::ssize(cells) - std::ranges::count(cells, BlockState::Air)));
}

} // namespace

std::vector<ApiFunction> bodyFunctions()
{
    return {
        {"impulse", guarded<impulseOnBody>, "entity:Entity impulse:Vector point:Vector?", "",
         "Strikes a body, in kilogram blocks a second. At a point off its centre it turns it too."},
        {"force", guarded<forceOnBody>, "entity:Entity force:Vector point:Vector?", "",
         "The same for a force that acts for this tick. A kilogram weighs 20."},
        {"axes", guarded<axesOfEntity>, "entity:Entity", "Vector, Vector, Vector",
         "The directions ahead of an entity, above it and to its right, as its yaw and its body have turned "
         "it."},
        {"cast", guarded<castShape>, "from:Vector direction:Vector reach:number? options:CastOptions?",
         "Hit?",
         "Like `game.ray` for a `shape` of a `size`, which is a sphere of 1 at first, with its middle at "
         "`from`. It gives a `normal` too, and can `ignore` an entity.",
         ApiFunction::Names::Nothing, castOptions},
        {"ride", guarded<rideVehicle>, "entity:Entity vehicle:Entity?", "boolean",
         "Makes an entity the driver of a [vehicle](vehicles.md), or with `nil` lets it get out. It gives "
         "false if the seat is taken."},
        {"detach", guarded<detachBox>, "from:Vector to:Vector", "Entity?",
         "Makes the blocks of a box one [rigid body](collapse.md), and gives it. It gives `nil` if none is "
         "solid."},
        {"shatter", guarded<shatterVoxels>, "entity:Entity pieces:integer", "Entity[]",
         "Cracks a body of voxels into about so many, and gives them all."},
        {"settle", guarded<settleVoxels>, "entity:Entity", "boolean",
         "Turns one back into blocks of the level now. Those without room drop as items. On a tile map it "
         "gives false."},
        {"blockCount", guarded<countBodyBlocks>, "entity:Entity", "integer",
         "How many blocks an entity's body has."},
    };
}

} // namespace lapidary
