#pragma once

#include "gameplay/camera/Shot.h"
#include "sim/Feature.h"
#include "sim/Snapshot.h"

namespace lapidary {

/// What a snapshot says of its camera.
struct CameraPlan {
    Shot shot;
    /// The ticks at which the last blend begins and ends.
    std::int64_t since = 0;
    std::int64_t until = 0;
};

/// The level's own first-person view for a snapshot without one, such as an editor's.
[[nodiscard]] const CameraPlan& cameraIn(const Snapshot& snapshot);

/// The component `camera`, `game.setCamera` and `game.shake`.
[[nodiscard]] Feature cameraFeature();

/// Keeps the CameraState in line with the cameras, and turns an orbit by this tick's look actions. Returns
/// the steering, and whether it has changed.
std::pair<Steering, bool> followCamera(World& world);

} // namespace lapidary
