#pragma once

#include "core/Maths.h"
#include "physics/Obstacles.h"

#include <optional>
#include <span>
#include <vector>

namespace lapidary {

/// Entities move and act within this many columns of a player's.
inline constexpr int awakeDistance = 2;
/// The columns within this distance are loaded. They cover all that a tick's movement and reach can touch.
inline constexpr int simulatedDistance = awakeDistance + 1;
inline constexpr std::size_t maxAwakeColumns = 4096;

/// A rectangle of columns, with both ends included.
struct ColumnRange {
    ColumnPos low;
    ColumnPos high;

    [[nodiscard]] static ColumnRange around(const Vec3& position, int columns);
    [[nodiscard]] static ColumnRange covering(const Box& box);

    [[nodiscard]] bool contains(ColumnPos pos) const
    {
        return pos.x >= low.x && pos.x <= high.x && pos.z >= low.z && pos.z <= high.z;
    }
    [[nodiscard]] ColumnRange grown(int by) const { return {low.offset(-by, -by), high.offset(by, by)}; }
    [[nodiscard]] std::size_t size() const
    {
        return static_cast<std::size_t>(high.x - low.x + 1) * (high.z - low.z + 1);
    }
    [[nodiscard]] CellRange cells() const
    {
        return {originOf(low), originOf(high).offset(sectionSize - 1, worldHeight - 1, sectionSize - 1)};
    }

    template <typename Visit>
    void forEach(Visit&& visit) const
    {
        for (ColumnPos pos = low; pos.z <= high.z; ++pos.z) {
            for (pos.x = low.x; pos.x <= high.x; ++pos.x)
                visit(pos);
        }
    }

    auto operator<=>(const ColumnRange&) const = default;
};

/// The columns in which entities move and act. They and their neighbours are simulated, and so loaded.
/// Immutable, and safe on any thread.
class AwakeArea {
public:
    /// There must be one range at least. Those that would take it past `maxAwakeColumns` are left out.
    explicit AwakeArea(std::span<const ColumnRange> wanted);

    [[nodiscard]] std::span<const ColumnRange> ranges() const { return m_ranges; }
    [[nodiscard]] std::uint64_t hash() const { return m_hash; }
    [[nodiscard]] bool isComplete() const { return m_isComplete; }

    [[nodiscard]] bool contains(ColumnPos column) const
    {
        return m_ranges.front().contains(column) || (m_ranges.size() > 1 && isListedAwake(column));
    }
    [[nodiscard]] bool contains(const Vec3& position) const { return contains(blockAt(position).column()); }
    [[nodiscard]] bool simulates(ColumnPos column) const { return find(column) != nullptr; }
    /// In ascending order.
    [[nodiscard]] std::span<const ColumnPos> simulated() const { return m_columns; }
    /// The cells of the first range that holds a position, or else of the first of all.
    [[nodiscard]] CellRange cellsAround(const Vec3& position) const;

    /// An island is a set of ranges whose simulated columns overlap. Nothing in one can touch anything in
    /// another. The first holds the first range.
    [[nodiscard]] std::size_t islandCount() const { return m_islands.size(); }
    /// The island of a simulated column.
    [[nodiscard]] std::size_t islandOf(ColumnPos column) const
    {
        return m_islands.size() > 1 ? find(column)->island : 0;
    }
    [[nodiscard]] const ColumnRange& firstRangeOf(std::size_t island) const
    {
        return m_ranges[m_islands[island]];
    }

private:
    struct Entry {
        bool isAwake = false;
        std::size_t island = 0;
    };

    [[nodiscard]] const Entry* find(ColumnPos column) const;
    [[nodiscard]] bool isListedAwake(ColumnPos column) const;

    std::vector<ColumnRange> m_ranges;
    std::vector<ColumnPos> m_columns;
    /// In the order of the columns.
    std::vector<Entry> m_entries;
    /// The first range of each.
    std::vector<std::size_t> m_islands;
    std::uint64_t m_hash = 0;
    bool m_isComplete = true;
};

} // namespace lapidary
