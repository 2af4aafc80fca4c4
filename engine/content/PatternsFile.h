#pragma once

#include "content/GameFolder.h"

namespace lapidary {

struct Game;

/// Reads patterns.json, if the game has it. Its sprites and sounds must have been read. Even after faults, no
/// pattern of the game leads back to itself.
void readPatternsFile(const GameFolder& files, Faults& faults, Game& game);

} // namespace lapidary
