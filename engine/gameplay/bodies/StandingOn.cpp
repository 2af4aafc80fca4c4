#include "gameplay/bodies/StandingOn.h"

#include "core/Bearings.h"
#include "gameplay/bodies/Attached.h"
#include "gameplay/bodies/RestlessBodies.h"
#include "gameplay/character/Solids.h"
#include "gameplay/character/Walker.h"
#include "sim/World.h"

namespace lapidary {
namespace {

Box walkerBoxOf(const World& world, Entity walker)
{
    return world.entities.get<Walker>(walker).boxAt(world.positionOf(walker));
}

void shiftWalker(World& world, Entity walker, const Vec3& motion)
{
    auto& transform = world.entities.edit<Transform>(walker);
    transform.position += motion * Vec3(1, 1, world.isSideView() ? 0 : 1);
    transform.sanitize();
}

} // namespace

void noteFloor(World& world, Entity walker, Entity body)
{
    Entities& entities = world.entities;
    const auto* before = entities.find<StandingOn>(walker);
    if (!before && body == Entity{})
        return;
    const Transform place = entities.get<Transform>(walker);
    const bool hasWalked =
        !before || before->body != body || glm::distance(before->point, place.position) > 0.01;
    for (const Entity floor : {before ? before->body : Entity{}, body}) {
        if (const auto* under = entities.find<Body>(floor);
            under && hasWalked && !under->kinematic && (under->asleep || under->calm != 0))
            entities.edit<Body>(floor).wake();
    }
    if (body == Entity{})
        return entities.remove<StandingOn>(walker);
    const BodyPose pose = poseOfEntity(entities, body);
    const StandingOn now{body, pose.toLocal(place.position), place.position,
                         glm::conjugate(pose.orientation) * lookDirection(place.yaw, 0), place.yaw};
    if (!before || *before != now)
        entities.add(walker, now);
}

void carryWalkers(World& world)
{
    // A walker that is farther from where it stood has been put elsewhere.
    constexpr double farthest = 1;
    constexpr double leastTurn = 0.05;
    Entities& entities = world.entities;
    for (const Entity walker : world.awake<StandingOn, Walker>()) {
        StandingOn standing = entities.get<StandingOn>(walker);
        if (!entities.find<Body>(standing.body) || entities.find<Attached>(walker) ||
            !(glm::distance(standing.point, world.positionOf(walker)) < farthest)) {
            entities.remove<StandingOn>(walker);
            continue;
        }
        const BodyPose pose = poseOfEntity(entities, standing.body);
        const Vec3 motion = snapToGrid(pose.toWorld(standing.local) - standing.point);
        const double turn =
            wrapDegrees(yawAlong(pose.orientation * standing.facing) - standing.yaw + 180) - 180;
        const bool turns = std::abs(turn) > leastTurn && !world.isSideView();
        if ((motion == Vec3() && !turns) || !(glm::length(motion) < 4))
            continue;
        const Box box = walkerBoxOf(world, walker);
        const Solids solids(world, walker, box, [&](Entity other) { return other == standing.body; });
        shiftWalker(world, walker, solids.collider(world).slide(box, motion));
        standing.point += motion;
        if (turns) {
            standing.yaw += turn;
            entities.edit<Transform>(walker).yaw = wrapDegrees(entities.get<Transform>(walker).yaw + turn);
        }
        entities.add(walker, standing);
    }
}

void makeWayForBodies(World& world)
{
    carryWalkers(world);
    if (restlessBodies(world).size() == 0)
        return;
    for (const Entity walker : world.awake<Walker>()) {
        if (world.entities.find<Attached>(walker))
            continue;
        const Box box = walkerBoxOf(world, walker);
        if (const Vec3 way = wayOutOfBodies(world, walker, box); way != Vec3())
            shiftWalker(world, walker,
                        VoxelCollider(world.terrain.columns(), world.blocks()).slide(box, way));
    }
}

} // namespace lapidary
