#pragma once

#include "physics/Collision.h"

namespace lapidary {

class VoxelGrid;

/// A box of cells, with both ends included.
struct CellRange {
    BlockPos low;
    BlockPos high;

    [[nodiscard]] static CellRange of(const Box& box) { return {blockAt(box.low), blockAt(box.high)}; }

    [[nodiscard]] bool contains(BlockPos pos) const
    {
        return pos.x >= low.x && pos.x <= high.x && pos.y >= low.y && pos.y <= high.y && pos.z >= low.z &&
               pos.z <= high.z;
    }

    /// Calls `visit` with each cell, from the bottom up.
    template <typename Visit>
    void forEach(Visit&& visit) const
    {
        for (BlockPos pos = low; pos.y <= high.y; ++pos.y) {
            for (pos.z = low.z; pos.z <= high.z; ++pos.z) {
                for (pos.x = low.x; pos.x <= high.x; ++pos.x)
                    visit(pos);
            }
        }
    }

    bool operator==(const CellRange&) const = default;
};

/// Greedily merges the solid cells of a range into boxes. They are as large as they can be and so may
/// overlap, and they reach on past the edge of the range. A floor or a wall is then one box, without seams.
/// Below the world all is solid. A one-way block counts only if its top is below `centre`, the height of
/// whatever meets them. The two flags are set if the range holds such blocks.
[[nodiscard]] std::vector<Box> obstaclesIn(const CellRange& range, const ColumnMap& columns,
                                           const BlockTable& blocks, double centre = 0,
                                           bool* hasLiquid = nullptr, bool* hasOneWay = nullptr);

/// The solid blocks of a grid, merged likewise into boxes that do not overlap.
[[nodiscard]] std::vector<Box> solidBoxesOf(const VoxelGrid& voxels, const BlockTable& blocks);

/// Whether a block fills its cell, and nothing can enter it.
[[nodiscard]] inline bool isSolidCube(const StateInfo& info)
{
    return info.solid && !info.oneWay && info.form == Form::Cube;
}

} // namespace lapidary
