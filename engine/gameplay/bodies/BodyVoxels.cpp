#include "gameplay/bodies/BodyVoxels.h"

#include "core/Error.h"
#include "voxel/VoxelPatch.h"
#include <algorithm>
#include <map>

namespace lapidary {

BodyVoxels BodyVoxels::of(const VoxelGrid& grid, std::vector<Cargo> cargo)
{
    BodyVoxels voxels{grid.size(), {}, {}, std::move(cargo)};
    std::map<BlockState, std::uint16_t> entries;
    const auto entryOf = [&](BlockState state) -> std::uint16_t {
        if (state == BlockState::Air)
            return 0;
        const auto [entry, isNew] = entries.try_emplace(state, entries.size() + 1);
        if (isNew)
            voxels.palette.push_back(state);
        return entry->second;
    };
    for (std::span rest = grid.cells(); !rest.empty();) {
        PatchCells cells{};
        const std::size_t count = std::min(rest.size(), cells.size());
        std::ranges::transform(rest.first(count), cells.begin(), entryOf);
        voxels.runs.push_back(encodeRuns(cells));
        rest = rest.subspan(count);
    }
    return voxels;
}

VoxelGrid BodyVoxels::grid() const
{
    if (std::min({size.x, size.y, size.z}) < 1 || std::max({size.x, size.y, size.z}) > VoxelGrid::longestSide)
        throw Error("the size of a body's blocks is out of range");
    VoxelGrid grid(size);
    std::span rest = grid.cells();
    for (const std::string& run : runs) {
        const PatchCells cells = decodeRuns(run, palette.size());
        const std::size_t count = std::min(rest.size(), cells.size());
        std::ranges::transform(std::span(cells).first(count), rest.begin(), [this](std::uint16_t entry) {
            return entry == 0 ? BlockState::Air : palette[entry - 1];
        });
        rest = rest.subspan(count);
    }
    return grid;
}

} // namespace lapidary
