#include "gameplay/survival/Drops.h"

#include "gameplay/bodies/Body.h"
#include "gameplay/character/Character.h"
#include "gameplay/character/Figure.h"
#include "gameplay/combat/Weapons.h"
#include "gameplay/survival/DropComponents.h"

namespace lapidary {
namespace {

/// Stands in for the prefab `drop`, in a game that has loot and lacks it.
Prefab plainDrop(const Game& game)
{
    const std::size_t body = game.components.require(Body::name, "component");
    const std::size_t figure = game.components.require(Figure::name, "component");
    const Value small = Value::Record{{"x", 0.25}, {"y", 0.25}, {"z", 0.25}};
    return {
        {},
        {{body, game.components[body].initial.with("size", small).with("solid", false).with("upright", true)},
         {figure, game.components[figure].initial.with("size", 0.32)}}};
}

Entity dropAs(World& world, const Prefab* prefab, const Pickup& pickup, const Vec3& centre,
              const Vec3& velocity)
{
    if (pickup.item == ItemId::None || pickup.count == 0)
        return {};
    const Entity entity = launch(world, prefab, centre, velocity);
    if (entity != Entity{}) {
        world.entities.add(entity, pickup);
        setFigure(world, entity, pickup.item);
    }
    return entity;
}

void scatterAs(World& world, const Prefab* prefab, const Stacks& stacks, const Vec3& centre)
{
    constexpr int ticksInSight = 20;
    for (const Stack& stack : stacks) {
        if (stack.count == 0)
            continue;
        Random random(world.draw());
        dropAs(world, prefab, {stack.item, stack.count, ticksInSight, stack.wear}, centre,
               jitter(random, 1.2) + Vec3(0, 3, 0));
    }
}

} // namespace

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
    return dropAs(world, world.game->prefabs.find(dropPrefab),
                  {stack.item, stack.count, ticksBeforePickup, stack.wear}, centre, velocity);
}

void dropStacks(World& world, const Stacks& stacks, const Vec3& centre)
{
    scatterAs(world, world.game->prefabs.find(dropPrefab), stacks, centre);
}

void dropLoot(World& world, const Stacks& stacks, const Vec3& centre)
{
    if (world.game->prefabs.find(dropPrefab))
        return dropStacks(world, stacks, centre);
    const Prefab plain = plainDrop(*world.game);
    scatterAs(world, &plain, stacks, centre);
}

void dropInventory(World& world, Entity entity)
{
    if (!world.entities.find<Inventory>(entity) || !world.entities.find<Transform>(entity))
        return;
    auto& inventory = world.entities.edit<Inventory>(entity);
    dropLoot(world, std::exchange(inventory.stacks, Stacks(inventory.size)),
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

void gatherStacks(Stacks& heap, const Stacks& more, const ItemTable& items)
{
    for (const Stack& stack : more) {
        const auto same = std::ranges::find_if(heap, [&](const Stack& other) {
            return other.item == stack.item && other.count + stack.count <= items[stack.item].stackSize;
        });
        if (same != heap.end())
            same->count += stack.count;
        else if (stack.count > 0)
            heap.push_back(stack);
    }
}

} // namespace lapidary
