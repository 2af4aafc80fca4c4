#pragma once

#include <QQuick3DGeometry>

namespace lapidary {

/// Gives a geometry whose vertices come in fours the indices of two triangles for each four, and their
/// attribute, which it must not have yet.
void addQuadIndices(QQuick3DGeometry& geometry, std::size_t quads);

} // namespace lapidary
