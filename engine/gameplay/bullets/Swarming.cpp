#include "core/Bearings.h"
#include "gameplay/bullets/BulletSimulation.h"
#include "gameplay/bullets/BulletSystems.h"
#include "gameplay/character/Colliders.h"
#include "gameplay/combat/Combat.h"

#include <glm/geometric.hpp>
#include <glm/trigonometric.hpp>

namespace lapidary {

namespace {

/// The fraction of the gap to the wanted velocity that one tick closes.
constexpr double grip = 0.14;
/// The separation speed of two whose middles meet, in blocks a second.
constexpr double separationSpeed = 9;
/// The limit on neighbours that separation considers.
constexpr int maxNeighbours = 12;

/// Moves an entity, sliding along walls. Returns the velocity that is left.
Vec2 glide(World& world, Walls& walls, Entity entity, double halfWidth, const Vec2& velocity)
{
    auto& place = world.entities.edit<Transform>(entity);
    const Vec2 motion = velocity * secondsPerTick;
    const Vec2 moved = walls.slide(place.position, halfWidth, motion);
    constexpr double limit = coordinateLimit;
    place.position = snapToGrid(glm::clamp(place.position + walls.plane().point(moved), {-limit, 0, -limit},
                                           {limit, flightCeiling, limit}));
    return {moved.x == motion.x ? velocity.x : 0, moved.y == motion.y ? velocity.y : 0};
}

/// The separation velocity, away from the targets of its team that it overlaps.
Vec2 separation(const Targets& targets, Entity entity, const Vec2& at, const Target& own)
{
    Vec2 away(0);
    int neighbours = 0;
    targets.forEachIn(at - own.radius, at + own.radius, ~Targets::foesOf(own.team),
                      [&](const Targets::Entry& other) {
                          const Vec2 apart = at - other.from;
                          const double reach = own.radius + other.radius;
                          if (other.entity == entity || glm::dot(apart, apart) >= reach * reach)
                              return true;
                          const double distance = glm::length(apart);
                          away += (distance > 0 ? apart / distance : aheadOf(137.5 * entity.index)) *
                                  (1 - distance / reach);
                          return ++neighbours < maxNeighbours;
                      });
    return away * separationSpeed;
}

void moveSwarm(World& world, Walls& walls, FlowFields& flow, const Targets& targets, Entity entity)
{
    const MotionPlane plane = walls.plane();
    auto& swarm = world.entities.edit<Swarm>(entity);
    auto& place = world.entities.edit<Transform>(entity);
    const auto* target = world.entities.find<Target>(entity);
    const Entity quarry = nearestPlayer(world, place.position);
    const Vec3& goal = world.positionOf(quarry);
    const Vec2 player = plane.flat(goal);
    const Vec2 at = plane.flat(place.position);
    const double distance = glm::distance(player, at);
    const Vec2 straight = distance > 0 ? (player - at) / distance : Vec2(0);

    Vec2 wanted(0);
    if (!isDead(world, entity)) {
        const double closing = std::clamp(distance - swarm.distance, -0.6, 1.0);
        const Vec2 way = closing > 0.5
                             ? flow.wayTo(world.numberOf(quarry), goal, place.position, straight, walls)
                             : straight;
        wanted = way * closing + (way == straight ? Vec2(straight.y, -straight.x) * swarm.orbit : Vec2(0));
        wanted *= swarm.speed / std::max(1.0, glm::length(wanted));
        if (target)
            wanted += separation(targets, entity, plane.flat(place.position + Vec3(0, target->height / 2, 0)),
                                 *target) /
                      std::max(1.0, swarm.weight);
        if (distance > 0)
            place.yaw = yawAlong(plane.point(straight));
    }
    const Vec2 velocity =
        glm::clamp(plane.flat(swarm.velocity) + (wanted - plane.flat(swarm.velocity)) * grip, -120.0, 120.0);
    const Vec2 left = glide(world, walls, entity, target ? target->radius : 0.4, velocity);
    if (glm::dot(velocity - left, Vec2(straight.y, -straight.x)) * swarm.orbit > 0)
        swarm.orbit = -swarm.orbit;
    swarm.velocity = glm::length(left) < 0.001 ? Vec3() : plane.point(left);
}

} // namespace

void moveSwarms(World& world, Walls& walls, FlowFields& flow, const Targets& targets)
{
    world.entities.forEach<Swarm>(world.awakeEntities(), [&](Entity entity, const Swarm&) {
        if (!world.isPlayer(entity))
            moveSwarm(world, walls, flow, targets, entity);
    });
}

void moveCollectibles(World& world, Walls& walls)
{
    constexpr double pull = 0.9;
    constexpr double fastest = 30;
    constexpr double reach = 0.4;
    constexpr double drag = 0.88;
    Entities& entities = world.entities;
    entities.forEach<Collectible>(world.awakeEntities(), [&](Entity entity, const Collectible& seen) {
        const Entity player = nearestPlayer(world, world.positionOf(entity));
        // Seen from the side, the player's feet are a poor stand-in for all of them.
        const Vec3& at = world.positionOf(entity);
        const Vec3 way =
            (walls.plane().isUpright ? bodyOf(entities, player).nearestTo(at) : world.positionOf(player)) -
            at;
        const bool drawn = !isDead(world, player) && seen.wait == 0 && glm::length(way) <= seen.range;
        if (world.isPlayer(entity) || world.removed.contains(entity) ||
            (!drawn && seen.wait == 0 && seen.velocity == Vec3()))
            return;
        auto& collectible = entities.edit<Collectible>(entity);
        collectible.wait = std::max(0, collectible.wait - 1);
        if (!drawn) {
            const Vec2 left =
                glide(world, walls, entity, 0.25, walls.plane().flat(collectible.velocity) * drag);
            collectible.velocity = glm::length(left) < 0.05 ? Vec3() : walls.plane().point(left);
            return;
        }
        const double speed = std::min(glm::length(collectible.velocity) + pull, fastest);
        collectible.velocity = directionOf(way) * speed;
        if (glm::length(way) > speed * secondsPerTick + reach) {
            auto& place = entities.edit<Transform>(entity);
            place.position = snapToGrid(place.position + collectible.velocity * secondsPerTick);
            return;
        }
        world.removed.insert(entity);
        if (world.isHeard(events::collect, entity))
            world.raise(events::collect, entity, {{"entity", entity}, {"collector", player}});
    });
}

} // namespace lapidary
