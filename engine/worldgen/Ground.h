#pragma once

#include "core/Field.h"
#include "voxel/Column.h"
#include "voxel/VoxelPatch.h"

namespace lapidary {

/// A box of one block, with both corners included.
struct Fill {
    BlockState block = BlockState::Air;
    BlockPos low;
    BlockPos high;

    /// A fill between any two opposite corners.
    [[nodiscard]] static Fill between(BlockState block, BlockPos a, BlockPos b);

    static constexpr auto fields()
    {
        return fieldList(Field{"block", &Fill::block}, Field{"low", &Fill::low}, Field{"high", &Fill::high});
    }
};

/// The blocks that there are before any edit: the generator's or air, with boxes and then patches laid over
/// them.
struct Ground {
    std::uint64_t seed = 0;
    bool generated = true;
    std::vector<Fill> fills = {};
    /// By `orderOfPatch`.
    std::vector<VoxelPatch> patches = {};
    /// The level whose tile map is the ground, in place of all the above; or empty.
    std::string map = {};

    /// Lays the boxes and the patches over a column.
    void fill(ColumnPos pos, SectionStack& sections, const BlockTable& blocks) const;

    static constexpr auto fields()
    {
        return fieldList(Field{"seed", &Ground::seed}, Field{"generated", &Ground::generated},
                         Field{"fills", &Ground::fills}, Field{"patches", &Ground::patches},
                         Field{"map", &Ground::map});
    }
};

} // namespace lapidary
