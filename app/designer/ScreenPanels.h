#pragma once

#include "designer/LayoutTool.h"

namespace lapidary {

// The commands, options, outline and inspector round a screen's canvas.

void addScreenCommands(ScreenEditState& state, LayoutTool& layout, Panels& panels);
/// `screen` is the one that is previewed, which an option can change. It must outlive the fields.
void addScreenOptions(ScreenEditState& state, std::string& screen, Panels& panels);
void addOutline(ScreenEditState& state, Panels& panels);
/// The page of the inspector that is chosen, with the palette if it has one.
void addInspectorPage(ScreenEditState& state, Panels& panels);

} // namespace lapidary
