#include "gameplay/combat/Health.h"
#include "gameplay/character/Character.h"
#include "gameplay/character/Controls.h"
#include "gameplay/character/Glider.h"
#include "gameplay/character/Walker.h"
#include "gameplay/combat/Behaviours.h"
#include "gameplay/combat/Combat.h"
#include "gameplay/survival/Needs.h"

namespace lapidary {
namespace {

constexpr int painTicks = 20;

/// Makes an entity that flees or chases react to whoever hurt it.
void provoke(World& world, Entity entity, Entity source)
{
    Entities& entities = world.entities;
    const auto* place = entities.find<Transform>(source);
    if (place && entities.find<Flee>(entity)) {
        auto& flee = entities.edit<Flee>(entity);
        flee.left = flee.ticks;
        flee.from = place->position;
    }
    if (const auto* chase = entities.find<Chase>(entity);
        chase && chase->target == Entity{} && world.isPlayer(source))
        entities.edit<Chase>(entity).target = source;
}

void respawn(World& world, Entity entity)
{
    Entities& entities = world.entities;
    auto& health = entities.edit<Health>(entity);
    health = {.points = health.most, .most = health.most, .grace = health.grace};
    if (const auto* fullness = entities.find<Fullness>(entity))
        entities.edit<Fullness>(entity) = {fullness->most, fullness->most, 0, fullness->idleEffort};
    if (const auto* breath = entities.find<Breath>(entity))
        entities.edit<Breath>(entity).ticks = breath->most;

    // The place may have been built over since, or dug away.
    Vec3 position = entities.get<Respawn>(entity).position;
    entities.edit<Respawn>(entity).waited = 0;
    const auto isSolid = [&](BlockPos pos) { return world.blocks()[world.terrain.block(pos)].solid; };
    while (isSolid(blockAt(position)) || isSolid(blockAt(position).next(Face::Up)))
        position.y += 1;
    const auto carries = [&](BlockPos pos) {
        return isSolid(pos) || world.blocks()[world.terrain.block(pos)].climbable;
    };
    while (entities.find<Walker>(entity) && position.y >= 1 && !carries(blockAt(position).next(Face::Down)))
        position.y -= 1;
    entities.edit<Transform>(entity).position = position;
    notePlacing(world, entity);
    if (entities.find<Walker>(entity)) {
        entities.edit<Walker>(entity).velocity = {};
        entities.edit<Walker>(entity).fallFrom = position.y;
    }
}

void announceDeath(World& world, Entity entity, Entity source)
{
    if (!isDead(world, entity) || world.entities.get<Health>(entity).dead)
        return;
    world.entities.edit<Health>(entity).dead = true;
    if (world.isHeard(events::death, entity))
        world.raise(events::death, entity, {{"entity", entity}, {"source", source}});
}

} // namespace

bool isDead(const World& world, Entity entity)
{
    const auto* health = world.entities.find<Health>(entity);
    return health != nullptr && health->points == 0;
}

Entity nearestPlayer(const World& world, const Vec3& position)
{
    if (world.guests.empty())
        return world.player;
    return std::ranges::min(world.players(), {}, [&](Entity player) {
        return std::pair(isDead(world, player), glm::distance(world.positionOf(player), position));
    });
}

void hurt(World& world, Entity entity, int points, DamageCause cause, Entity source)
{
    static constexpr std::array causes{"rule",       "fall",      "starving", "drowning", "blow",
                                       "projectile", "explosion", "bullet",   "touch"};
    if (points <= 0 || !world.entities.find<Health>(entity) || isDead(world, entity) ||
        world.entities.get<Health>(entity).safe > 0 || (world.invulnerable && world.isPlayer(entity)))
        return;
    auto& health = world.entities.edit<Health>(entity);
    points = std::min(points, health.points);
    health.points -= points;
    health.rest = ticksBetweenHeals;
    health.pain = std::max(painTicks, health.grace);
    health.safe = health.grace;
    provoke(world, entity, source);
    if (world.isHeard(events::damage, entity))
        world.raise(events::damage, entity,
                    {{"entity", entity},
                     {"points", points},
                     {"cause", causes[static_cast<std::size_t>(cause)]},
                     {"source", source}});
    announceDeath(world, entity, source);
}

void updateHealth(World& world)
{
    static const Watcher watcher = Watcher::make();
    for (const Entity entity : world.entities.changed<Health>(watcher)) {
        announceDeath(world, entity, {}); // a rule or a binding may have set its points
        if (world.entities.get<Health>(entity).pain > 0)
            --world.entities.edit<Health>(entity).pain;
        if (world.entities.get<Health>(entity).safe > 0)
            --world.entities.edit<Health>(entity).safe;
    }
}

void respawnDead(World& world)
{
    static const Watcher watcher = Watcher::make();
    for (const Entity entity : world.entities.changed<Respawn, Health, Controls>(watcher)) {
        if (isDead(world, entity) &&
            (world.entities.find<Walker>(entity) || world.entities.find<Glider>(entity)) &&
            ++world.entities.edit<Respawn>(entity).waited > world.entities.get<Respawn>(entity).delay)
            respawn(world, entity);
    }
}

} // namespace lapidary
