#pragma once

#include "content/CoreComponents.h"
#include "content/Game.h"
#include "content/GameFolder.h"

namespace lapidary {

/// Gives the game its prefabs, with only their names, so that any file can refer to them. Returns their
/// files.
[[nodiscard]] Named<Asset> listPrefabs(const GameFolder& files, Faults& faults, Game& game);

/// Adds to the components, or changes those that are there.
void readComponentValues(const ValueReader& section, const Game& game, ComponentValues& components);

inline constexpr std::size_t maxPlacements = 10'000;

/// Reads all of a voxel level but its patches.
void readLevel(ObjectReader& root, const Game& game, Level& level);

/// The components of a prefab or a placed entity, as files give them.
[[nodiscard]] const Schema& componentsSchema();

/// Fills a level from a .json file.
void readVoxelLevel(const LevelEntry& entry, const GameFolder& files, Faults& faults, const Game& game,
                    Level& level);

} // namespace lapidary
