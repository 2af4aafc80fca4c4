#pragma once

#include "content/Game.h"
#include "content/GameFolder.h"
#include "content/components/Walker.h"

namespace lapidary {

/// Reads prefabs/. The game's components must have been read.
void readPrefabs(const GameFolder& files, Faults& faults, Game& game);
/// Reads levels/. The game's prefabs must have been read.
void readLevels(const GameFolder& files, Faults& faults, Game& game);

} // namespace lapidary
