#pragma once

#include "core/Coordinates.h"
#include "voxel/BlockType.h"
#include <cstddef>

namespace lapidary {

struct World;

/// The most blocks that fall as one. What is larger, or longer than a VoxelGrid can be, stands.
inline constexpr std::size_t maxCollapsingBlocks = 8192;

/// Notes that a solid block has just gone from a cell, unless its neighbours plainly still hold together.
void noteUndermined(World& world, BlockPos pos, BlockState before);

/// Makes bodies of the blocks round those cells that have no way to the ground.
void collapseBlocks(World& world);

} // namespace lapidary
