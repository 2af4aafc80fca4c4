#pragma once

#include "authoring/voxels/tools/BlockTool.h"

namespace lapidary {

/// Builds a straight line.
class VoxelLineTool final : public BlockTool {
public:
    static constexpr ToolInfo info{"tools.line", "Line", "L", "line", "Drag from end to end."};

    explicit VoxelLineTool(LevelEditState& shared)
        : BlockTool(
              shared, "Line", Mode::Add,
              {.builds = true, .erasesWithShift = true, .hasMode = true, .hasWidth = true, .hasMask = true})
    {
    }

private:
    void apply(Brush& brush, const Pointer& /*pointer*/) override
    {
        brush.line(targetOf(stroke().first), targetOf(stroke().last), state.width);
    }

    [[nodiscard]] bool isPreviewed() const override { return true; }
};

} // namespace lapidary
