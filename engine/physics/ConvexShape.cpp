#include "physics/ConvexShape.h"

#include <BulletCollision/CollisionShapes/btConvexInternalShape.h>
#include <BulletCollision/NarrowPhaseCollision/btGjkEpa2.h>
#include <algorithm>

namespace lapidary {
namespace {

btVector3 signsOf(const btVector3& vector)
{
    return {vector.x() < 0 ? -1.0F : 1.0F, vector.y() < 0 ? -1.0F : 1.0F, vector.z() < 0 ? -1.0F : 1.0F};
}

/// The unit vector along the x and z of another.
btVector3 radialOf(const btVector3& vector)
{
    const btVector3 flat(vector.x(), 0, vector.z());
    return flat.length2() > 1e-12F ? flat.normalized() : btVector3(1, 0, 0);
}

int farthestPoint(const ConvexHull& hull, const btVector3& direction)
{
    const glm::vec3 way(direction.x(), direction.y(), direction.z());
    return static_cast<int>(
        std::ranges::max_element(hull.points, {},
                                 [&](const glm::vec3& point) { return glm::dot(point, way); }) -
        hull.points.begin());
}

/// A shape as Bullet's GJK needs it: a core, with a margin round it.
class SupportShape final : public btConvexInternalShape {
public:
    explicit SupportShape(const ConvexShape& shape) : m_shape(shape)
    {
        const float least = shape.half[shape.half.minAxis()];
        m_shapeType = CUSTOM_CONVEX_SHAPE_TYPE;
        m_collisionMargin = shape.isRound() ? least : std::min(0.02F, least / 4);
        m_implicitShapeDimensions = shape.half - btVector3(1, 1, 1) * m_collisionMargin;
    }

