#include "sim/AwakeArea.h"

#include "core/Hasher.h"

#include <algorithm>
#include <map>
#include <set>

namespace lapidary {
namespace {

/// Union-find over ranges, in which the lowest member of a set stands for it.
class RangeSets {
public:
    std::size_t add() { return m_parents.emplace_back(m_parents.size()); }

    std::size_t rootOf(std::size_t range)
    {
        while (m_parents[range] != range)
            range = m_parents[range] = m_parents[m_parents[range]];
        return range;
    }

    void join(std::size_t one, std::size_t other)
    {
        const auto [low, high] = std::minmax({rootOf(one), rootOf(other)});
        m_parents[high] = low;
    }

private:
    std::vector<std::size_t> m_parents;
};

} // namespace

ColumnRange ColumnRange::around(const Vec3& position, int columns)
{
    const ColumnPos middle = blockAt(position).column();
    return ColumnRange{middle, middle}.grown(columns);
}

ColumnRange ColumnRange::covering(const Box& box)
{
    constexpr double limit = coordinateLimit;
    return {blockAt(glm::clamp(box.low, -limit, limit)).column(),
            blockAt(glm::clamp(box.high, -limit, limit)).column()};
}

AwakeArea::AwakeArea(std::span<const ColumnRange> wanted)
{
    // Until the end, an entry's island is any range that simulates its column.
    std::map<ColumnPos, Entry> entries;
    std::set<ColumnRange> seen;
    RangeSets sets;
    std::size_t awake = 0;
    for (const ColumnRange& range : wanted) {
        if (!seen.insert(range).second)
            continue;
        std::size_t added = 0;
        range.forEach([&](ColumnPos pos) {
            const auto known = entries.find(pos);
            added += known == entries.end() || !known->second.isAwake ? 1 : 0;
        });
        if (awake + added > maxAwakeColumns) {
            m_isComplete = false;
            continue;
        }
        if (added == 0)
            continue;
        awake += added;
        m_ranges.push_back(range);
        m_hash = Hasher::of(m_hash, originOf(range.low), originOf(range.high));
        const std::size_t index = sets.add();
        range.grown(1).forEach([&](ColumnPos pos) {
            Entry& entry = entries.try_emplace(pos, Entry{false, index}).first->second;
            entry.isAwake = entry.isAwake || range.contains(pos);
            sets.join(entry.island, index);
        });
    }
    for (std::size_t index = 0; index < m_ranges.size(); ++index) {
        if (sets.rootOf(index) == index)
            m_islands.push_back(index);
    }
    for (const auto& [pos, entry] : entries) {
        m_columns.push_back(pos);
        m_entries.push_back(
            {entry.isAwake,
             static_cast<std::size_t>(std::ranges::lower_bound(m_islands, sets.rootOf(entry.island)) -
                                      m_islands.begin())});
    }
}

const AwakeArea::Entry* AwakeArea::find(ColumnPos column) const
{
    const auto found = std::ranges::lower_bound(m_columns, column);
    return found != m_columns.end() && *found == column ? &m_entries[found - m_columns.begin()] : nullptr;
}

bool AwakeArea::isListedAwake(ColumnPos column) const
{
    const Entry* entry = find(column);
    return entry && entry->isAwake;
}

CellRange AwakeArea::cellsAround(const Vec3& position) const
{
    const auto holder =
        std::ranges::find_if(m_ranges, [column = blockAt(position).column()](const ColumnRange& range) {
            return range.contains(column);
        });
    return (holder == m_ranges.end() ? m_ranges.front() : *holder).cells();
}

} // namespace lapidary
