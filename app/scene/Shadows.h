#pragma once

#include "scene/Frame.h"
#include "scene/Instances.h"

#include <QQuick3DGeometry>

namespace lapidary {

/// A dark blob on the ground under each thing, all in one draw call.
class Shadows {
public:
    Shadows();

    /// Unless the thing is `grounded`, the ground is looked for, and the blob fades with the height above it.
    void cast(const Frame& frame, const Vec3& position, double radius, bool grounded);

    QQuick3DGeometry square;
    Instances instances;
};

} // namespace lapidary
