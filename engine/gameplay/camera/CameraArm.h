#pragma once

#include "gameplay/camera/Shot.h"

namespace lapidary {

/// Half the size of the box round a camera that stays out of walls. It holds the near plane.
inline constexpr double cameraRadius = 0.17;

/// The point nearest to `to` that a camera reaches in a straight line from `from`, among solid blocks and
/// other `walls`.
[[nodiscard]] Vec3 sweepCamera(const ColumnMap& columns, const BlockTable& blocks, const Vec3& from,
                               const Vec3& to, std::span<const Box> walls = {});

/// The point that a camera behind an eye would turn about, if no wall were in the way. It is over the head,
/// which then does not hide what is aimed at.
[[nodiscard]] Vec3 pivotOf(const Shot& shot, const Vec3& eye, double yaw);

} // namespace lapidary
