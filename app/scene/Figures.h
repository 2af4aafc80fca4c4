#pragma once

#include "scene/Frame.h"
#include "scene/LooseQuads.h"
#include "scene/Shadows.h"

namespace lapidary {

/// Only so many are drawn, the nearest first.
inline constexpr std::size_t mostFigures = 4096;

/// The entities that have a Figure. A card faces the eye unless it spins.
void drawFigures(const Frame& frame, LooseQuads& quads, Shadows& shadows);

/// What the player holds, in a corner of the view and nearer than any wall can be.
void drawHand(const Frame& frame, LooseQuads& quads);

/// The pictures of a block that is ever more cracked. The atlas has them after the game's own.
[[nodiscard]] std::vector<Image> crackImages();

/// Over the block that the player is digging.
void drawCracks(const Frame& frame, LooseQuads& quads);

} // namespace lapidary
