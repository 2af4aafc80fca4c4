#pragma once

#include "content/GameFolder.h"

namespace lapidary {

struct Game;

/// The side of the largest atlas of sprites, in pixels.
inline constexpr int largestSpriteAtlas = 4096;

/// Reads sprites.json, if the game has it, and packs the images into the game's atlas. The first pixel of
/// that is white in any case.
void readSpritesFile(const GameFolder& files, Faults& faults, Game& game);

} // namespace lapidary
