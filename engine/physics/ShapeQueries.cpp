#include "physics/ShapeQueries.h"

#include "physics/ConvexShape.h"

namespace lapidary {
namespace {

ConvexShape seenFrom(ConvexPart part, const Vec3& origin)
{
    part.pose.centre -= origin;
    return ConvexShape::of(part);
}

void outlineRound(const ConvexPart& part, std::vector<std::pair<Vec3, Vec3>>& lines)
{
    constexpr int steps = 16;
    const bool isCylinder = part.shape == BodyShape::Cylinder;
    const Vec3 end(0, part.half.y - (isCylinder ? 0 : part.half.x), 0);
    for (int step = 0; step < steps; ++step) {
        const Vec3 from = lookDirection(360.0 * step / steps, 0) * part.half.x;
        const Vec3 to = lookDirection(360.0 * (step + 1) / steps, 0) * part.half.x;
        lines.insert(lines.end(), {{from + end, to + end}, {from - end, to - end}});
        if (step % (steps / 4) == 0)
            lines.emplace_back(from - end, from + end);
        if (const Vec3 cap = from.z + to.z > 0 ? end : -end; !isCylinder)
            lines.insert(lines.end(), {{cap + Vec3(from.x, from.z, 0), cap + Vec3(to.x, to.z, 0)},
                                       {cap + Vec3(0, from.z, from.x), cap + Vec3(0, to.z, to.x)}});
    }
}

ShapeHit hitInWorld(const ContactPoint& contact, const Vec3& origin)
{
    return {origin + fromBullet(contact.point), fromBullet(contact.normal), contact.distance};
}

} // namespace

ConvexPart partOfBox(const Box& box)
{
    return {BodyShape::Box, (box.high - box.low) / 2.0, {box.middle()}};
}

ConvexPart placePart(ConvexPart part, const BodyPose& owner)
{
    part.pose = {owner.toWorld(part.pose.centre), owner.orientation * part.pose.orientation};
    return part;
}

ShapeHit gapBetween(const ConvexPart& first, const ConvexPart& second)
{
    const Vec3& origin = first.pose.centre;
    return hitInWorld(closestPoints(seenFrom(first, origin), seenFrom(second, origin)), origin);
}

std::optional<ShapeHit> castPart(const ConvexPart& moving, const Vec3& direction, double reach,
                                 const ConvexPart& target, double skin)
{
    const Vec3& origin = moving.pose.centre;
    const std::optional hit =
        castConvex(seenFrom(moving, origin), toBullet(direction), static_cast<float>(reach),
                   seenFrom(target, origin), static_cast<float>(skin));
    return hit ? std::optional(hitInWorld(*hit, origin)) : std::nullopt;
}

std::optional<ShapeHit> castRayAtBody(const Vec3& from, const Vec3& direction, double reach,
                                      const BodyGeometry& geometry, const BodyPose& pose)
{
    const btVector3 start = toBullet(pose.toLocal(from));
    const btVector3 way = toBullet(glm::conjugate(pose.orientation) * direction);
    std::optional<ShapeHit> nearest;
    for (const ConvexPart& part : geometry.parts) {
        if (const std::optional hit = castRayAt(
                start, way, static_cast<float>(nearest ? nearest->distance : reach), ConvexShape::of(part)))
            nearest = {from + direction * double{hit->distance}, pose.orientation * fromBullet(hit->normal),
                       hit->distance};
    }
    return nearest;
}

std::vector<std::pair<Vec3, Vec3>> outlineOf(const ConvexPart& part)
{
    std::vector<std::pair<Vec3, Vec3>> lines;
    if (part.hull) {
        for (const ConvexHull::Facet& facet : part.hull->facets) {
            for (std::size_t index = 0; index < facet.corners.size(); ++index)
                lines.emplace_back(part.hull->points[facet.corners[index]],
                                   part.hull->points[facet.corners[(index + 1) % facet.corners.size()]]);
        }
    } else if (part.shape == BodyShape::Box) {
        for (int edge = 0; edge < 12; ++edge) {
            Vec3 from = part.half;
            from[(edge + 1) % 3] *= (edge / 3 & 1) * 2 - 1;
            from[(edge + 2) % 3] *= (edge / 3 & 2) - 1;
            Vec3 to = from;
            to[edge % 3] *= -1;
            lines.emplace_back(from, to);
        }
    } else {
        outlineRound(part, lines);
    }
    for (auto& [from, to] : lines)
        std::tie(from, to) = std::pair(part.pose.toWorld(from), part.pose.toWorld(to));
    return lines;
}

} // namespace lapidary
