#pragma once

#include "core/IndexSet.h"
#include "core/Maths.h"

namespace lapidary {

/// Finds numbered points by their x and z, through a hash table of square cells. Once it has grown, it
/// allocates nothing.
class SpatialHash {
public:
    explicit SpatialHash(double cellSize) : m_scale(1 / cellSize) {}

    /// Adds or moves one. Returns whether it is now in another cell.
    bool put(std::uint32_t id, const Vec3& position)
    {
        const Cell cell = cellAt(position);
        if (m_members.contains(id) && m_nodes[id].cell == cell)
            return false;
        move(id, cell);
        return true;
    }
    void remove(std::uint32_t id);
    [[nodiscard]] std::size_t size() const { return m_members.size(); }

    /// Calls `visit(id)` for those in the cells that a rectangle touches, in no fixed order.
    template <typename Visit>
    void forEachIn(const Vec3& low, const Vec3& high, Visit&& visit) const
    {
        const Cell first = cellAt(low);
        const Cell last = cellAt(high);
        if ((last.x - first.x + 1.0) * (last.z - first.z + 1.0) > static_cast<double>(size())) {
            m_members.forEach([&](std::uint32_t id) {
                if (const Cell cell = m_nodes[id].cell;
                    cell.x >= first.x && cell.x <= last.x && cell.z >= first.z && cell.z <= last.z)
                    visit(id);
            });
            return;
        }
        for (Cell cell = first; cell.z <= last.z; ++cell.z) {
            for (cell.x = first.x; cell.x <= last.x; ++cell.x) {
                for (std::uint32_t id = m_heads[bucketOf(cell)]; id != none; id = m_nodes[id].next) {
                    if (m_nodes[id].cell == cell)
                        visit(id);
                }
            }
        }
    }

private:
    static constexpr std::uint32_t none = ~0U;

    struct Cell {
        int x = 0;
        int z = 0;
        bool operator==(const Cell&) const = default;
    };
    /// A link in the list of a bucket.
    struct Node {
        Cell cell;
        std::uint32_t next = none;
        std::uint32_t previous = none;
    };

    [[nodiscard]] Cell cellAt(const Vec3& position) const
    {
        constexpr double farthest = 1e9;
        return {floorToInt(std::clamp(position.x * m_scale, -farthest, farthest)),
                floorToInt(std::clamp(position.z * m_scale, -farthest, farthest))};
    }
    [[nodiscard]] std::size_t bucketOf(Cell cell) const
    {
        const std::uint32_t row = static_cast<std::uint32_t>(cell.z) * 0x9E3779B1U >> 12;
        const auto x = static_cast<std::uint32_t>(cell.x);
        return (row + x + (x >> 8) * 0x85EBCA6BU) & (m_heads.size() - 1);
    }
    void move(std::uint32_t id, Cell cell);
    void link(std::uint32_t id);

    double m_scale;
    IndexSet m_members;
    std::vector<Node> m_nodes;
    /// Their number is a power of two.
    std::vector<std::uint32_t> m_heads = std::vector<std::uint32_t>(16, none);
};

} // namespace lapidary
