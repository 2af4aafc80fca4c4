#pragma once

#include "designer/LayoutTool.h"

namespace lapidary {

/// The commands that edit a screen's objects, and its context menu. `screen` is the one that is previewed.
void addEditCommands(ScreenEditState& state, LayoutTool& layout, const std::string& screen, Panels& panels);
/// Opens the file of the part that an object is, to be shown within `screen`. It does nothing for any other
/// object.
void editPart(ScreenEditState& state, std::size_t object, const std::string& screen);
/// Hides or shows objects in the designer.
void toggleHidden(ScreenEditState& state, const ScreenEditState::Objects& objects);
void toggleLocked(ScreenEditState& state, const ScreenEditState::Objects& objects);

} // namespace lapidary
