#include "authoring/voxels/BlockMix.h"

#include "core/Random.h"
#include "voxel/VoxelBuffer.h"
#include <algorithm>

namespace lapidary {

BlockState BlockMix::at(BlockPos pos) const
{
    int total = 0;
    for (const Part& part : parts)
        total += part.weight;
    double share = Random(deriveSeed(seed, pos.x, pos.y, pos.z)).unit();
    if (blend == Blend::Gradient && pos.y > low && pos.y < high)
        share =
            (pos.y - low + 0.5) / (high - low + 1) + (share - 0.5) * 0.7 / static_cast<double>(parts.size());
    else if (blend == Blend::Gradient)
        share = pos.y <= low ? 0 : 1;
    double left = share * total;
    return std::find_if(parts.begin(), parts.end() - 1,
                        [&](const Part& part) { return (left -= part.weight) < 0; })
        ->state;
}

std::span<const Symmetry::Image> Symmetry::images() const
{
    static constexpr std::array<Image, 6> all{
        {{true, true}, {false, true}, {true, false}, {}, {false, true}, {}}};
    return axes == Axes::NorthSouth
               ? std::span(all).subspan(4)
               : std::span(all).first(4).last(axes == Axes::Both ? 4 : (axes == Axes::Off ? 1 : 2));
}

BlockState Symmetry::mirrored(BlockState state, Image image, const BlockTable& table)
{
    if (table.type(state).properties.empty() || (!image.flipsX && !image.flipsZ))
        return state;
    VoxelBuffer one{{1, 1, 1}, {{{}, state}}};
    one = image.flipsX ? one.mirrored(0, table) : one;
    return (image.flipsZ ? one.mirrored(2, table) : one).blocks.front().second;
}

} // namespace lapidary
