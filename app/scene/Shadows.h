#pragma once

#include "scene/Frame.h"
#include "scene/Instances.h"

#include "scene/ModelShadows.h"
#include <QQuick3DGeometry>

namespace lapidary {

/// The shadows of entities: blobs under them, all in one draw call, and the sun's.
class Shadows {
public:
    Shadows();

    /// Adds a shadow. Unless the entity is `grounded`, the ground is searched for, and the shadow fades with
    /// the height above it.
    void cast(const Frame& frame, const Vec3& position, double radius, bool grounded);

    QQuick3DGeometry square;
    Instances instances;
    ModelShadows sun;
};

} // namespace lapidary
