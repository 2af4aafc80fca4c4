#pragma once

#include "gameplay/survival/Inventory.h"
#include "voxel/VoxelGrid.h"

namespace lapidary {

/// The blocks of a body whose shape is `voxels`.
struct BodyVoxels {
    static constexpr int id = 58;
    static constexpr auto name = "#voxels";

    /// What a block with slots holds.
    struct Cargo {
        BlockPos cell;
        std::vector<Stack> stacks;

        static constexpr auto fields()
        {
            return fieldList(Field{"cell", &Cargo::cell}, Field{"stacks", &Cargo::stacks});
        }
    };

    BlockPos size;
    std::vector<BlockState> palette;
    /// The grid's cells, 4,096 at a time, as `encodeRuns` writes them.
    std::vector<std::string> runs;
    std::vector<Cargo> cargo;

    [[nodiscard]] static BodyVoxels of(const VoxelGrid& grid, std::vector<Cargo> cargo = {});
    /// Throws Error for what no body could hold.
    [[nodiscard]] VoxelGrid grid() const;

    static constexpr auto fields()
    {
        return fieldList(Field{"size", &BodyVoxels::size}, Field{"palette", &BodyVoxels::palette},
                         Field{"runs", &BodyVoxels::runs}, Field{"cargo", &BodyVoxels::cargo});
    }
};

} // namespace lapidary
