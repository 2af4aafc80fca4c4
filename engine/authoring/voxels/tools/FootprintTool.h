#pragma once

#include "authoring/voxels/tools/BlockTool.h"

namespace lapidary {

/// A tool that builds on a rectangle, which is dragged out level with where it begins.
class FootprintTool : public BlockTool {
public:
    [[nodiscard]] bool followsEachMove() const override { return isDragging(); }

protected:
    FootprintTool(LevelEditState& shared, const char* editName)
        : BlockTool(shared, editName, Mode::Add, {.builds = true, .hasMask = true})
    {
    }

    [[nodiscard]] BlockPos nearCorner() const { return targetOf(stroke().first); }
    [[nodiscard]] BlockPos farCorner() const
    {
        const Vec3 held = cornerOf(stroke().first.pos) + stroke().first.point;
        const BlockPos there = blockAt(
            state.camera.onPlane(state.hover ? state.hover->at : state.size() / 2.0, held, 1, state.size())
                .value_or(held));
        return {there.x, nearCorner().y, there.z};
    }

private:
    [[nodiscard]] bool isPreviewed() const override
    {
        return volumeOf(cellsBetween(nearCorner(), farCorner())) * 16 <= maxPreviewedCells;
    }
    [[nodiscard]] std::optional<CellRange> cursorAt(const BlockHit& hit) const override
    {
        return isDragging() ? cellsBetween(nearCorner(), farCorner()) : BlockTool::cursorAt(hit);
    }
};

} // namespace lapidary
