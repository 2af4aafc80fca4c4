#include "voxel/Structure.h"

#include <optional>

namespace lapidary {

void Structure::measure()
{
    low = {};
    std::optional<BlockPos> least;
    BlockPos most;
    forEach([&](BlockPos pos, BlockState) {
        most =
            least ? BlockPos{std::max(most.x, pos.x), std::max(most.y, pos.y), std::max(most.z, pos.z)} : pos;
        least =
            least ? BlockPos{std::min(least->x, pos.x), std::min(least->y, pos.y), std::min(least->z, pos.z)}
                  : pos;
    });
    low = least.value_or(BlockPos());
    const auto span = [](int from, int to) {
        return static_cast<int>(std::min<std::int64_t>(std::int64_t{to} - from + 1, coordinateLimit));
    };
    size = least ? BlockPos{span(low.x, most.x), span(low.y, most.y), span(low.z, most.z)} : BlockPos();
}

void Structure::forEach(const std::function<void(BlockPos, BlockState)>& visit) const
{
    for (const VoxelPatch& patch : patches) {
        const PatchCells cells = decodeRuns(patch.runs, patch.palette.size());
        for (int cell = 0; cell < cellsPerSection; ++cell) {
            if (cells[cell] != 0 && patch.palette[cells[cell] - 1] != BlockState::Air)
                visit(cellPlace(cell).offset(patch.at.x - low.x, patch.at.y - low.y, patch.at.z - low.z),
                      patch.palette[cells[cell] - 1]);
        }
    }
}

} // namespace lapidary
