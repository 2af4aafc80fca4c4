#pragma once

#include "core/Maths.h"

namespace lapidary {

/// The plane in which bullets and swarms move: the ground, or on a side-view map the screen. In both, its
/// second coordinate goes down the screen.
struct MotionPlane {
    bool isUpright = false;

    [[nodiscard]] Vec2 flat(const Vec3& point) const { return {point.x, isUpright ? -point.y : point.z}; }
    /// The coordinate that `flat` leaves out.
    [[nodiscard]] double across(const Vec3& point) const { return isUpright ? point.z : point.y; }
    [[nodiscard]] Vec3 point(const Vec2& flat, double across = 0) const
    {
        return isUpright ? Vec3(flat.x, -flat.y, across) : Vec3(flat.x, across, flat.y);
    }
    [[nodiscard]] BlockPos block(const glm::ivec2& cell, int layer) const
    {
        return isUpright ? BlockPos{cell.x, -cell.y - 1, layer} : BlockPos{cell.x, layer, cell.y};
    }
    /// The point by which an entity at a position meets walls. Upright, its base would lie in the floor.
    [[nodiscard]] Vec2 bodyAt(const Vec3& position) const
    {
        return flat(position) - Vec2(0, isUpright ? 0.5 : 0);
    }

    bool operator==(const MotionPlane&) const = default;
};

[[nodiscard, gnu::always_inline]] inline glm::ivec2 cellUnder(const Vec2& point)
{
    return {floorToInt(point.x), floorToInt(point.y)};
}

} // namespace lapidary
