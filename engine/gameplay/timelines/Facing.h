#pragma once

#include "gameplay/timelines/ApplyPoses.h"
#include "gameplay/timelines/TimelineStage.h"

namespace lapidary {

/// The way that an actor or a camera at a point is to face, by its `lookAt` or else its `facesPath`. Nothing
/// if it has neither, or they give no way.
[[nodiscard]] std::optional<Vec3> facingOf(const Pose& pose, const Vec3& from, const Entities& entities,
                                           const TimelineStage& stage, const Playback& playback);
/// The middle of what it looks at, if that is there.
[[nodiscard]] std::optional<Vec3> targetOf(const Pose& pose, const Entities& entities,
                                           const TimelineStage& stage, const Playback& playback);

} // namespace lapidary
