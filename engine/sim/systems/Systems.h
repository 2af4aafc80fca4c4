#pragma once

#include "physics/Raycast.h"
#include "sim/World.h"

namespace lapidary {

/// Raises the events for this tick's actions, and takes in the profile's values.
void announceActions(World& world);
/// Turns this tick's action entities into the player's Controls, look and selection.
void steerPlayer(World& world);
/// Moves each Walker by its Controls, and hurts those that land hard.
void moveWalkers(World& world);
/// Lets each Builder dig, place, open and store.
void runBuilders(World& world);
/// Forgets which buttons went down in this tick.
void releaseButtons(World& world);
/// Spends effort as fullness, heals the fed, and announces and respawns the dead.
void updateVitals(World& world);
/// Raises the events of bodies that meet, and of trigger regions.
void noteContacts(World& world);
/// Counts the tick as played, and raises the events of the timers and of the tick itself.
void runClocks(World& world);

/// The entities with a Walker or a Hitbox, and the box of one.
[[nodiscard]] std::vector<Entity> bodiesOf(const Entities& entities);
[[nodiscard]] Box bodyOf(const Entities& entities, Entity entity);

/// The block that a Builder looks at, if it is within reach.
[[nodiscard]] std::optional<BlockHit> aimOf(const World& world, Entity builder);

/// The dead lie still until they respawn.
[[nodiscard]] bool isDead(const World& world, Entity entity);

/// These do nothing to an entity without Health, or without Fullness.
void hurt(World& world, Entity entity, int points, Entity source = {});
void tire(World& world, Entity entity, double effort);

} // namespace lapidary
