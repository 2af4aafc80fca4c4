#pragma once

#include "sim/Snapshot.h"

#include <glm/gtc/quaternion.hpp>
#include <glm/mat4x4.hpp>

namespace lapidary {

class TileMap;

/// Where a frame is seen from. Angles are in degrees.
struct CameraPose {
    Vec3 eye{};
    double yaw = 0;
    double pitch = 0;
    /// From top to bottom.
    double fieldOfView = 70;
    /// Width over height.
    double aspect = 16.0 / 9;
};

/// A moment between two ticks, as all that draws entities sees it.
struct Frame {
    /// Where an entity is then.
    struct Stance {
        Vec3 position{};
        /// With its yaw in it. It turns about the point that lies `pivot` over the position.
        glm::quat turn{1, 0, 0, 0};
        float pivot = 0;
    };

    const Snapshot& snapshot;
    /// Of the tick before.
    const FrozenEntities& before;
    CameraPose camera;
    /// The block at the zero of the scene.
    BlockPos origin;
    /// Nothing further away is drawn.
    double distance = 0;
    /// How far it lies from the tick before the snapshot's to that one.
    double share = 1;
    /// The tile map that is seen from above, if any, and whether its heights are left out.
    const TileMap* map = nullptr;
    bool flat = false;

    /// The time played. It stands still in a pause.
    [[nodiscard]] double ticks() const { return static_cast<double>(snapshot.played) - 1 + share; }
    [[nodiscard]] double seconds() const { return ticks() * secondsPerTick; }

    /// On a tile map: the y of the ground under a point.
    double groundUnder(const Vec3& point) const;
    /// Nothing for what is too far away, and for a player through whose eyes it is seen.
    [[nodiscard]] std::optional<Stance> stanceOf(Entity entity) const;

    [[nodiscard]] glm::vec3 inScene(const Vec3& point) const { return point - cornerOf(origin); }

    /// The levels of the sky's light and of that of blocks, from 0 to 1.
    [[nodiscard]] glm::vec2 lightAt(const Vec3& point) const;

    /// From the camera's own space, in which it looks along -z, into the scene.
    [[nodiscard]] glm::mat4 fromCamera() const;
};

} // namespace lapidary
