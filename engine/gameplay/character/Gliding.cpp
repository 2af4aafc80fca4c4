#include "content/MapLevel.h"
#include "gameplay/character/Character.h"
#include "gameplay/character/Contact.h"
#include "gameplay/character/Controls.h"
#include "gameplay/character/Glider.h"
#include "gameplay/character/Solids.h"
#include "gameplay/character/Walker.h"
#include "gameplay/combat/Health.h"

namespace lapidary {
namespace {

Vec3 nextVelocity(const World& world, Entity entity)
{
    const auto& glider = world.entities.get<Glider>(entity);
    const Controls controls = isDead(world, entity) ? Controls() : world.entities.get<Controls>(entity);
    const double yaw = world.entities.get<Transform>(entity).yaw;
    const Vec3 way = lookDirection(yaw, 0) * controls.forward + lookDirection(yaw + 90, 0) * controls.right +
                     Vec3(0, controls.up, 0);
    const Vec3 wanted = (glm::length(way) > 1 ? directionOf(way) : way) * glider.speed;
    const Vec3 velocity = glider.velocity + (wanted - glider.velocity) * glider.acceleration;
    return (glm::distance(velocity, wanted) < 0.01 ? wanted : velocity) *
               Vec3(1, 1, world.isSideView() ? 0 : 1) +
           0.0;
}

Box allowedSpace(const World& world)
{
    constexpr double limit = coordinateLimit;
    const MapLevel* map = world.terrain.source()->map();
    Box space = (map ? map->bounds() : std::nullopt)
                    .value_or(Box{Vec3(-limit, 0, -limit), Vec3(limit, flightCeiling, limit)});
    if (!world.isSideView())
        std::tie(space.low.y, space.high.y) = std::pair(0.0, flightCeiling);
    return space;
}

} // namespace

void moveGliders(World& world)
{
    Entities& entities = world.entities;
    if (entities.countOf<Glider>() == 0)
        return;
    const Box space = allowedSpace(world);
    for (const Entity entity : world.awake<Glider, Controls>()) {
        Vec3 velocity = nextVelocity(world, entity);
        if (entities.find<Walker>(entity) ||
            (velocity == Vec3() && entities.get<Glider>(entity).velocity == Vec3()))
            continue;
        const Vec3 from = world.positionOf(entity);
        const Vec3 wanted = snapToGrid(velocity * secondsPerTick);
        Vec3 moved = wanted;
        if (entities.get<Glider>(entity).collides) {
            const Box box =
                entities.find<Hitbox>(entity) ? platformBoxOf(entities, entity) : boxOn(from, Vec3(0.125));
            const Solids solids(world, entity, box);
            VoxelCollider collider = solids.collider(world);
            collider.dropThrough();
            moved = collider.slide(box, wanted);
        }
        const Vec3 to = snapToGrid(
            space.nearestTo(entities.get<Glider>(entity).bounds.within(space).nearestTo(from + moved)));
        for (const int axis : {0, 1, 2})
            velocity[axis] = to[axis] - from[axis] == wanted[axis] ? velocity[axis] : 0;
        entities.edit<Transform>(entity).position = to;
        entities.edit<Glider>(entity).velocity = velocity;
    }
}

} // namespace lapidary
