#pragma once

#include "designer/ScreenEditState.h"

namespace lapidary {

// The tools, the outline and the inspector round a screen's canvas.

void addScreenTools(ScreenEditState& state, Panels& panels);
void addOutline(ScreenEditState& state, Panels& panels);
/// The page of the inspector that is chosen, with the palette if it has one.
void addInspectorPage(ScreenEditState& state, Panels& panels);

} // namespace lapidary
