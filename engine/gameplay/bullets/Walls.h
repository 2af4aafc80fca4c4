#pragma once

#include "gameplay/bullets/Arena.h"

#include <bitset>

namespace lapidary {

/// A grid of the arena's solid cells, for things that move horizontally. It is a cache of the blocks, and no
/// part of the state.
class Walls {
public:
    /// The world must outlive the calls that follow, and its blocks must stay as they are.
    void follow(const World& world);
    [[nodiscard]] const Arena& arena() const { return m_arena; }

    /// The fraction of its path at which a point first touches a solid shape, if it does.
    [[nodiscard]] std::optional<double> firstHit(const Vec2& from, const Vec2& to, double y)
    {
        const std::uint8_t* closed = layer(floorToInt(y));
        const glm::ivec2 low = m_arena.cellAt(glm::min(from, to));
        const glm::ivec2 high = m_arena.cellAt(glm::max(from, to));
        if (low == high && closed[Arena::indexOf(low)] == 0)
            return std::nullopt;
        return firstHitIn(low, high, from, to, y);
    }

    /// Move and slide: the part of a motion that a box of this half width can make among the cells that are
    /// solid at its height. What is in such a cell already may leave it.
    [[nodiscard]] Vec2 slide(const Vec3& position, double halfWidth, const Vec2& motion);

    /// The direction towards a goal by the flow field: `straight`, unless a wall is in the way.
    [[nodiscard]] Vec2 wayTo(const Vec2& goal, const Vec3& position, const Vec2& straight);

private:
    static constexpr std::size_t cells = std::size_t{Arena::side} * Arena::side;

    struct Layer {
        /// By cell: whether it holds anything solid.
        std::vector<std::uint8_t> closed;
        /// By cell: the steps from there to `goal`.
        std::vector<std::uint16_t> steps;
        std::optional<glm::ivec2> goal;
    };

    /// The index of a layer. All heights outside the world share the last.
    [[nodiscard]] static std::size_t slotOf(int y) { return y < 0 || y >= worldHeight ? worldHeight : y; }
    /// The layer that feet are in. What stands on half a block counts as above it.
    [[nodiscard]] static int layerOfFeet(double y) { return static_cast<int>(std::ceil(y - 0.01)); }

    const std::uint8_t* layer(int y)
    {
        if (!m_known[slotOf(y)])
            fill(y);
        return m_layers[slotOf(y)].closed.data();
    }
    void fill(int y);
    void flood(Layer& layer, const glm::ivec2& goal);
    [[nodiscard]] std::optional<double> firstHitIn(glm::ivec2 low, glm::ivec2 high, const Vec2& from,
                                                   const Vec2& to, double y);

    const World* m_world = nullptr;
    std::shared_ptr<const ColumnSource> m_source;
    std::uint64_t m_edits = 0;
    Arena m_arena;
    std::array<Layer, worldHeight + 1> m_layers;
    std::bitset<worldHeight + 1> m_known;
    std::vector<glm::ivec2> m_queue;
};

} // namespace lapidary
