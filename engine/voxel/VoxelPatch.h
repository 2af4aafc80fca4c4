#pragma once

#include "core/Field.h"
#include "voxel/Section.h"

namespace lapidary {

/// By `cellIndex`: 0 for a cell that is left as it is, or else a place in a palette, from 1.
using PatchCells = std::array<std::uint16_t, cellsPerSection>;

/// Blocks that were set by hand in one section.
struct VoxelPatch {
    /// The section's lowest corner.
    BlockPos at;
    std::vector<BlockState> palette;
    /// The cells, as `encodeRuns` writes them.
    std::string runs;

    /// Throws Error unless its position, palette and runs are valid.
    void check() const;

    static constexpr auto fields()
    {
        return fieldList(Field{"at", &VoxelPatch::at}, Field{"palette", &VoxelPatch::palette},
                         Field{"runs", &VoxelPatch::runs});
    }
};

/// The order in which patches are kept: those of a column come together.
inline auto orderOfPatch(const VoxelPatch& patch)
{
    return std::pair(patch.at.column(), patch.at.y);
}

/// Run-length encodes cells as words, such as `3` for one cell and `40*2` for forty alike. Zeros at the end
/// are left out.
std::string encodeRuns(const PatchCells& cells);

/// Throws Error with the cause.
PatchCells decodeRuns(std::string_view runs, std::size_t paletteSize);

} // namespace lapidary
