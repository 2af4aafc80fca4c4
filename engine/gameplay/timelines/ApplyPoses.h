#pragma once

#include "gameplay/timelines/TimelineStage.h"
#include "sim/Entities.h"
#include "sim/WorldGlobals.h"

/// Applying timelines to a world's entities. The game and the editor share this, so that they show the same.

namespace lapidary {

class ColumnSource;

/// Adds an entity that no system has yet seen, already in its first clip.
Entity addStill(Entities& entities, const ComponentValues& components, const Vec3& position,
                const Game& game);

/// Spawns and removes the playback's actors, and writes the fields that the timeline animates. `ticks` is the
/// time played.
void poseEntities(Entities& entities, const TimelineStage& stage, Playback& playback, double ticks,
                  const Game& game);

/// The stage's camera, if any, in the world's own coordinates, and turned to what it looks at. The entities
/// must be posed.
[[nodiscard]] std::optional<CameraElement> cameraInWorld(const TimelineStage& stage, const Playback& playback,
                                                         const Entities& entities,
                                                         const ColumnSource& ground);

} // namespace lapidary
