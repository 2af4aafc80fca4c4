#pragma once

#include "physics/Raycast.h"
#include "sim/World.h"

namespace lapidary {

/// Turns this tick's action entities into the player's Controls, look and selection.
void steerPlayer(World& world);
/// Moves each Walker by its Controls, and hurts those that land hard.
void moveWalkers(World& world);
/// Lets each Builder dig, place, open and store.
void runBuilders(World& world);
/// Spends effort as fullness, heals the fed, and respawns the dead.
void updateVitals(World& world);

/// The block that a Builder looks at, if it is within reach.
[[nodiscard]] std::optional<BlockHit> aimOf(const World& world, Entity builder);

/// The dead lie still until they respawn.
[[nodiscard]] bool isDead(const World& world, Entity entity);

/// These do nothing to an entity without Health, or without Fullness.
void hurt(World& world, Entity entity, int points);
void tire(World& world, Entity entity, double effort);

/// How high a walker can fly.
inline constexpr double flightCeiling = 1024;

} // namespace lapidary
