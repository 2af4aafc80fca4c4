#include "voxel/VoxelGrid.h"

#include <algorithm>
#include <functional>

namespace lapidary {

std::vector<std::vector<BlockPos>> VoxelGrid::connectedGroups(std::span<const std::uint16_t> regions) const
{
    std::vector<std::vector<BlockPos>> groups;
    std::vector<bool> seen(m_cells.size());
    forEach([&](BlockPos seed, BlockState) {
        if (seen[indexOf(seed)])
            return;
        seen[indexOf(seed)] = true;
        std::vector<BlockPos>& group = groups.emplace_back(1, seed);
        for (std::size_t next = 0; next < group.size(); ++next) {
            for (const Face face : allFaces) {
                const BlockPos pos = group[next].next(face);
                if ((*this)[pos] == BlockState::Air || seen[indexOf(pos)] ||
                    (!regions.empty() && regions[indexOf(pos)] != regions[indexOf(seed)]))
                    continue;
                seen[indexOf(pos)] = true;
                group.push_back(pos);
            }
        }
    });
    std::ranges::stable_sort(groups, std::greater(), &std::vector<BlockPos>::size);
    return groups;
}

} // namespace lapidary
