#include "voxel/VoxelBuffer.h"

namespace lapidary {

VoxelBuffer VoxelBuffer::of(const Structure& structure)
{
    VoxelBuffer buffer{structure.size};
    structure.forEach([&](BlockPos pos, BlockState state) { buffer.blocks.emplace_back(pos, state); });
    return buffer;
}

VoxelBuffer VoxelBuffer::turned(const BlockTable& table) const
{
    VoxelBuffer result{{size.z, size.y, size.x}};
    for (const auto& [pos, state] : blocks)
        result.blocks.emplace_back(BlockPos{size.z - 1 - pos.z, pos.y, pos.x}, table.turned(state));
    return result;
}

VoxelBuffer VoxelBuffer::mirrored(int axis, const BlockTable& table) const
{
    VoxelBuffer result{size};
    for (const auto& [pos, state] : blocks) {
        if (axis == 0)
            result.blocks.emplace_back(BlockPos{size.x - 1 - pos.x, pos.y, pos.z},
                                       table.withSides(state, {0, 3, 2, 1}));
        else if (axis == 2)
            result.blocks.emplace_back(BlockPos{pos.x, pos.y, size.z - 1 - pos.z},
                                       table.withSides(state, {2, 1, 0, 3}));
        else
            result.blocks.emplace_back(
                BlockPos{pos.x, size.y - 1 - pos.y, pos.z},
                table.with(table.with(state, Property::Half, 1 - table.value(state, Property::Half)),
                           Property::Part, 1 - table.value(state, Property::Part)));
    }
    return result;
}

} // namespace lapidary
