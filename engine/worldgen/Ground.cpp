#include "worldgen/Ground.h"

namespace lapidary {
namespace {

/// Returns false if the box misses the section.
bool lay(const Fill& box, BlockPos origin, std::span<BlockState, cellsPerSection> cells)
{
    const auto span = [](int low, int high, int start) {
        return std::pair(std::clamp(low, start, start + sectionSize) - start,
                         std::clamp(high + 1, start, start + sectionSize) - start);
    };
    const auto [west, east] = span(box.low.x, box.high.x, origin.x);
    const auto [bottom, top] = span(box.low.y, box.high.y, origin.y);
    const auto [north, south] = span(box.low.z, box.high.z, origin.z);
    for (int y = bottom; y < top; ++y) {
        for (int z = north; z < south && west < east; ++z)
            std::fill_n(cells.begin() + cellIndex(west, y, z), east - west, box.block);
    }
    return west < east && bottom < top && north < south;
}

} // namespace

Fill Fill::between(BlockState block, BlockPos a, BlockPos b)
{
    return {block,
            {std::min(a.x, b.x), std::min(a.y, b.y), std::min(a.z, b.z)},
            {std::max(a.x, b.x), std::max(a.y, b.y), std::max(a.z, b.z)}};
}

void Ground::fill(ColumnPos pos, SectionStack& sections, const BlockTable& blocks) const
{
    std::vector<Fill> here;
    std::ranges::copy_if(fills, std::back_inserter(here), [pos](const Fill& box) {
        const ColumnPos low = box.low.column();
        const ColumnPos high = box.high.column();
        return pos.x >= low.x && pos.x <= high.x && pos.z >= low.z && pos.z <= high.z;
    });
    std::array<BlockState, cellsPerSection> cells{};
    const auto own =
        std::ranges::equal_range(patches, pos, {}, [](const VoxelPatch& patch) { return patch.at.column(); });
    for (int y = 0; y < sectionsPerColumn && (!here.empty() || !own.empty()); ++y) {
        (sections[y].get() ? *sections[y].get() : Section::air()).unpack(cells);
        bool changed = false;
        for (const Fill& box : here)
            changed = lay(box, originOf(SectionPos{pos.x, y, pos.z}), cells) || changed;
        for (const VoxelPatch& patch : own) {
            if (patch.at.y != y * sectionSize)
                continue;
            const PatchCells entries = decodeRuns(patch.runs, patch.palette.size());
            for (std::size_t cell = 0; cell < cells.size(); ++cell)
                cells[cell] = entries[cell] == 0 ? cells[cell] : patch.palette[entries[cell] - 1];
            changed = true;
        }
        if (changed)
            sections[y] = CopyOnWrite(Section(cells, blocks));
    }
}

} // namespace lapidary
