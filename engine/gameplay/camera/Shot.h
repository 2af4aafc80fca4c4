#pragma once

#include "gameplay/camera/Camera.h"
#include "physics/Collision.h"
#include "sim/World.h"

#include <array>

namespace lapidary {

/// The pitch up to which a camera behind goes, in degrees.
inline constexpr double steepestOrbit = 85;

/// How the players' sticks lead under a view.
struct Steering {
    enum class Mode : std::uint8_t {
        /// Look actions turn the player, and the stick leads from there.
        Look,
        /// They turn the camera. The player faces with it, or faces where they go.
        Strafe,
        Orbit,
        /// The stick leads across the screen, and the player may aim.
        Screen,
        /// It leads left and right, and climbs.
        Side
    };

    Mode mode = Mode::Look;
    /// The yaw that points up the screen, or into it.
    double yaw = 0;

    /// Whether the mouse turns the view. If not, it points.
    [[nodiscard]] bool looks() const { return mode <= Mode::Orbit; }
    /// Equal for two that lead alike.
    [[nodiscard]] double code() const { return 1000.0 * static_cast<int>(mode) + yaw; }
};

/// A camera with its defaults filled in and its names looked up, or the way that a level is seen without one.
/// It follows from the state alone.
struct Shot {
    /// None without a Camera.
    Entity camera;
    CameraView view = CameraView::First;
    /// Whether a map is seen from 45 degrees above.
    bool tilted = false;
    /// Where the camera's own entity is.
    Vec3 place{};
    double distance = 0;
    Vec3 offset{};
    double yaw = 0;
    double pitch = 0;
    /// 0 for the player's setting.
    double fieldOfView = 0;
    double sight = 0;
    double lag = 0;
    Vec3 deadZone{};
    double lookAhead = 0;
    Box bounds{Vec3(-coordinateLimit), Vec3(coordinateLimit)};
    Steering steering = {};
    /// The box round the positions of all that it follows, or its own place if that is nothing.
    Box subjects{};
    std::array<Entity, Followed::most> followed{};
    std::size_t followedCount = 0;

    [[nodiscard]] std::span<const Entity> targets() const { return std::span(followed).first(followedCount); }
};

/// The shot of an entity's Camera, or the level's own if it has none.
[[nodiscard]] Shot shotOf(const Entities& entities, const WorldGlobals& globals, const ColumnSource& ground,
                          Entity camera);
/// The entity whose Camera, if any, is in use.
[[nodiscard]] Entity activeCamera(const World& world);

/// Makes it another, with a blend of so many seconds.
void chooseCamera(World& world, Entity entity, double seconds);
[[nodiscard]] inline Shot shotOf(const World& world)
{
    return shotOf(world.entities, world, *world.terrain.source(), activeCamera(world));
}

/// On voxels: how far from its subjects a shot must be to frame them in a window of this shape.
[[nodiscard]] double framingDistance(const Shot& shot, const Box& subjects, double fieldOfView,
                                     double aspect);
/// The columns that a shot can show things moving in, whatever the window.
[[nodiscard]] ColumnRange columnsInSight(const Shot& shot, const MapLevel* map);

} // namespace lapidary
