#pragma once

#include "gameplay/bullets/Arena.h"
#include "gameplay/bullets/Components.h"

namespace lapidary {

/// A spatial grid of the awake area's living targets, with the path that each takes in a tick.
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
                for (const std::uint32_t index : entriesIn(square, wanted)) {
                    // One that lies in several of these squares counts in the first.
                    if (glm::max(m_spans[index].first, first) == square &&
                        (wanted >> m_entries[index].team & 1U) != 0 && !visit(m_entries[index]))
                        return;
                }
            }
        }
    }

    [[nodiscard]] static unsigned foesOf(int team) { return ~(1U << team); }
    /// The nearest enemy; of several as near, the lowest entity. Null if none has its middle within the
    /// range.
    [[nodiscard]] const Entry* nearestFoe(const Vec2& point, int team, double range) const;

private:
    static constexpr int squareSide = 2;
    static constexpr int across = Arena::side / squareSide;
    static constexpr std::size_t squares = std::size_t{across} * across;

    [[nodiscard]] glm::ivec2 squareAt(const Vec2& point) const { return m_arena.cellAt(point) / squareSide; }
    [[nodiscard]] std::span<const std::uint32_t> entriesIn(const glm::ivec2& square, unsigned wanted) const
    {
        const int index = square.y * across + square.x;
        if ((m_teams[index] & wanted) == 0)
            return {};
        return {m_listed.data() + m_starts[index], m_listed.data() + m_starts[index + 1]};
    }
    void sortIntoGrid();

    Arena m_arena;
    std::vector<Entry> m_entries;
    /// By entry: the first and the last square that it touches.
    std::vector<std::pair<glm::ivec2, glm::ivec2>> m_spans;
    /// The entries of each square, where each square's start, and their teams as bits.
    std::vector<std::uint32_t> m_listed;
    std::array<std::uint32_t, squares + 1> m_starts{};
    std::array<std::uint8_t, squares> m_teams{};
    std::array<std::vector<std::uint32_t>, teams> m_members;
};

} // namespace lapidary
