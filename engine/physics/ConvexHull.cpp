#include "physics/BodyGeometry.h"
#include "physics/Obstacles.h"
#include <LinearMath/btConvexHullComputer.h>
#include <algorithm>

namespace lapidary {
namespace {

/// The points that lie farthest in directions all round, once their bounds are scaled to a cube.
std::vector<glm::vec3> outermostOf(std::span<const Vec3> points, const Vec3& middle, const Vec3& half)
{
    constexpr std::size_t maxPoints = 64;
    std::vector<Vec3> directions;
    CellRange{{-2, -2, -2}, {2, 2, 2}}.forEach([&](BlockPos pos) { directions.push_back(cornerOf(pos)); });
    std::ranges::stable_sort(directions, {}, [](const Vec3& way) { return glm::dot(way, way); });
    std::vector<glm::vec3> found;
    for (const Vec3& direction : std::span(directions).subspan(1)) {
        const Vec3 way = direction / half;
        const glm::vec3 point(*std::ranges::max_element(points, {}, [&](const Vec3& one) {
            return glm::dot(one, way);
        }) - middle);
        if (found.size() < maxPoints && std::ranges::find(found, point) == found.end())
            found.push_back(point);
    }
    return found;
}

} // namespace

ConvexPart hullAround(std::span<const Vec3> points)
{
    constexpr double thinnest = 1.0 / 32;
    Box bounds{points.front(), points.front()};
    for (const Vec3& point : points)
        bounds = bounds.around({point, point});
    ConvexPart part{BodyShape::Box, glm::max((bounds.high - bounds.low) / 2.0, thinnest), {bounds.middle()}};
    const std::vector outer = outermostOf(points, bounds.middle(), part.half);
    btConvexHullComputer computer;
    computer.compute(&outer.front().x, sizeof(glm::vec3), static_cast<int>(outer.size()), 0, 0);

    ConvexHull hull;
    glm::vec3 inside(0);
    for (int index = 0; index < computer.vertices.size(); ++index)
        inside += hull.points.emplace_back(outer[computer.original_vertex_index[index]]) /
                  static_cast<float>(computer.vertices.size());
    bool isFlat = computer.faces.size() < 4;
    for (int face = 0; face < computer.faces.size(); ++face) {
        ConvexHull::Facet& facet = hull.facets.emplace_back();
        const btConvexHullComputer::Edge* first = &computer.edges[computer.faces[face]];
        for (const auto* edge = first; facet.corners.empty() || edge != first;
             edge = edge->getNextEdgeOfFace()) {
            facet.corners.push_back(edge->getSourceVertex());
            facet.normal += glm::cross(hull.points[edge->getSourceVertex()] - inside,
                                       hull.points[edge->getTargetVertex()] - inside);
        }
        facet.normal = directionOf(facet.normal);
        const float height = glm::dot(facet.normal, hull.points[facet.corners.front()] - inside);
        facet.normal *= height < 0 ? -1 : 1;
        isFlat = isFlat || (height != 0 && std::abs(height) < thinnest / 4);
    }
    if (!isFlat)
        part = {BodyShape::Hull, part.half, part.pose, std::make_shared<const ConvexHull>(std::move(hull))};
    return part;
}

} // namespace lapidary
