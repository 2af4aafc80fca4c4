#pragma once

#include "content/Game.h"

namespace lapidary {

/// Draws a top-down map of the biomes, with north up: `span` blocks round the origin, in the colour of each
/// biome's ground.
Image drawBiomeMap(const Game& game, std::uint64_t seed, int span);
/// The name of that picture. It differs for each loading of a game.
std::string pictureOfBiomes(const Game& game, std::uint64_t seed, int span);

} // namespace lapidary
