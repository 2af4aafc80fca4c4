#pragma once

#include "designer/ScreenEditState.h"

namespace lapidary {

/// Fills the palette with the shell's widgets and the game's parts.
void addPalette(ScreenEditState& state, Panels& panels);
/// Adds a picture of the game in the middle of the screen. `path` is from the game's folder.
void insertPicture(ScreenEditState& state, const std::string& path);

} // namespace lapidary
