#pragma once

#include "sim/Keyframe.h"
#include "sim/World.h"

namespace lapidary {

/// A level that the game has lost cannot say whether it keeps, and does so in a world that keeps any.
[[nodiscard]] bool isKeptWhenLeft(const std::string& level, const Game& game, bool hasKeptLevels);

/// Adds the present level to the world's kept ones. Call it between ticks, as the level is left.
void keepLevel(World& world);

/// Gives a world that has only its players the entities, variables and feature states of a kept level. Its
/// entities have the handles that they had. Returns the level's globals, with its timers due from now.
[[nodiscard]] WorldGlobals restoreLevel(World& world, const Keyframe& left);

/// Whether an entity is a player, or leaves a level with one.
[[nodiscard]] bool goesWithPlayers(const FrozenRegistry& entities, const WorldGlobals& globals,
                                   Entity entity);

} // namespace lapidary
