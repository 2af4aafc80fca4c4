#pragma once

#include "voxel/Column.h"

namespace lapidary {

/// Red, green, blue, and how much it covers.
using FarPaint = std::array<std::uint8_t, 4>;

/// A square of terrain as it looks from afar: one box, which stands on the bottom of the world unless it
/// floats.
struct FarCell {
    /// The y of its top; 0 if there is nothing.
    std::uint16_t height = 0;
    std::array<std::uint8_t, 3> top{};
    std::array<std::uint8_t, 3> side{};
    /// The colour and the y of its underside.
    std::array<std::uint8_t, 3> under{};
    std::uint8_t bottom = 0;
    bool isWater = false;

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
    int m_bottom = 0;
    int m_water = 0;
    std::array<int, 3> m_top{};
    std::array<int, 3> m_side{};
    std::array<int, 3> m_under{};
};

inline constexpr int farCellWidth = 2;
inline constexpr int farColumnWidth = sectionSize / farCellWidth;

using FarCells = std::array<FarCell, std::size_t{farColumnWidth} * farColumnWidth>;

/// All that is kept of a distant column: its cells, row by row.
struct FarColumn {
    FarCells standing;
    /// The highest ground that has open air under it. Null if there is none.
    std::shared_ptr<const FarCells> floating = {};
};

using PillarHeights = std::array<int, cellsPerLayer>;

/// For each pillar, the y above its highest block other than a plant; 0 if it has none.
[[nodiscard]] PillarHeights roofHeightsOf(const Column& column, const BlockTable& blocks);

/// A cell for each block of a column's ground, row by row.
using Pillars = std::array<FarCell, cellsPerLayer>;

/// A column from above. Plants are left out, and a liquid takes on the colour of its bed. `paints` has each
/// texture's mean.
[[nodiscard]] Pillars pillarsOf(const Column& column, const BlockTable& blocks,
                                std::span<const FarPaint> paints);
/// Reduces a column to its far cells. Unless ground `mayFloat`, all under the highest block counts as solid.
[[nodiscard]] FarColumn farColumnOf(const Column& column, const BlockTable& blocks,
                                    std::span<const FarPaint> paints, bool mayFloat = false);

} // namespace lapidary
