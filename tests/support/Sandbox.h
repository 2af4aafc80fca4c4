#pragma once

#include "lighting/LightSolver.h"
#include "support/Games.h"

namespace lapidary::test {

/// A few lit columns of air to build in, with Wildlands' blocks.
class Sandbox {
public:
    /// The columns from `low` to `high`, both included.
    Sandbox(ColumnPos low, ColumnPos high, const BlockTable& table = wildlands()->blocks);

    /// These write blocks and update the light.
    void set(BlockPos pos, BlockState state) { fill(pos, pos, state); }
    void fill(BlockPos low, BlockPos high, BlockState state);
    void apply(std::span<const std::pair<BlockPos, BlockState>> edits);

    [[nodiscard]] int sky(BlockPos pos) const { return columns.light(LightChannel::Sky, pos); }
    [[nodiscard]] int glow(BlockPos pos) const { return columns.blockLight(pos); }

    const BlockTable& blocks;
    ColumnMap columns;
    LightSolver light;
};

} // namespace lapidary::test
