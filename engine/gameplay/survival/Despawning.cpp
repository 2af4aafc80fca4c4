#include "gameplay/character/Character.h"
#include "gameplay/combat/Combat.h"
#include "gameplay/survival/Builder.h"
#include "gameplay/survival/DropComponents.h"
#include "gameplay/survival/Drops.h"
#include "gameplay/survival/Survival.h"

#include <glm/geometric.hpp>

namespace lapidary {

namespace {

constexpr double pickupReach = 1.3;

void handOver(World& world, Entity entity, std::span<const Entity> collectors)
{
    Entities& entities = world.entities;
    if (entities.get<Pickup>(entity).wait > 0) {
        --entities.edit<Pickup>(entity).wait;
        return;
    }
    const Vec3& position = entities.get<Transform>(entity).position;
    for (const Entity collector : collectors) {
        if (collector == entity ||
            glm::distance(bodyOf(entities, collector).nearestTo(position), position) > pickupReach)
            continue;
        auto& pickup = entities.edit<Pickup>(entity);
        pickup.count = give(world, collector, {pickup.item, pickup.count, pickup.wear});
        if (pickup.count == 0) {
            world.removed.insert(entity);
            return;
        }
    }
}

void dropLoot(World& world, Entity entity)
{
    auto& loot = world.entities.edit<Loot>(entity);
    if (loot.delay > 0) {
        --loot.delay;
        return;
    }
    dropInventory(world, entity);
    dropLoot(world, rollLoot(loot.items, Random(world.draw())), bodyOf(world.entities, entity).middle());
    world.removed.insert(entity);
}

} // namespace

void runDespawning(World& world)
{
    Entities& entities = world.entities;
    const auto isAbout = [&](Entity entity) {
        return !world.isPlayer(entity) && !world.removed.contains(entity);
    };

    std::vector<Entity> collectors = world.awake<Builder, Inventory>();
    std::erase_if(collectors, [&](Entity entity) { return isDead(world, entity); });
    for (const Entity entity : world.awake<Pickup>()) {
        if (isAbout(entity))
            handOver(world, entity, collectors);
    }
    for (const Entity entity : world.awake<Loot>()) {
        if (isDead(world, entity) && isAbout(entity))
            dropLoot(world, entity);
    }
    for (const Entity entity : world.awake<Lifetime>()) {
        if (!isAbout(entity))
            continue;
        int& ticks = entities.edit<Lifetime>(entity).ticks;
        ticks = std::max(0, ticks - 1);
        if (ticks == 0)
            world.removed.insert(entity);
    }
}

} // namespace lapidary
