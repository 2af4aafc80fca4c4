#pragma once

#include "authoring/voxels/tools/BlockTool.h"

namespace lapidary {

/// Moves or copies the selected blocks.
class MoveBlocksTool final : public BlockTool {
public:
    static constexpr ToolInfo info{"tools.moveBlocks", "Move blocks", "M", "move",
                                   "Drag the selection along the face that you take hold of. Its entities go "
                                   "with it. Ctrl leaves a copy."};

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
        if (!state.selection || draggedShift() == BlockPos())
            return;
        const std::set carried = state.entitiesIn(*state.selection);
        const EntityMotion motion = EntityMotion::shift(cornerOf(draggedShift()));
        state.selection = shiftedBy(*state.selection, draggedShift());
        state.editor().batch("Move blocks", [&] {
            commit(voxels);
            if (pointer.control)
                state.addEntities({}, state.sourcesOf(carried, motion));
            else
                state.changeJson({}, [&](JsonText& json) { state.moveEntities(json, carried, motion); });
        });
        state.entities.clear();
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
        Vec3 by =
            state.camera.onPlane(state.hover ? state.hover->at : state.size() / 2.0, held, axis, state.size())
                .value_or(held) -
            held;
        by[axis] = 0;
        return blockAt(by + 0.5);
    }
};

} // namespace lapidary
