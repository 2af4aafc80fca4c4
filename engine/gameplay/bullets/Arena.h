#pragma once

#include "gameplay/bullets/Bullets.h"
#include "sim/World.h"

namespace lapidary {

/// The simulated square round the player. A bullet that leaves it is gone.
struct Arena {
    static constexpr int side = (2 * simulatedDistance + 1) * sectionSize;

    /// Its least x and z.
    glm::ivec2 corner{0};

    [[nodiscard]] static Arena of(const World& world)
    {
        const BlockPos low =
            originOf(world.awakeArea().centre.offset(-simulatedDistance, -simulatedDistance));
        return {{low.x, low.z}};
    }

    [[nodiscard]] bool contains(const Vec2& point) const
    {
        return point.x >= corner.x && point.y >= corner.y && point.x < corner.x + side &&
               point.y < corner.y + side;
    }
    /// From its corner: the cell under a point, or the nearest one.
    [[nodiscard, gnu::always_inline]] glm::ivec2 cellAt(const Vec2& point) const
    {
        return glm::clamp(point - Vec2(corner), 0.0, side - 1.0);
    }
    [[nodiscard]] static int indexOf(const glm::ivec2& cell) { return cell.y * side + cell.x; }

    bool operator==(const Arena&) const = default;
};

} // namespace lapidary
