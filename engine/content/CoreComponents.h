#pragma once

#include "content/ValueType.h"
#include "core/Field.h"
#include "physics/Collision.h"

#include <array>

namespace lapidary {

/// How high an entity can be.
inline constexpr double flightCeiling = 1024;

struct Transform {
    static constexpr int id = 1;
    static constexpr auto name = "transform";
    static constexpr auto description = "Where the entity is. Every entity has one.";

    Vec3 position{};
    double yaw = 0;
    double pitch = 0;

    /// Clamps and normalises what a file or a rule has written, so that the systems can rely on it. Any
    /// component may have this method.
    void sanitize()
    {
        position.y = std::clamp(position.y, 0.0, flightCeiling);
        position = snapToGrid(position);
        yaw = wrapDegrees(yaw);
    }

    static constexpr auto fields()
    {
        return fieldList(
            Field{"position", &Transform::position, "The position of the middle of its base, in blocks.",
                  -coordinateLimit, coordinateLimit},
            Field{"yaw", &Transform::yaw,
                  "The direction that it faces, in degrees: 0 is north and 90 is east."},
            Field{"pitch", &Transform::pitch,
                  "The angle above the horizon, in degrees. A negative one looks down.", -90, 90});
    }
};

/// What an entity was made from.
struct Identity {
    static constexpr int id = 39;
    static constexpr auto name = "#identity";

    std::string prefab;
    /// The name by which rules and screens find it, or empty.
    std::string given = {};
    /// Which of the level's entities it is, from 1; or 0 if play has made it.
    std::uint32_t placement = 0;

    /// The placement is left out, since only an update of the game reads it.
    void hashInto(Hasher& hasher) const
    {
        hasher.add(prefab);
        hasher.add(given);
    }

    static constexpr auto fields()
    {
        return fieldList(Field{"prefab", &Identity::prefab}, Field{"name", &Identity::given},
                         Field{"placement", &Identity::placement});
    }
};

/// The engine's components whose names a game may take for its own. It then does without the engine's, whose
/// name in `Game::components` starts with `#`.
inline constexpr std::array yieldingComponents{"attached", "awake", "camera", "explorer", "glider",
                                               "joint",    "light", "mover",  "portal",   "vehicle"};

/// The component that the player's prefab gets unless it says otherwise.
inline constexpr auto playerComponent = "walker";

/// The engine's components that games see, by ascending id. The kernel defines this, from its features.
[[nodiscard]] const std::vector<ValueType>& engineComponentTypes();

} // namespace lapidary
