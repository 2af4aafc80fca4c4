#include "sim/systems/Systems.h"

namespace lapidary {
namespace {

constexpr int ticksBetweenHeals = 4 * ticksPerSecond;
constexpr double effortOfHealing = 0.25;

void digest(World& world, Entity entity)
{
    auto& fullness = world.entities.edit<Fullness>(entity);
    auto& health = world.entities.edit<Health>(entity);
    health.rest = std::max(0, health.rest - 1);
    if (health.rest == 0 && health.points < health.most && 2 * fullness.points >= fullness.most) {
        ++health.points;
        health.rest = ticksBetweenHeals;
        fullness.effort += effortOfHealing;
    }
    if (fullness.effort >= 1) {
        fullness.effort -= 1;
        fullness.points = std::max(0, fullness.points - 1);
    }
}

void respawn(World& world, Entity entity)
{
    Entities& entities = world.entities;
    auto& health = entities.edit<Health>(entity);
    health = {health.most, health.most};
    if (const auto* fullness = entities.find<Fullness>(entity))
        entities.edit<Fullness>(entity) = {fullness->most, fullness->most};

    // The place may have been built over since, or dug away.
    Vec3 position = entities.get<Respawn>(entity).position;
    entities.edit<Respawn>(entity).waited = 0;
    const auto isSolid = [&](BlockPos pos) { return world.blocks()[world.terrain.block(pos)].solid; };
    while (isSolid(blockAt(position)) || isSolid(blockAt(position).next(Face::Up)))
        position.y += 1;
    while (position.y >= 1 && !isSolid(blockAt(position).next(Face::Down)))
        position.y -= 1;
    entities.edit<Transform>(entity).position = position;
    auto& walker = entities.edit<Walker>(entity);
    walker.velocity = {};
    walker.fallFrom = position.y;
}

void announceDeath(World& world, Entity entity, Entity source)
{
    if (!isDead(world, entity) || world.entities.get<Health>(entity).dead)
        return;
    world.entities.edit<Health>(entity).dead = true;
    world.raise(EventKind::Death, entity, {{"entity", entity}, {"source", source}});
}

} // namespace

bool isDead(const World& world, Entity entity)
{
    const auto* health = world.entities.find<Health>(entity);
    return health != nullptr && health->points == 0;
}

void hurt(World& world, Entity entity, int points, Entity source)
{
    if (points <= 0 || !world.entities.find<Health>(entity) || isDead(world, entity))
        return;
    auto& health = world.entities.edit<Health>(entity);
    points = std::min(points, health.points);
    health.points -= points;
    health.rest = ticksBetweenHeals;
    world.raise(EventKind::Damage, entity, {{"entity", entity}, {"points", points}, {"source", source}});
    announceDeath(world, entity, source);
}

void tire(World& world, Entity entity, double effort)
{
    if (world.entities.find<Fullness>(entity))
        world.entities.edit<Fullness>(entity).effort += effort;
}

void updateVitals(World& world)
{
    for (const Entity entity : world.entities.with<Health>())
        announceDeath(world, entity, {}); // a rule or a binding may have set its points
    for (const Entity entity : world.entities.with<Respawn, Health, Walker, Transform>()) {
        if (isDead(world, entity) &&
            ++world.entities.edit<Respawn>(entity).waited > world.entities.get<Respawn>(entity).delay)
            respawn(world, entity);
    }
    for (const Entity entity : world.entities.with<Fullness, Health>()) {
        if (!isDead(world, entity))
            digest(world, entity);
    }
}

} // namespace lapidary
