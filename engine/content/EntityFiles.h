#pragma once

#include "content/Game.h"
#include "content/GameFolder.h"
#include "content/components/Walker.h"

namespace lapidary {

/// Gives the game its prefabs, with only their names, so that any file can refer to them. Returns their
/// files.
[[nodiscard]] Named<Asset> listPrefabs(const GameFolder& files, Faults& faults, Game& game);

/// Reads those. The game's components must have been read.
void readPrefabs(const Named<Asset>& files, Faults& faults, Game& game);

/// Reads levels/. The game's prefabs must have been read.
void readLevels(const GameFolder& files, Faults& faults, Game& game);

} // namespace lapidary
