#pragma once

#include "gameplay/bullets/Walls.h"

#include <map>

namespace lapidary {

/// Breadth-first maps of the way to each player, over the simulated square round them. They are a cache, and
/// no part of the state.
class FlowFields {
public:
    /// The direction from a position towards a player: `straight`, unless a wall is in the way.
    [[nodiscard]] Vec2 wayTo(int player, const Vec3& goal, const Vec3& position, const Vec2& straight,
                             Walls& walls);

private:
    static constexpr int side = (2 * simulatedDistance + 1) * sectionSize;

    struct Field {
        std::uint64_t version = 0;
        /// The least cell of its square. The goal counts from there.
        glm::ivec2 corner{0};
        glm::ivec2 goal{-1};
        /// By cell: whether it is a wall, and the steps from there to the goal.
        std::vector<std::uint8_t> closed;
        std::vector<std::uint16_t> steps;
    };

    [[nodiscard]] static bool isInside(const glm::ivec2& cell)
    {
        return std::min(cell.x, cell.y) >= 0 && std::max(cell.x, cell.y) < side;
    }
    [[nodiscard]] static int indexOf(const glm::ivec2& cell) { return cell.y * side + cell.x; }
    const Field& fieldTo(int player, const glm::ivec2& goal, int layer, Walls& walls);
    void flood(Field& field);

    /// By player and layer.
    std::map<std::pair<int, int>, Field> m_fields;
    std::vector<glm::ivec2> m_queue;
};

} // namespace lapidary
