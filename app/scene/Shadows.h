#pragma once

#include "scene/Frame.h"
#include "scene/Instances.h"

#include <QQuick3DGeometry>

namespace lapidary {

/// Blob shadows under entities, all in one draw call.
class Shadows {
public:
    Shadows();

    /// Adds a shadow. Unless the entity is `grounded`, the ground is searched for, and the shadow fades with
    /// the height above it.
    void cast(const Frame& frame, const Vec3& position, double radius, bool grounded);

    QQuick3DGeometry square;
    Instances instances;
};

} // namespace lapidary
