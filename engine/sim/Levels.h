#pragma once

#include "sim/World.h"

/// How a world and its levels begin. Where a level is null, it is the endless world.

namespace lapidary {

[[nodiscard]] Ground groundOf(const Level* level, std::uint64_t worldSeed);

/// Gives a new world, which has the level's ground, its player and its first phase.
void beginWorld(World& world, const Level* level, std::uint64_t seed);

/// Enters another level. Only the player, and the variables that outlast a level, are kept.
void changeLevel(World& world, const Level* level, WorkerPool& workers);

/// In a level's first tick: makes its entities, and raises the events of a beginning.
void populateLevel(World& world);
/// Makes the entities of `WorldGlobals::arriving`.
void placeArrivals(World& world);

} // namespace lapidary
