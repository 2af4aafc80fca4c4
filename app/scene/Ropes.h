#pragma once

#include "scene/DynamicQuads.h"
#include "scene/Frame.h"

namespace lapidary {

/// Draws the joints that span a length: a rope sags while it is slack, and a spring is a coil. `texture` is a
/// white one.
void drawRopes(const Frame& frame, DynamicQuads& quads, int texture);

} // namespace lapidary
