#include "gameplay/survival/Drops.h"

#include "gameplay/bodies/Body.h"
#include "gameplay/character/Character.h"
#include "gameplay/character/Figure.h"
#include "gameplay/combat/Weapons.h"
#include "gameplay/survival/DropComponents.h"

namespace lapidary {

Entity launch(World& world, const Prefab* prefab, const Vec3& centre, const Vec3& velocity)
{
    Entities& entities = world.entities;
    constexpr double limit = coordinateLimit;
    const Entity entity = prefab ? spawn(world, *prefab, glm::clamp(centre, -limit, limit)) : Entity{};
    if (const auto* body = entities.find<Body>(entity)) {
        auto& transform = entities.edit<Transform>(entity);
        transform.position.y -= body->size.y / 2;
        transform.sanitize();
    }
    push(world, entity, velocity);
    return entity;
}

Entity throwPrefab(World& world, PrefabRef prefab, Entity thrower, const Vec3& from, const Vec3& velocity)
{
    const Entity entity =
        launch(world, prefab ? &world.game->prefabs[prefab.index()] : nullptr, from, velocity);
    if (world.entities.find<Projectile>(entity))
        world.entities.edit<Projectile>(entity).source = thrower;
    if (world.entities.find<Explosive>(entity))
        world.entities.edit<Explosive>(entity).source = thrower;
    return entity;
}

void setFigure(World& world, Entity entity, ItemId item)
{
    if (world.entities.find<Figure>(entity))
        world.entities.edit<Figure>(entity).item = item;
}

Entity dropStack(World& world, Stack stack, const Vec3& centre, const Vec3& velocity, int ticksBeforePickup)
{
    if (stack.item == ItemId::None || stack.count == 0)
        return {};
    const Entity entity = launch(world, world.game->prefabs.find(dropPrefab), centre, velocity);
    if (entity != Entity{}) {
        world.entities.add(entity, Pickup{stack.item, stack.count, ticksBeforePickup});
        setFigure(world, entity, stack.item);
    }
    return entity;
}

void dropStacks(World& world, const Stacks& stacks, const Vec3& centre)
{
    constexpr int ticksInSight = 20;
    for (const Stack& stack : stacks) {
        if (stack.count == 0)
            continue;
        Random random(world.draw());
        dropStack(world, stack, centre, jitter(random, 1.2) + Vec3(0, 3, 0), ticksInSight);
    }
}

void dropInventory(World& world, Entity entity)
{
    if (!world.entities.find<Inventory>(entity) || !world.entities.find<Transform>(entity) ||
        !world.game->prefabs.find(dropPrefab))
        return;
    auto& inventory = world.entities.edit<Inventory>(entity);
    dropStacks(world, std::exchange(inventory.stacks, Stacks(inventory.size)),
               world.entities.get<Transform>(entity).position + Vec3(0, 0.5, 0));
}

Stacks rollLoot(std::span<const LootEntry> entries, Random random)
{
    Stacks stacks;
    for (const LootEntry& entry : entries) {
        const int count = random.between(entry.count, std::max(entry.count, entry.most));
        if (random.chance(static_cast<float>(entry.chance)) && count > 0 && entry.item != ItemId::None)
            stacks.push_back({entry.item, count});
    }
    return stacks;
}

Vec3 jitter(Random& random, double reach)
{
    Vec3 vector{};
    for (const int axis : {0, 1, 2})
        vector[axis] = random.range(-1, 1) * reach;
    return vector;
}

} // namespace lapidary
