#pragma once

#include "authoring/voxels/tools/BlockTool.h"

namespace lapidary {

/// Flood fill.
class FloodFillTool final : public BlockTool {
public:
    static constexpr ToolInfo info{
        "tools.fill", "Fill", "F", "bucket",
        "Click to fill a hollow up to that level, or to change what joins a block."};

    explicit FloodFillTool(LevelEditState& shared)
        : BlockTool(shared, "Fill", Mode::Add,
                    {.builds = true, .erasesWithShift = true, .hasMode = true, .hasMask = true})
    {
    }

private:
    void apply(Brush& brush, const Pointer& /*pointer*/) override
    {
        const BlockPos first = targetOf(stroke().first);
        CellRange bounds = reach();
        // Air fills as water does: up to the level that was clicked.
        bounds.high.y = mode() == Mode::Add ? first.y : bounds.high.y;
        brush.flood(first, bounds);
    }
};

} // namespace lapidary
