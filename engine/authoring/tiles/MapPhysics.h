#pragma once

#include "authoring/JointGizmo.h"
#include "authoring/tiles/MapEditState.h"

namespace lapidary {

/// The gizmo of the one selected object's joint, on the map as it is shown.
[[nodiscard]] std::optional<JointGizmo> jointGizmoOf(const MapEditState& state);

/// Where a point of the world lies on the canvas.
[[nodiscard]] Vec2 canvasPointOf(const MapEditState& state, const Vec3& point);

/// The map with one of that gizmo's handles dragged to a pixel.
[[nodiscard]] NodeRef withJointDragged(const MapEditState& state, const JointGizmo::Grip& grip,
                                       const Vec2& pixel);

/// Lets the selected objects' bodies come to rest, or all if none is selected, as one edit.
void settleObjects(MapEditState& state);

} // namespace lapidary
