#pragma once

#include "designer/ScreenEditState.h"
#include "designer/ScreenTemplates.h"

namespace lapidary {

/// Adds a widget to the screen, in the container at a point of the canvas, and selects it. Throws Error if
/// the screen has a fault.
void insertWidget(ScreenEditState& state, const Widget& widget, const Vec2& at);

} // namespace lapidary
