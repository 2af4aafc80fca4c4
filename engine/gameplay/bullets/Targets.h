#pragma once

#include "gameplay/bullets/Components.h"
#include "gameplay/bullets/MotionPlane.h"
#include "sim/World.h"

namespace lapidary {

/// A spatial hash of the awake area's living targets, with the path that each takes in a tick.
class Targets {
public:
    struct Entry {
        Entity entity;
        int team = 0;
        double radius = 0;
        Vec2 from{0};
        Vec2 to{0};
        double low = 0;
        double high = 0;
        /// In an upright plane it is a capsule, whose axis reaches so far up and down from `to`.
        double halfLength = 0;

        /// The point of its axis that is nearest to another, from its middle.
        [[nodiscard]] Vec2 towards(const Vec2& point) const
        {
            return {0, halfLength == 0 ? 0 : std::clamp(point.y - to.y, -halfLength, halfLength)};
        }
    };

    /// Records where the targets are at the start of the tick.
    void gather(const World& world);
    /// Records where they have moved since then.
    void catchUp(const World& world);

    /// By ascending entity.
    [[nodiscard]] std::span<const Entry> all() const { return m_entries; }

    /// Calls `visit` once with each target whose team is in the bit mask `wanted` and whose path may enter a
    /// rectangle. It stops when `visit` returns false.
    template <typename Visit>
    void forEachIn(const Vec2& low, const Vec2& high, unsigned wanted, Visit&& visit) const
    {
        const glm::ivec2 first = squareAt(low);
        const glm::ivec2 last = squareAt(high);
        for (glm::ivec2 square = first; square.y <= last.y; ++square.y) {
            for (square.x = first.x; square.x <= last.x; ++square.x) {
                for (const auto& [listedIn, index] : entriesIn(square, wanted)) {
                    // One that lies in several of these squares counts in the first.
                    if (listedIn == square && glm::max(m_spans[index].first, first) == square &&
                        (wanted >> m_entries[index].team & 1U) != 0 && !visit(m_entries[index]))
                        return;
                }
            }
        }
    }

    /// False only if `forEachIn` would visit none.
    [[nodiscard]] bool mayHaveAnyIn(const Vec2& low, const Vec2& high, unsigned wanted) const
    {
        const glm::ivec2 first = squareAt(low);
        const glm::ivec2 last = squareAt(high);
        if (first == last)
            return (m_teams[bucketOf(first)] & wanted) != 0;
        return last.x > first.x + 1 || last.y > first.y + 1 ||
               ((m_teams[bucketOf(first)] | m_teams[bucketOf(last)] | m_teams[bucketOf({first.x, last.y})] |
                 m_teams[bucketOf({last.x, first.y})]) &
                wanted) != 0;
    }

    [[nodiscard]] static unsigned foesOf(int team) { return ~(1U << team); }
    /// The nearest enemy; of several as near, the lowest entity. Null if none has its middle within the
    /// range.
    [[nodiscard]] const Entry* nearestFoe(const Vec2& point, int team, double range) const;

private:
    static constexpr int squareSide = 2;

    struct Listing {
        glm::ivec2 square;
        std::uint32_t entry;
    };

    [[nodiscard]] static glm::ivec2 squareAt(const Vec2& point) { return cellUnder(point) >> 1; }
    /// The squares of one neighbourhood get different buckets, and far neighbourhoods are shifted against
    /// each other.
    [[nodiscard]] std::size_t bucketOf(const glm::ivec2& square) const
    {
        const glm::uvec2 bits(square);
        return ((bits.y & 63) * 64 + (bits.x & 63) +
                ((bits.x >> 6) * 0x9E3779B1U + (bits.y >> 6) * 0x85EBCA6BU) / 1024) &
               (m_teams.size() - 1);
    }
    [[nodiscard]] std::span<const Listing> entriesIn(const glm::ivec2& square, unsigned wanted) const
    {
        const std::size_t index = bucketOf(square);
        if ((m_teams[index] & wanted) == 0)
            return {};
        return {m_listed.data() + m_starts[index], m_listed.data() + m_starts[index + 1]};
    }
    void sortIntoGrid();

    MotionPlane m_plane;
    std::vector<Entry> m_entries;
    /// By entry: the first and the last square that it touches.
    std::vector<std::pair<glm::ivec2, glm::ivec2>> m_spans;
    /// The entries of each bucket, where each bucket's start, and their teams as bits. The number of buckets
    /// is a power of two.
    std::vector<Listing> m_listed;
    std::vector<std::uint32_t> m_starts = std::vector<std::uint32_t>(2);
    std::vector<std::uint8_t> m_teams = std::vector<std::uint8_t>(1);
    std::array<std::vector<std::uint32_t>, teams> m_members;
};

} // namespace lapidary
