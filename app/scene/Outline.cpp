#include "scene/Outline.h"

#include "scene/Bytes.h"

#include <QVector3D>

#include <algorithm>

namespace lapidary {
namespace {

using Point = std::array<int, 3>;

/// Whether the shape has a crease along the unit step from `start`, rather than a flat side, inside or
/// outside.
bool isCrease(const std::vector<ShapeBox>& boxes, const Point& start, int axis)
{
    std::array<bool, 4> filled{};
    for (int corner = 0; corner < 4; ++corner) {
        Point cell = start;
        cell[(axis + 1) % 3] -= corner & 1;
        cell[(axis + 2) % 3] -= corner >> 1;
        filled[corner] = std::ranges::any_of(boxes, [&](const ShapeBox& box) {
            return std::ranges::all_of(std::array{0, 1, 2},
                                       [&](int i) { return cell[i] >= box.from[i] && cell[i] < box.to[i]; });
        });
    }
    const auto count = std::ranges::count(filled, true);
    return count % 2 == 1 || (count == 2 && filled[0] == filled[3]);
}

void addBar(std::vector<QVector3D>& vertices, const Point& from, int axis, int length, float thickness)
{
    QVector3D low;
    QVector3D high;
    for (int i = 0; i < 3; ++i) {
        low[i] = static_cast<float>(from[i]) / unitsPerBlock - thickness / 2;
        high[i] = static_cast<float>(from[i] + (i == axis ? length : 0)) / unitsPerBlock + thickness / 2;
    }
    for (const Face face : allFaces) {
        for (const int corner : {0, 1, 3, 0, 3, 2}) {
            QVector3D vertex = isPositive(face) ? high : low;
            vertex[uAxisOf(face)] = ((corner & 1) != 0 ? high : low)[uAxisOf(face)];
            vertex[vAxisOf(face)] = ((corner & 2) != 0 ? high : low)[vAxisOf(face)];
            vertices.push_back(vertex);
        }
    }
}

/// Adds the creases along one line through the cell.
void addLine(std::vector<QVector3D>& vertices, const std::vector<ShapeBox>& boxes, Point at, int axis,
             float thickness)
{
    int length = 0;
    for (at[axis] = 0; at[axis] <= unitsPerBlock; ++at[axis]) {
        if (isCrease(boxes, at, axis)) {
            ++length;
        } else if (length > 0) {
            Point from = at;
            from[axis] -= length;
            addBar(vertices, from, axis, std::exchange(length, 0), thickness);
        }
    }
}

} // namespace

void Outline::setShape(const std::vector<ShapeBox>& boxes, float thickness)
{
    if (boxes == m_boxes && thickness == m_thickness)
        return;
    m_boxes = boxes;
    m_thickness = thickness;

    std::array<std::vector<int>, 3> planes;
    for (int axis = 0; axis < 3; ++axis) {
        for (const ShapeBox& box : boxes)
            planes[axis].insert(planes[axis].end(), {box.from[axis], box.to[axis]});
        std::ranges::sort(planes[axis]);
        planes[axis].erase(std::ranges::unique(planes[axis]).begin(), planes[axis].end());
    }
    std::vector<QVector3D> vertices;
    for (int axis = 0; axis < 3; ++axis) {
        for (const int first : planes[(axis + 1) % 3]) {
            for (const int second : planes[(axis + 2) % 3]) {
                Point at{};
                at[(axis + 1) % 3] = first;
                at[(axis + 2) % 3] = second;
                addLine(vertices, boxes, at, axis, thickness);
            }
        }
    }

    clear();
    setStride(sizeof(QVector3D));
    addAttribute(Attribute::PositionSemantic, 0, Attribute::F32Type);
    setVertexData(bytesOf(vertices));
    setBounds({0, 0, 0}, {1, 1, 1});
    update();
}

} // namespace lapidary
