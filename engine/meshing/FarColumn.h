#pragma once

#include "voxel/Column.h"

namespace lapidary {

/// Red, green, blue, and how much it covers.
using FarPaint = std::array<std::uint8_t, 4>;

/// A square of terrain as it looks from afar: one box that stands on the bottom of the world.
struct FarCell {
    /// The y of its top; 0 if there is nothing.
    std::uint16_t height = 0;
    std::array<std::uint8_t, 3> top{};
    std::array<std::uint8_t, 3> side{};

    bool operator==(const FarCell&) const = default;
};

/// The mean of some cells.
class FarCellSum {
public:
    void add(const FarCell& cell);
    [[nodiscard]] FarCell mean() const;

private:
    int m_count = 0;
    int m_height = 0;
    std::array<int, 3> m_top{};
    std::array<int, 3> m_side{};
};

inline constexpr int farCellWidth = 2;
inline constexpr int farColumnWidth = sectionSize / farCellWidth;

/// All that is kept of a distant column: its cells, row by row.
using FarColumn = std::array<FarCell, std::size_t{farColumnWidth} * farColumnWidth>;

/// A cell for each block of a column's ground, row by row.
using Pillars = std::array<FarCell, cellsPerLayer>;

/// A column from above. Plants are left out, and a liquid takes on the colour of its bed. `paints` has each
/// texture's mean.
[[nodiscard]] Pillars pillarsOf(const Column& column, const BlockTable& blocks,
                                std::span<const FarPaint> paints);
/// Reduces a column's pillars to its far cells.
[[nodiscard]] FarColumn farColumnOf(const Column& column, const BlockTable& blocks,
                                    std::span<const FarPaint> paints);

} // namespace lapidary
