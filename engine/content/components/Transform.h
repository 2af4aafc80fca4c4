#pragma once

#include "core/Field.h"
#include "physics/Collision.h"

namespace lapidary {

/// How high an entity can be.
inline constexpr double flightCeiling = 1024;

struct Transform {
    static constexpr auto name = "transform";
    static constexpr auto description = "Where the entity is. Every entity has one.";

    Vec3 position{};
    double yaw = 0;
    double pitch = 0;

    /// Makes what a file or a rule has written fit for the systems. Any component may have this method.
    void mend()
    {
        position.y = std::clamp(position.y, 0.0, flightCeiling);
        position = snapToGrid(position);
        yaw = wrapDegrees(yaw);
    }

    static constexpr auto fields()
    {
        return fieldList(
            Field{"position", &Transform::position, "The middle of its base.", -coordinateLimit,
                  coordinateLimit},
            Field{"yaw", &Transform::yaw, "In degrees: 0 is north and 90 east."},
            Field{"pitch", &Transform::pitch, "In degrees; a negative one looks down.", -90, 90});
    }
};

} // namespace lapidary
