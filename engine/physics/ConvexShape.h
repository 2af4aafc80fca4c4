#pragma once

#include "physics/BodyGeometry.h"
#include <LinearMath/btAlignedObjectArray.h>
#include <LinearMath/btTransform.h>
#include <array>
#include <optional>

namespace lapidary {

[[nodiscard]] inline btVector3 toBullet(const Vec3& vector)
{
    return {static_cast<float>(vector.x), static_cast<float>(vector.y), static_cast<float>(vector.z)};
}

[[nodiscard]] inline btQuaternion toBullet(const glm::dquat& turn)
{
    const glm::quat narrow(turn);
    return {narrow.x, narrow.y, narrow.z, narrow.w};
}

[[nodiscard]] inline Vec3 fromBullet(const btVector3& vector)
{
    return {vector.x(), vector.y(), vector.z()};
}

/// A box along the axes of some frame, near that frame's origin.
struct FixedBox {
    btVector3 low;
    btVector3 high;

    [[nodiscard]] FixedBox grown(float by) const
    {
        return {low - btVector3(by, by, by), high + btVector3(by, by, by)};
    }
    [[nodiscard]] FixedBox around(FixedBox other) const
    {
        other.low.setMin(low);
        other.high.setMax(high);
        return other;
    }
    /// The widest gap between the two along an axis. It is negative if they overlap.
    [[nodiscard]] float gapTo(const FixedBox& other) const
    {
        btVector3 gaps = low - other.high;
        gaps.setMax(other.low - high);
        return std::max({gaps.x(), gaps.y(), gaps.z()});
    }
    [[nodiscard]] bool overlaps(const FixedBox& other) const { return gapTo(other) <= 0; }
    [[nodiscard]] btVector3 nearestTo(btVector3 point) const
    {
        point.setMax(low);
        point.setMin(high);
        return point;
    }
};

/// The corners of a face, in order round it; or an edge, or a point.
struct ContactFace {
    std::array<btVector3, 32> corners;
    int count = 0;
    /// Only for three corners or more.
    btVector3 normal{0, 0, 0};

    void add(const btVector3& corner)
    {
        if (count < std::ssize(corners))
            corners[count++] = corner;
    }
};

/// A ConvexPart at some place, in Bullet's types.
struct ConvexShape {
    [[nodiscard]] static ConvexShape of(const ConvexPart& part);
    [[nodiscard]] static ConvexShape of(const FixedBox& box);

    [[nodiscard]] ConvexShape movedBy(const btTransform& frame) const
    {
        return {shape, half, frame * place, hull};
    }
    [[nodiscard]] bool isRound() const { return shape == BodyShape::Sphere || shape == BodyShape::Capsule; }
    [[nodiscard]] FixedBox bounds() const;
    /// The part of its surface that lies farthest along a unit vector.
    [[nodiscard]] ContactFace faceTowards(const btVector3& direction) const;

    BodyShape shape = BodyShape::Box;
    btVector3 half{0, 0, 0};
    btTransform place = btTransform::getIdentity();
    const ConvexHull* hull = nullptr;
};

/// Where two shapes touch, or come nearest.
struct ContactPoint {
    /// The point on the second.
    btVector3 point;
    /// The normal, which points out of the second.
    btVector3 normal;
    /// Negative if they overlap.
    float distance = 0;
};

/// By Bullet's GJK and EPA, with edges and corners a little rounded.
[[nodiscard]] ContactPoint closestPoints(const ConvexShape& first, const ConvexShape& second);

/// Where a shape that moves along a unit vector first comes within `skin` of another and is closing on it.
/// The `distance` is how far it has moved by then.
[[nodiscard]] std::optional<ContactPoint> castConvex(ConvexShape moving, const btVector3& direction,
                                                     float reach, const ConvexShape& target, float skin = 0);

/// The same for a ray, which misses what it starts in.
[[nodiscard]] std::optional<ContactPoint> castRayAt(const btVector3& from, const btVector3& direction,
                                                    float reach, const ConvexShape& target);

} // namespace lapidary
