#pragma once

#include "voxel/BlockTable.h"
#include "voxel/Structure.h"

namespace lapidary {

/// A box of blocks apart from any level, such as the clipboard's. Its lowest corner is at 0.
struct VoxelBuffer {
    BlockPos size;
    /// The blocks other than air.
    std::vector<std::pair<BlockPos, BlockState>> blocks = {};

    static VoxelBuffer of(const Structure& structure);
    /// A quarter turn clockwise, as seen from above.
    VoxelBuffer turned(const BlockTable& table) const;
    VoxelBuffer mirrored(int axis, const BlockTable& table) const;
};

} // namespace lapidary
