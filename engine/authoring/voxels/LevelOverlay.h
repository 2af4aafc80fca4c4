#pragma once

#include "authoring/voxels/tools/LevelTool.h"

namespace lapidary {

/// What lies over a level's canvas: the floor's grid, the entities, the selection, and the tool's own cursor.
[[nodiscard]] Overlay levelOverlay(const LevelEditState& state, LevelTool& tool);
void drawCellBox(const LevelEditState& state, Overlay& overlay, const CellRange& cells, Overlay::Tone tone);
[[nodiscard]] std::string cellText(BlockPos pos, const char* separator);

} // namespace lapidary
