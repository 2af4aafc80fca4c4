#include "physics/ShapeQueries.h"

#include "physics/ConvexShape.h"

namespace lapidary {
namespace {

ConvexShape seenFrom(ConvexPart part, const Vec3& origin)
{
    part.pose.centre -= origin;
    return ConvexShape::of(part);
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

} // namespace lapidary
