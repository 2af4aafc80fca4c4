#pragma once

#include "physics/BodyGeometry.h"
#include <optional>
#include <utility>
#include <vector>

namespace lapidary {

/// Where two shapes touch or come nearest, in the world.
struct ShapeHit {
    /// The point on the second, and the normal that points out of it.
    Vec3 point{};
    Vec3 normal{};
    /// For a cast, how far it has gone. Otherwise the gap between them, which is negative if they overlap.
    double distance = 0;
};

[[nodiscard]] ConvexPart partOfBox(const Box& box);
/// A part of a body, in the world.
[[nodiscard]] ConvexPart placePart(ConvexPart part, const BodyPose& owner);

// These take parts in the world.

[[nodiscard]] ShapeHit gapBetween(const ConvexPart& first, const ConvexPart& second);
/// Moves a shape along a unit vector until it is within `skin` of another. It slides along or away from one
/// that it touches already.
[[nodiscard]] std::optional<ShapeHit> castPart(const ConvexPart& moving, const Vec3& direction, double reach,
                                               const ConvexPart& target, double skin = 0);
/// The first part of a body that a ray meets. It passes out of any that it starts in.
[[nodiscard]] std::optional<ShapeHit> castRayAtBody(const Vec3& from, const Vec3& direction, double reach,
                                                    const BodyGeometry& geometry, const BodyPose& pose);

/// Lines that show the shape of a part, each as its two ends.
[[nodiscard]] std::vector<std::pair<Vec3, Vec3>> outlineOf(const ConvexPart& part);

} // namespace lapidary
