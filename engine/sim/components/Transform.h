#pragma once

#include "core/Hasher.h"

namespace lapidary {

struct Transform {
    /// Of the middle of the entity's base.
    Vec3 position{};
    double yaw = 0;
    double pitch = 0;

    static constexpr auto fields()
    {
        return std::tuple{Field{"position", &Transform::position}, Field{"yaw", &Transform::yaw},
                          Field{"pitch", &Transform::pitch}};
    }
};

} // namespace lapidary
