#pragma once

#include "authoring/voxels/tools/FreehandTool.h"

namespace lapidary {

/// Changes the blocks that it passes over, and leaves air alone.
class PaintBlocksTool final : public FreehandTool {
public:
    static constexpr ToolInfo info{"tools.paint", "Paint", "G", "paint",
                                   "Drag to change the blocks that are there."};

    explicit PaintBlocksTool(LevelEditState& shared) : FreehandTool(shared, "Paint", Mode::Paint) {}
};

} // namespace lapidary
