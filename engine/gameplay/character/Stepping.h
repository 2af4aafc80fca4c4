#pragma once

#include "physics/Collision.h"

namespace lapidary {

// How a walker's box gets along the ground, round corners and over slopes. Pure.

/// The part of a motion that does not take a standing box off a drop deeper than `stepHeight`.
[[nodiscard]] Vec3 keepToLedge(const VoxelCollider& collider, const Box& box, Vec3 motion, double stepHeight);

/// The least sideways shift, up to `most`, after which a box can make the vertical part of a motion. It never
/// goes against the rest of the motion, and with `onlyAcross` only along x. Zero if none is needed or none
/// helps.
[[nodiscard]] Vec3 shiftPastCorner(const VoxelCollider& collider, const Box& box, const Vec3& motion,
                                   double most, bool onlyAcross);

struct Step {
    Vec3 moved{};
    bool lands = false;
};

/// Like `VoxelCollider::walk`, and on slopes it keeps to their exact line, up and down. A box that is not
/// `standing` climbs no ledge.
[[nodiscard]] Step walkOverSlopes(const VoxelCollider& collider, const Box& box, const Vec3& motion,
                                  double stepHeight, bool standing);

} // namespace lapidary
