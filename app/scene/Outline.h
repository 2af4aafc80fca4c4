#pragma once

#include "voxel/Shape.h"

#include <QQuick3DGeometry>

#include <vector>

namespace lapidary {

/// Thin bars along the edges of a block's shape.
class Outline : public QQuick3DGeometry {
public:
    /// Starts as a cube, since Qt cannot load a geometry without vertices.
    Outline() { setShape({ShapeBox{}}, 0); }

    /// The bars are `thickness` blocks wide.
    void setShape(const std::vector<ShapeBox>& boxes, float thickness);

private:
    std::vector<ShapeBox> m_boxes;
    float m_thickness = 0;
};

} // namespace lapidary
