#pragma once

#include "content/CoreComponents.h"
#include "content/Game.h"
#include "content/GameFolder.h"

namespace lapidary {

/// Gives the game its prefabs, with only their names, so that any file can refer to them. Returns their
/// files.
[[nodiscard]] Named<Asset> listPrefabs(const GameFolder& files, Faults& faults, Game& game);

/// Reads those. The game's components must have been read.
void readPrefabs(const Named<Asset>& listed, const GameFolder& files, Faults& faults, Game& game);

/// Adds to the components, or changes those that are there.
void readComponentValues(const ValueReader& section, const Game& game, ComponentValues& components);

inline constexpr std::size_t mostPlacements = 10'000;

/// All of a voxel level but its patches.
void readLevel(ObjectReader& root, const Game& game, Level& level);

/// Reads structures/. The game's blocks must have been read.
void readStructures(const GameFolder& files, Faults& faults, Game& game);

/// Reads levels/. The game's prefabs must have been read.
void readLevels(const GameFolder& files, Faults& faults, Game& game);

} // namespace lapidary
