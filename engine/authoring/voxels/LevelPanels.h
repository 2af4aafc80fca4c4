#pragma once

#include "authoring/voxels/LevelEditState.h"

namespace lapidary {

// The palette, the list and the inspector round a level's canvas.

/// With `takesPlaceTool`, picking a block also takes the tool that places it.
[[nodiscard]] Palette blockPalette(LevelEditState& state, bool takesPlaceTool);
[[nodiscard]] Palette structurePalette(LevelEditState& state);
/// Adds the properties of the chosen block, such as where it faces.
void inspectBlock(LevelEditState& state, Fields& form);
void listEntities(LevelEditState& state, Panels& panels);
/// Adds the fields of the selected entities, or else of the selection and the level.
void inspectLevel(LevelEditState& state, Fields& form);

} // namespace lapidary
