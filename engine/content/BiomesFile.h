#pragma once

#include "content/BlocksFile.h"

namespace lapidary {

/// Fills the game's world settings from biomes.json. Its blocks must have been read.
void readBiomesFile(const GameFolder& folder, Faults& faults, const BlockNames& names, Game& game);

} // namespace lapidary
