#pragma once

#include "core/SpatialHash.h"
#include "physics/Collision.h"

namespace lapidary {

/// A broad phase for numbered boxes of any size: a hierarchy of loose grids. A box is listed once, by its low
/// corner, in the finest grid whose cells suit its width.
class BoxGrid {
public:
    /// Adds or moves one.
    void put(std::uint32_t id, const Box& box);
    void remove(std::uint32_t id);

    /// Calls `visit(id)` for those that overlap a box, in no fixed order.
    template <typename Visit>
    void forEachOverlap(const Box& box, Visit&& visit) const
    {
        for (std::size_t level = 0; level < m_levels.size(); ++level) {
            if (m_levels[level].size() == 0)
                continue;
            m_levels[level].forEachIn(box.low - widestAt(level), box.high, [&](std::uint32_t id) {
                // One test, where six would each be mispredicted in a crowd.
                const Box& other = m_entries[id].box;
                const Vec3 depth = glm::min(other.high - box.low, box.high - other.low);
                if (std::min({depth.x, depth.y, depth.z}) > 0)
                    visit(id);
            });
        }
    }

private:
    struct Entry {
        Box box;
        std::size_t level = 0;
    };

    [[nodiscard]] static double widestAt(std::size_t level)
    {
        return 1.25 * static_cast<double>(1U << 2 * level);
    }

    std::vector<SpatialHash> m_levels;
    std::vector<Entry> m_entries;
};

} // namespace lapidary
