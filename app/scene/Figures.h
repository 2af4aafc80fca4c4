#pragma once

#include "scene/DynamicQuads.h"
#include "scene/Frame.h"
#include "scene/Shadows.h"

namespace lapidary {

/// The limit on figures that are drawn, nearest first.
inline constexpr std::size_t maxFigures = 4096;

/// Draws the entities that have a Figure. A flat item is a billboard unless it spins.
void drawFigures(const Frame& frame, DynamicQuads& quads, Shadows& shadows);

/// The stages of the crack overlay, and then a white image. The atlas has them after the game's own textures.
[[nodiscard]] std::vector<Image> builtInImages();
[[nodiscard]] int whiteTextureOf(const Game& game);

/// Draws the crack overlay on the block that the player is digging.
void drawCracks(const Frame& frame, DynamicQuads& quads);

} // namespace lapidary