    btVector3 localGetSupportingVertexWithoutMargin(const btVector3& direction) const override
    {
        const btVector3& core = m_implicitShapeDimensions;
        if (m_shape.hull)
            return toBullet(Vec3(m_shape.hull->points[farthestPoint(*m_shape.hull, direction)])) * core /
                   m_shape.half;
        if (m_shape.shape == BodyShape::Cylinder)
            return radialOf(direction) * core.x() + btVector3(0, core.y(), 0) * signsOf(direction);
        return core * signsOf(direction);
    }
    void batchedUnitVectorGetSupportingVertexWithoutMargin(const btVector3* directions, btVector3* points,
                                                           int count) const override
    {
        for (int index = 0; index < count; ++index)
            points[index] = localGetSupportingVertexWithoutMargin(directions[index]);
    }
    /// BodyGeometry has the inertia.
    void calculateLocalInertia(btScalar /*mass*/, btVector3& inertia) const override { inertia.setZero(); }
    const char* getName() const override { return "ConvexShape"; }

private:
    const ConvexShape& m_shape;
};

void faceOfBox(const btVector3& half, const btVector3& way, ContactFace& face)
{
    const int axis = way.closestAxis();
    face.normal[axis] = way[axis] < 0 ? -1 : 1;
    for (const auto& [u, v] : {std::pair(1.0F, 1.0F), {-1.0F, 1.0F}, {-1.0F, -1.0F}, {1.0F, -1.0F}}) {
        btVector3 signs = face.normal;
        signs[(axis + 1) % 3] = u;
        signs[(axis + 2) % 3] = v;
        face.add(half * signs);
    }
}

void faceOfCylinder(const btVector3& half, const btVector3& way, ContactFace& face)
{
    const btVector3 end = btVector3(0, half.y(), 0) * signsOf(way);
    if (std::abs(way.y()) < SIMDSQRT12) {
        face.add(radialOf(way) * half.x() + end);
        face.add(radialOf(way) * half.x() - end);
        return;
    }
    // An octagon stands for its end. It has a corner at the lowest point, unless the end lies flat.
    btVector3 spoke = (std::abs(way.y()) > 0.9998F ? btVector3(1, 0, 0) : radialOf(way)) * half.x();
    for (int corner = 0; corner < 8; ++corner) {
        face.add(end + spoke);
        spoke = btVector3(spoke.x() - spoke.z(), 0, spoke.x() + spoke.z()) * SIMDSQRT12;
    }
    face.normal = end / half.y();
}

void faceOfHull(const ConvexHull& hull, const btVector3& way, ContactFace& face)
{
    const int tip = farthestPoint(hull, way);
    const ConvexHull::Facet& facet =
        *std::ranges::max_element(hull.facets, {}, [&](const ConvexHull::Facet& one) {
            return std::ranges::find(one.corners, tip) == one.corners.end()
                       ? -2
                       : toBullet(Vec3(one.normal)).dot(way);
        });
    for (const int corner : facet.corners)
        face.add(toBullet(Vec3(hull.points[corner])));
    face.normal = toBullet(Vec3(facet.normal));
}

std::optional<ContactPoint> castRayAtBox(const btVector3& from, const btVector3& direction, float reach,
                                         const ConvexShape& box)
{
    const btVector3 start = box.place.invXform(from);
    const btVector3 way = direction * box.place.getBasis();
    float entry = -1;
    int side = 0;
    for (int axis = 0; axis < 3; ++axis) {
        if (std::abs(way[axis]) < 1e-9F) {
            reach = std::abs(start[axis]) > box.half[axis] ? -1 : reach;
            continue;
        }
        const float toMiddle = -start[axis] / way[axis];
        const float within = box.half[axis] / std::abs(way[axis]);
        side = toMiddle - within > entry ? axis : side;
        entry = std::max(entry, toMiddle - within);
        reach = std::min(reach, toMiddle + within);
    }
    if (entry < 0 || entry > reach)
        return std::nullopt;
    return ContactPoint{from + direction * entry,
                        box.place.getBasis().getColumn(side) * (way[side] < 0 ? 1.0F : -1.0F), entry};
}

} // namespace

ConvexShape ConvexShape::of(const ConvexPart& part)
{
    return {part.shape, toBullet(part.half),
            btTransform(toBullet(part.pose.orientation), toBullet(part.pose.centre)), part.hull.get()};
}

ConvexShape ConvexShape::of(const FixedBox& box)
{
    return {BodyShape::Box, (box.high - box.low) / 2,
            btTransform(btMatrix3x3::getIdentity(), (box.low + box.high) / 2)};
}

FixedBox ConvexShape::bounds() const
{
    const btVector3 axis = place.getBasis().getColumn(1).absolute();
    btVector3 reach = isRound() ? axis * (half.y() - half.x()) + btVector3(1, 1, 1) * half.x()
                                : place.getBasis().absolute() * half;
    for (int side = 0; shape == BodyShape::Cylinder && side < 3; ++side)
        reach[side] =
            axis[side] * half.y() + std::sqrt(std::max(0.0F, 1 - axis[side] * axis[side])) * half.x();
    return {place.getOrigin() - reach, place.getOrigin() + reach};
}

ContactFace ConvexShape::faceTowards(const btVector3& direction) const
{
    const btVector3 way = direction * place.getBasis();
    ContactFace face;
    if (hull) {
        faceOfHull(*hull, way, face);
    } else if (shape == BodyShape::Cylinder) {
        faceOfCylinder(half, way, face);
    } else if (isRound()) {
        face.add(way * half.x() + btVector3(0, half.y() - half.x(), 0));
        if (half.y() > half.x())
            face.add(way * half.x() - btVector3(0, half.y() - half.x(), 0));
    } else {
        faceOfBox(half, way, face);
    }
    for (int index = 0; index < face.count; ++index)
        face.corners[index] = place * face.corners[index];
    face.normal = place.getBasis() * face.normal;
    return face;
}

ContactPoint closestPoints(const ConvexShape& first, const ConvexShape& second)
{
    const SupportShape a(first);
    const SupportShape b(second);
    const btVector3 apart = first.place.getOrigin() - second.place.getOrigin();
    const btVector3 guess = apart.length2() > 1e-8F ? apart.normalized() : btVector3(0, 1, 0);
    btGjkEpaSolver2::sResults found;
    if (btGjkEpaSolver2::Distance(&a, first.place, &b, second.place, guess, found) &&
        found.distance > 1e-3F) {
        const btVector3 normal = (found.witnesses[0] - found.witnesses[1]).normalized();
        return {found.witnesses[1] + normal * b.getMargin(), normal,
                found.distance - a.getMargin() - b.getMargin()};
    }
    if (btGjkEpaSolver2::Penetration(&a, first.place, &b, second.place, guess, found))
        return {found.witnesses[1], first.place.getBasis() * found.normal, found.distance};
    return {first.place.getOrigin(), guess, -a.getMargin() - b.getMargin()};
}

std::optional<ContactPoint> castConvex(ConvexShape moving, const btVector3& direction, float reach,
                                       const ConvexShape& target, float skin)
{
    // Conservative advancement: it can move up to the plane that parts the two.
    constexpr int mostSteps = 32;
    constexpr float leastClosing = 0.02F;
    float moved = 0;
    for (int step = 0; moved <= reach; ++step) {
        const ContactPoint nearest = closestPoints(moving, target);
        const float closing = -nearest.normal.dot(direction);
        const bool isThere = nearest.distance < skin + 1e-3F;
        if (closing <= (isThere ? leastClosing : 0))
            break;
        if (isThere || step == mostSteps)
            return ContactPoint{nearest.point, nearest.normal, moved};
        const float stride = (nearest.distance - skin) / closing;
        moved += stride;
        moving.place.getOrigin() += direction * stride;
    }
    return std::nullopt;
}

std::optional<ContactPoint> castRayAt(const btVector3& from, const btVector3& direction, float reach,
                                      const ConvexShape& target)
{
    if (target.shape == BodyShape::Box)
        return castRayAtBox(from, direction, reach, target);
    const ConvexShape point{BodyShape::Sphere, {0, 0, 0}, btTransform(btMatrix3x3::getIdentity(), from)};
    const std::optional hit = castConvex(point, direction, reach, target);
    return hit && hit->distance > 0 ? hit : std::nullopt;
}

} // namespace lapidary
