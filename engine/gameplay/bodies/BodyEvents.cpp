#include "gameplay/bodies/BodyEvents.h"

#include "content/Reflect.h"
#include "gameplay/bodies/Attached.h"
#include "gameplay/bodies/Bodies.h"
#include "gameplay/bodies/StandingOn.h"
#include "gameplay/bodies/Vehicle.h"
#include "gameplay/character/Character.h"
#include "gameplay/character/Contact.h"
#include "gameplay/character/Walker.h"
#include "sim/World.h"

namespace lapidary {
namespace {

void announceHit(World& world, const BodyHit& hit, Entity entity, Entity other, const Vec3& normal)
{
    if (world.isHeard(events::bodyHit, entity))
        world.raise(events::bodyHit, entity,
                    {{"entity", entity},
                     {"other", other},
                     {"position", toValue(hit.position, *world.game)},
                     {"normal", toValue(normal, *world.game)},
                     {"speed", hit.speed},
                     {"strength", hit.impulse}});
}

} // namespace

void answerHit(World& world, const BodyHit& hit, Entity entity, Entity other)
{
    if (const auto* attached = world.entities.find<Attached>(entity);
        attached && attached->to.entity() == other)
        return;
    if (const auto* walker = hit.walker ? world.entities.find<Walker>(other) : nullptr) {
        const auto& body = world.entities.get<Body>(entity);
        const double closing = hit.speed + glm::dot(walker->velocity, hit.normal);
        if (closing < 1)
            return;
        if ((body.kinematic || body.mass > RigidWorld::heavyMass) && hit.normal.y < 0.7)
            push(world, other, -hit.normal * closing);
    }
    announceHit(world, hit, entity, other, hit.normal);
    announceHit(world, hit, other, entity, -hit.normal);
}

bool isInAbyss(const World& world, const BodyTracker::Known& known)
{
    const double abyss = world.terrain.source()->abyss();
    if (abyss < 0)
        return false;
    double lowest = known.body.boundsAt(known.place).low.y;
    for (const Wheel& wheel : known.vehicle ? known.vehicle->wheels : std::span<const Wheel>()) {
        const Vec3 hub = known.body.poseAt(known.place).toWorld(wheel.at - Vec3(0, known.body.size.y / 2, 0));
        lowest = std::min(lowest, hub.y - wheel.radius);
    }
    // Nothing falls through y = 0.
    return lowest <= std::max(abyss, 0.5);
}

void announceFall(World& world, Entity body)
{
    world.raise(events::fellOut, body, {{"entity", body}});
    for (const Entity walker : world.entities.with<Walker>()) {
        const auto* attached = world.entities.find<Attached>(walker);
        const auto* standing = world.entities.find<StandingOn>(walker);
        if ((attached && attached->to.entity() == body) || (standing && standing->body == body))
            world.raise(events::fellOut, walker, {{"entity", walker}});
    }
}

} // namespace lapidary
