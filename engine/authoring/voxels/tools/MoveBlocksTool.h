#pragma once

#include "authoring/voxels/tools/BlockTool.h"

namespace lapidary {

/// Moves or copies the selected blocks.
class MoveBlocksTool final : public BlockTool {
public:
    static constexpr ToolInfo info{
        "tools.moveBlocks", "Move blocks", "M", "move",
        "Drag the selection along the face that you take hold of. Ctrl leaves a copy."};

    explicit MoveBlocksTool(LevelEditState& shared) : BlockTool(shared, "Move blocks", Mode::Paint, {}) {}

    [[nodiscard]] bool followsEachMove() const override { return true; }
    [[nodiscard]] BlockPos selectionShift() const override
    {
        return isDragging() ? draggedShift() : BlockPos();
    }

    void press(const Pointer& pointer) override
    {
        if (state.aimed && !state.selection)
            throw Error("select some blocks first");
        BlockTool::press(pointer);
    }

private:
    void apply(Brush& brush, const Pointer& pointer) override
    {
        if (!state.selection || draggedShift() == BlockPos())
            return;
        const VoxelBuffer buffer = copyBlocks(brush.pen, *state.selection);
        const Brush plain{brush.pen, brush.table};
        if (!pointer.control)
            plain.box(*state.selection, Brush::Body::Solid);
        plain.stamp(buffer, shiftedBy(*state.selection, draggedShift()).low);
    }

    void finish(const Pointer& pointer) override
    {
        const Voxels voxels = applied(pointer);
        if (state.selection)
            state.selection = shiftedBy(*state.selection, draggedShift());
        commit(voxels);
    }

    [[nodiscard]] bool isPreviewed() const override
    {
        return state.selection && volumeOf(*state.selection) <= maxPreviewedCells;
    }
    [[nodiscard]] std::optional<CellRange> cursorAt(const BlockHit& /*hit*/) const override
    {
        return std::nullopt;
    }

    BlockPos draggedShift() const
    {
        // Along the plane of the face that was taken hold of.
        const int axis = axisOf(stroke().first.face);
        const Vec3 held = cornerOf(stroke().first.pos) + stroke().first.point;
        const Vec3 eye = state.camera.pose().eye;
        const Vec3 ray =
            state.camera.rayThrough(state.hover ? state.hover->at : state.size() / 2.0, state.size());
        const double along = (held[axis] - eye[axis]) / ray[axis];
        Vec3 by = along > 0 && along < 400 ? eye + ray * along - held : Vec3(0);
        by[axis] = 0;
        return blockAt(by + 0.5);
    }
};

} // namespace lapidary
