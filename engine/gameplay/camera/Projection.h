#pragma once

#include "tiles/MapCamera.h"

#include <memory>
#include <optional>

namespace lapidary {

/// A camera in a voxel world. Angles are in degrees.
struct CameraPose {
    Vec3 eye{};
    double yaw = 0;
    double pitch = 0;
    /// The vertical field of view.
    double fieldOfView = 70;
    /// Width over height.
    double aspect = 16.0 / 9;
    /// Whether the camera is somewhere other than the player's eyes, and whether the player still aims
    /// through it then.
    bool detached = false;
    bool aims = false;

    /// Right, up and forward, as columns.
    [[nodiscard]] glm::dmat3 axes() const
    {
        return {lookDirection(yaw + 90, 0), lookDirection(yaw, pitch + 90), lookDirection(yaw, pitch)};
    }
};

struct Segment {
    Vec3 from{};
    Vec3 to{};

    bool operator==(const Segment&) const = default;
};

/// Between the world and the points of a view, for play, editors and tools alike.
struct Projection {
    Vec2 size{1};
    CameraPose pose = {};
    /// Null in a voxel world. On a map, `camera` counts in place of `pose`.
    std::shared_ptr<const TileMap> map = {};
    MapCamera camera = {};

    /// Where a point shows, which may be beyond the edges. Nothing if it is behind the camera.
    [[nodiscard]] std::optional<Vec2> project(const Vec3& point) const;
    /// The direction from the middle of the view in which a point lies, even one behind the camera.
    [[nodiscard]] Vec2 bearingOf(const Vec3& point) const;
    /// In a voxel world: the unit direction from the eye through a point of the view.
    [[nodiscard]] Vec3 directionThrough(const Vec2& point) const;
    /// On a map: the line of sight through a point of the view, which ends on the ground, or in the plane of
    /// a side view.
    [[nodiscard]] Segment lineOnMap(const Vec2& point) const;
};

} // namespace lapidary
