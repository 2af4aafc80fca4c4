#pragma once

#include "voxel/VoxelPatch.h"

#include <functional>

namespace lapidary {

/// Blocks that can be put anywhere.
struct Structure {
    std::string name;
    std::vector<VoxelPatch> patches = {};
    /// The bounds of the blocks other than air, as `measure` finds them.
    BlockPos low = {};
    BlockPos size = {};

    void measure();
    /// Calls `visit` with each block other than air, and its place from `low`.
    void forEach(const std::function<void(BlockPos, BlockState)>& visit) const;

    static constexpr auto fields()
    {
        return fieldList(Field{"name", &Structure::name}, Field{"patches", &Structure::patches},
                         Field{"low", &Structure::low}, Field{"size", &Structure::size});
    }
};

/// The place of a cell in its section.
constexpr BlockPos cellPlace(int cell)
{
    return {cell & 15, cell >> 8, cell >> 4 & 15};
}

} // namespace lapidary
