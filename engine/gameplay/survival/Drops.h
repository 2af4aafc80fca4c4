#pragma once

#include "gameplay/survival/Inventory.h"
#include "sim/World.h"

namespace lapidary {

/// Item drops, falling blocks and debris. Past the limit of entities, none are made.

using Stacks = std::vector<Stack>;

/// The prefabs that it uses for these, if the game has them.
inline constexpr auto dropPrefab = "drop";
inline constexpr auto fallingPrefab = "falling";
inline constexpr auto debrisPrefab = "debris";

/// Spawns a prefab with a velocity, with its body's middle at `centre`. Returns no entity if the prefab is
/// null or the limit is reached.
Entity launch(World& world, const Prefab* prefab, const Vec3& centre, const Vec3& velocity = {});

/// Like `launch`, and records the thrower as the source of its projectile and its explosive.
Entity throwPrefab(World& world, PrefabRef prefab, Entity thrower, const Vec3& from, const Vec3& velocity);

/// Makes an entity look like an item, if it has a figure.
void setFigure(World& world, Entity entity, ItemId item);

/// Drops a stack as a pickup. Returns no entity if the game has no prefab for that.
Entity dropStack(World& world, Stack stack, const Vec3& centre, const Vec3& velocity, int ticksBeforePickup);
/// Scatters stacks round a place.
void dropStacks(World& world, const Stacks& stacks, const Vec3& centre);
/// Like `dropStacks`, but in a game without that prefab they lie as plain pickups.
void dropLoot(World& world, const Stacks& stacks, const Vec3& centre);
/// Scatters all that an entity carries, as loot.
void dropInventory(World& world, Entity entity);

/// Adds to a stack of the same item where there is room, so that a crater does not fill with entities.
void gatherStacks(Stacks& heap, const Stacks& more, const ItemTable& items);

[[nodiscard]] Stacks rollLoot(std::span<const LootEntry> entries, Random random);

/// A vector of up to this length along each axis.
[[nodiscard]] Vec3 jitter(Random& random, double reach);

} // namespace lapidary
