#pragma once

#include "gameplay/bullets/MotionPlane.h"
#include "sim/World.h"

#include <array>
#include <optional>
#include <vector>

namespace lapidary {

/// The solid cells of the simulated area, for things that move in the MotionPlane. It is a cache of the
/// blocks, and no part of the state.
class Walls {
public:
    /// The world must outlive the calls that follow, and its blocks must stay as they are.
    void follow(const World& world);
    [[nodiscard]] const MotionPlane& plane() const { return m_plane; }
    /// It changes whenever what it has answered may be stale.
    [[nodiscard]] std::uint64_t version() const { return m_version; }

    [[nodiscard]] bool isSimulated(const Vec2& point, double across)
    {
        return pageOf(cellUnder(point), floorToInt(across)).isSimulated;
    }
    [[nodiscard]] bool isClosed(const glm::ivec2& cell, int layer)
    {
        return (pageOf(cell, layer).closed[cell.y & 15] >> (cell.x & 15) & 1U) != 0;
    }
    /// The layer in which an entity at a position meets walls. What stands on half a block counts as above
    /// it.
    [[nodiscard]] int layerOf(const Vec3& position) const
    {
        return m_plane.isUpright ? 0 : static_cast<int>(std::ceil(position.y - 0.01));
    }

    /// Whether a path stays within one cell that is simulated and holds nothing solid, as most do.
    [[nodiscard]] bool staysInOpenCell(const Vec2& from, const Vec2& to, double across)
    {
        const glm::ivec2 cell = cellUnder(from);
        const Page& page = pageOf(cell, floorToInt(across));
        return cell == cellUnder(to) && page.isSimulated &&
               (page.closed[cell.y & 15] >> (cell.x & 15) & 1U) == 0;
    }
    /// The fraction of its path at which a point first touches a solid shape, if it does.
    [[nodiscard]] std::optional<double> firstHit(const Vec2& from, const Vec2& to, double across)
    {
        const glm::ivec2 low = cellUnder(glm::min(from, to));
        const glm::ivec2 high = cellUnder(glm::max(from, to));
        if (low == high && !isClosed(low, floorToInt(across)))
            return std::nullopt;
        return firstHitIn(low, high, from, to, across);
    }

    /// Move and slide: the part of a motion that a box of this half width can make among the cells that are
    /// solid in its layer. What is in such a cell already may leave it.
    [[nodiscard]] Vec2 slide(const Vec3& position, double halfWidth, const Vec2& motion);

private:
    /// 16 by 16 cells of a layer.
    struct Page {
        /// Its place in pages, and its layer.
        glm::ivec3 key{0};
        bool isUsed = false;
        bool isSimulated = false;
        /// A bit for each cell that holds anything solid.
        std::array<std::uint16_t, sectionSize> closed{};
    };

    [[nodiscard]] std::size_t slotOf(const glm::ivec3& key) const
    {
        const glm::uvec3 bits(key);
        return ((bits.x * 0x9E3779B1U) + (bits.y * 0x85EBCA6BU) + (bits.z * 0xC2B2AE35U)) >> 14 &
               (m_pages.size() - 1);
    }

    [[gnu::always_inline]] const Page& pageOf(const glm::ivec2& cell, int layer)
    {
        const glm::ivec3 key(cell.x >> 4, cell.y >> 4, layer);
        const Page& page = m_pages[slotOf(key)];
        return page.isUsed && page.key == key ? page : findPage(key);
    }

    const Page& findPage(const glm::ivec3& key);
    Page& probe(const glm::ivec3& key);
    [[nodiscard]] std::optional<double> firstHitIn(glm::ivec2 low, glm::ivec2 high, const Vec2& from,
                                                   const Vec2& to, double across);

    const World* m_world = nullptr;
    std::shared_ptr<const ColumnSource> m_source;
    std::shared_ptr<const AwakeArea> m_area;
    std::uint64_t m_edits = 0;
    std::uint64_t m_version = 0;
    MotionPlane m_plane;
    /// An open-addressed hash table, whose size is a power of two.
    std::vector<Page> m_pages{1024};
    std::size_t m_used = 0;
};

} // namespace lapidary
