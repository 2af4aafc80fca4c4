#pragma once

#include "core/Coordinates.h"

#include <glm/vec2.hpp>
#include <glm/vec3.hpp>

#include <algorithm>
#include <cmath>

namespace lapidary {

using Vec2 = glm::dvec2;
using Vec3 = glm::dvec3;

struct SineCosine {
    double sine = 0;
    double cosine = 1;
};

/// Gives the same bits on every processor, which the C library does not. Exact at right angles.
[[nodiscard]] SineCosine sineCosine(double degrees);

/// The unit vector of a view. Yaw 0 looks north (-z) and 90 east (+x); a negative pitch looks down.
[[nodiscard]] Vec3 lookDirection(double yaw, double pitch);

/// The same angle, from 0 up to 360.
[[nodiscard]] double wrapDegrees(double degrees);

/// The side that a yaw points to most nearly.
[[nodiscard]] Face sideOfYaw(double yaw);

[[nodiscard]] inline int floorToInt(double value)
{
    return static_cast<int>(std::floor(value));
}

[[nodiscard]] inline BlockPos blockAt(const Vec3& point)
{
    return {floorToInt(point.x), floorToInt(point.y), floorToInt(point.z)};
}

[[nodiscard]] inline Vec3 cornerOf(BlockPos pos)
{
    return {pos.x, pos.y, pos.z};
}

[[nodiscard]] inline Vec3 middleOf(BlockPos pos)
{
    return cornerOf(pos) + 0.5;
}

/// The unit vector that points the same way, or zero for zero.
[[nodiscard]] inline Vec3 directionOf(const Vec3& vector)
{
    const double length = std::sqrt(vector.x * vector.x + vector.y * vector.y + vector.z * vector.z);
    return length > 0 ? vector / length : vector;
}

/// Linear interpolation in plain arithmetic; `std::lerp` may differ between libraries.
[[nodiscard]] constexpr float blend(float from, float to, float share)
{
    return from + (to - from) * share;
}

/// Eases from 0 at `low` to 1 at `high`.
[[nodiscard]] constexpr float smoothStep(float low, float high, float value)
{
    const float t = std::clamp((value - low) / (high - low), 0.0F, 1.0F);
    return t * t * (3 - 2 * t);
}

/// The weight in a cubic B-spline of a point of its lattice that lies so many steps away, from -2 to 2.
[[nodiscard]] inline double splineWeight(double offset)
{
    const double away = std::abs(offset);
    return away < 1 ? (4 + away * away * (3 * away - 6)) / 6 : (2 - away) * (2 - away) * (2 - away) / 6;
}

} // namespace lapidary
