#pragma once

#include "scene/Crowd.h"
#include "scene/DynamicQuads.h"

namespace lapidary {

/// Draws the player's arm and the item that it holds, in a corner of the view and nearer than any wall can
/// be.
void drawHand(const Frame& frame, DynamicQuads& quads, Crowd& crowd);

} // namespace lapidary
