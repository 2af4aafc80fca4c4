#include "meshing/WaterDepths.h"

#include <algorithm>

namespace lapidary {

WaterDepths::WaterDepths(const Neighbourhood& around, int y)
{
    for (int near = 0; near < 9; ++near) {
        const int dx = near % 3 - 1;
        const int dz = near / 3 - 1;
        LayerMask open = LayerMask::filled(true);
        for (const auto& [side, isBeyond] : {std::pair(Face::East, dx < 0),
                                             {Face::West, dx > 0},
                                             {Face::South, dz < 0},
                                             {Face::North, dz > 0}}) {
            if (isBeyond)
                open &= ~LayerMask::filled(true).moved(opposite(side));
        }
        const auto note = [&](const LayerMask& cells, int depth) {
            cells.forEach([&](int cell) {
                m_depths[((cell >> 4) + dz * sectionSize + 1) * width + (cell & 15) + dx * sectionSize + 1] =
                    static_cast<std::uint8_t>(depth);
            });
        };
        for (int depth = 0; depth < deepestWater && depth <= y; ++depth) {
            const LayerMask& bed = around.section({dx, (y - depth) >> 4, dz}).opaque()[(y - depth) & 15];
            note(open & bed, depth);
            open &= ~bed;
        }
        note(open, deepestWater);
    }
}

QuadDetail WaterDepths::cornersOf(int cell) const
{
    QuadDetail corners{};
    for (int corner = 0; corner < 4; ++corner) {
        const std::uint8_t* low =
            &m_depths[((cell >> 4 & 15) + corner / 2) * width + (cell & 15) + corner % 2];
        // The least of the four pillars changes in few steps, so that faces still merge.
        corners[corner] = static_cast<CornerDetail>(2 * std::min({low[0], low[1], low[width], low[width + 1]})
                                                    << amountShift);
    }
    return corners;
}

} // namespace lapidary
