#pragma once

#include "authoring/voxels/tools/FreehandTool.h"

namespace lapidary {

/// Adds blocks against those that it passes over.
class PlaceBlocksTool final : public FreehandTool {
public:
    static constexpr ToolInfo info{
        placeToolId, "Place", "B", "place", "Drag to place blocks. Shift erases and Ctrl picks.", true};

    explicit PlaceBlocksTool(LevelEditState& shared) : FreehandTool(shared, "Place", Mode::Add) {}
};

} // namespace lapidary
