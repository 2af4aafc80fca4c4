#pragma once

#include "core/Maths.h"
#include "core/Powers.h"

#include <glm/trigonometric.hpp>

// The reverse of `lookDirection`, in degrees, and the same on every machine.
namespace lapidary {

[[nodiscard]] inline double yawAlong(const Vec3& way)
{
    return wrapDegrees(glm::degrees(arcTangent(way.x, -way.z)));
}

[[nodiscard]] inline double pitchAlong(const Vec3& way)
{
    return glm::degrees(arcTangent(way.y, std::sqrt(way.x * way.x + way.z * way.z)));
}

} // namespace lapidary
