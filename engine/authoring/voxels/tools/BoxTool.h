#pragma once

#include "authoring/voxels/tools/BlockTool.h"

namespace lapidary {

/// Builds a box from corner to corner.
class BoxTool final : public BlockTool {
public:
    static constexpr ToolInfo info{"tools.box", "Box", "P", "box",
                                   "Drag from corner to corner. The wheel sets its depth meanwhile."};

    explicit BoxTool(LevelEditState& shared)
        : BlockTool(shared, "Box", Mode::Add,
                    {.builds = true,
                     .erasesWithShift = true,
                     .hasMode = true,
                     .hasBody = true,
                     .hasDepth = true,
                     .hasMask = true})
    {
    }

private:
    [[nodiscard]] CellRange box() const { return draggedBox(mode() == Mode::Add); }
    void apply(Brush& brush, const Pointer& /*pointer*/) override { brush.box(box(), state.body); }
    [[nodiscard]] bool isPreviewed() const override { return volumeOf(box()) <= maxPreviewedCells; }

    [[nodiscard]] std::optional<CellRange> cursorAt(const BlockHit& hit) const override
    {
        return isDragging() ? box() : BlockTool::cursorAt(hit);
    }
};

} // namespace lapidary
