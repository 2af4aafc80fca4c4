#pragma once

#include "authoring/voxels/tools/BlockTool.h"

namespace lapidary {

/// Selects a box of blocks.
class BlockSelectTool final : public BlockTool {
public:
    static constexpr ToolInfo info{
        "tools.selectBlocks",
        "Select blocks",
        "R",
        "select",
        "Drag from corner to corner. The wheel sets its depth meanwhile, and Shift extends.",
        true};

    explicit BlockSelectTool(LevelEditState& shared) : BlockTool(shared, "", Mode::Paint, {.hasDepth = true})
    {
    }

private:
    void finish(const Pointer& pointer) override
    {
        const CellRange box = draggedBox(true);
        state.selection = pointer.shift && state.selection
                              ? CellRange{cellsBetween(state.selection->low, box.low).low,
                                          cellsBetween(state.selection->high, box.high).high}
                              : box;
    }

    [[nodiscard]] std::optional<CellRange> cursorAt(const BlockHit& hit) const override
    {
        return isDragging() ? draggedBox(true) : BlockTool::cursorAt(hit);
    }
};

} // namespace lapidary
