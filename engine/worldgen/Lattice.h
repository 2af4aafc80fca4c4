#pragma once

#include "core/Maths.h"
#include "worldgen/WorldSettings.h"

namespace lapidary {

/// A position between four points of the lattice that all columns share. A column samples it over itself and
/// a margin, so two columns agree exactly on every pillar that both can see.
struct LatticePlace {
    static constexpr int margin = maxCrownRadius;
    static constexpr int spacing = 4;
    /// Along each side.
    static constexpr int points = (sectionSize + 2 * margin) / spacing + 1;

    /// `x` and `z` count from the column's corner, from `-margin` to `15 + margin`.
    LatticePlace(int x, int z)
        : index(static_cast<std::size_t>((z + margin) / spacing * points + (x + margin) / spacing)),
          u(static_cast<float>((x + margin) % spacing) / spacing),
          v(static_cast<float>((z + margin) % spacing) / spacing)
    {
    }

    template <typename Read>
    [[nodiscard]] float interpolate(Read read) const
    {
        return blend(blend(read(index), read(index + 1), u),
                     blend(read(index + points), read(index + points + 1), u), v);
    }

    std::size_t index;
    float u;
    float v;
};

/// The points of the lattice round a column, row by row.
struct LatticePoints {
    explicit LatticePoints(ColumnPos pos)
    {
        for (int i = 0; i < std::ssize(x); ++i) {
            x[i] = originOf(pos).x - LatticePlace::margin + i % LatticePlace::points * LatticePlace::spacing;
            z[i] = originOf(pos).z - LatticePlace::margin + i / LatticePlace::points * LatticePlace::spacing;
        }
    }

    std::array<int, std::size_t{LatticePlace::points} * LatticePlace::points> x{};
    std::array<int, std::size_t{LatticePlace::points} * LatticePlace::points> z{};
};

/// The heights of its layers.
inline constexpr auto latticeHeights = [] {
    std::array<int, worldHeight / LatticePlace::spacing + 1> heights{};
    for (int layer = 0; layer < std::ssize(heights); ++layer)
        heights[layer] = layer * LatticePlace::spacing;
    return heights;
}();

} // namespace lapidary
