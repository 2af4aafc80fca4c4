#pragma once

#include "sim/World.h"

/// How a world and its levels begin. Where a level is null, it is the endless world.

namespace lapidary {

[[nodiscard]] Ground groundOf(const Level* level, std::uint64_t worldSeed);

/// Gives a new world, which has the level's ground, its player and its first phase.
void beginWorld(World& world, const Level* level, std::uint64_t seed);

/// Has the level change when the tick ends. Throws Error if it cannot: the world is endless, the level has
/// faults, or it lacks the place.
void requestLevel(World& world, LevelChange change);
/// Leaves the level, which is kept if it `keeps`, and enters another as `World::nextLevel` says, or at its
/// start. Only the players, and the variables that outlast a level, go along. Returns whether it was kept.
bool changeLevel(World& world, const Level* level, WorkerPool& workers);
/// In the first tick of a visit: makes a new level's entities, and raises the events of a beginning.
void populateLevel(World& world);
/// Makes the entities of `WorldGlobals::arriving`.
void placeArrivals(World& world);

} // namespace lapidary
