#include "physics/Touches.h"

#include <BulletCollision/CollisionDispatch/btBoxBoxDetector.h>
#include <BulletCollision/CollisionShapes/btBoxShape.h>

namespace lapidary {

namespace {

btVector3 clampTo(btVector3 point, const FixedBox& box)
{
    point.setMax(box.low);
    point.setMin(box.high);
    return point;
}

btVector3 unitAlong(int axis, float sign)
{
    btVector3 unit(0, 0, 0);
    unit[axis] = sign;
    return unit;
}

btVector3 halfSizeOf(const BodyBuild& build)
{
    const glm::vec3 half(build.size / 2.0);
    return {half.x, half.y, half.z};
}

void touchWithBall(const btVector3& centre, float radius, const FixedBox& box, Touches& touches)
{
    Touch touch{clampTo(centre, box), {0, 1, 0}, -BT_LARGE_FLOAT};
    if (const float distance = centre.distance(touch.point); distance > 1e-4F) {
        touch.normal = (centre - touch.point) / distance;
        touch.distance = distance;
    } else {
        for (const Face face : allFaces) {
            const int axis = axisOf(face);
            const float depth =
                isPositive(face) ? centre[axis] - box.high[axis] : box.low[axis] - centre[axis];
            if (depth > touch.distance) {
                touch.normal = unitAlong(axis, isPositive(face) ? 1 : -1);
                touch.distance = depth;
            }
        }
        touch.point = centre - touch.normal * touch.distance;
    }
    touch.distance -= radius;
    touches.add(touch);
}

/// Collides a capsule as spheres: those at its ends, and the one between them that is nearest to the box.
void touchWithCapsule(const btVector3& half, const btTransform& place, const FixedBox& box, Touches& touches)
{
    const btVector3 axis = place.getBasis().getColumn(1);
    const float reach = half.y() - half.x();
    touchWithBall(place.getOrigin() - axis * reach, half.x(), box, touches);
    touchWithBall(place.getOrigin() + axis * reach, half.x(), box, touches);

    float along = 0;
    for (int round = 0; round < 4; ++round)
        along = std::clamp(axis.dot(clampTo(place.getOrigin() + axis * along, box) - place.getOrigin()),
                           -reach, reach);
    if (std::abs(along) < reach)
        touchWithBall(place.getOrigin() + axis * along, half.x(), box, touches);
}

/// Where a face of the box is wider than the body every way, only the body's corners can meet it. Returns
/// false if there is no such face.
bool touchWithCorners(const btVector3& half, const btTransform& place, const FixedBox& bounds,
                      const FixedBox& box, Touches& touches)
{
    const auto spans = [&](int axis) {
        return box.low[axis] <= bounds.low[axis] && box.high[axis] >= bounds.high[axis];
    };
    const btVector3& centre = place.getOrigin();
    for (const int axis : {1, 0, 2}) {
        const bool above = centre[axis] > box.high[axis];
        if (!spans((axis + 1) % 3) || !spans((axis + 2) % 3) || (!above && centre[axis] >= box.low[axis]))
            continue;
        const btVector3 normal = unitAlong(axis, above ? 1 : -1);
        const btVector3 rises = place.getBasis()[axis] * half * normal[axis];
        const float height = above ? centre[axis] - box.high[axis] : box.low[axis] - centre[axis];
        for (unsigned corner = 0; corner < 8; ++corner) {
            const auto sign = [corner](unsigned bit) {
                return static_cast<float>(corner >> bit & 1U) * 2 - 1;
            };
            const btVector3 signs(sign(0), sign(1), sign(2));
            if (const float distance = height + rises.dot(signs); distance < Touches::margin)
                touches.add({place * (half * signs) - normal * distance, normal, distance});
        }
        return true;
    }
    return false;
}

template <typename Test>
void discard(Touches& touches, Test test)
{
    touches.count = static_cast<int>(
        std::remove_if(touches.points.begin(), touches.points.begin() + touches.count, test) -
        touches.points.begin());
}

void touchWithBox(const btVector3& half, const btTransform& place, const FixedBox& bounds,
                  const FixedBox& box, Touches& touches)
{
    struct Collector : btDiscreteCollisionDetectorInterface::Result {
        explicit Collector(Touches& into) : found(&into) {}
        void setShapeIdentifiersA(int /*part*/, int /*index*/) override {}
        void setShapeIdentifiersB(int /*part*/, int /*index*/) override {}
        void addContactPoint(const btVector3& normal, const btVector3& point, btScalar depth) override
        {
            found->add({point - normal * Touches::margin, normal, depth + Touches::margin});
        }
        Touches* found;
    };
    // The detector finds only overlaps, so the box is grown by the margin.
    const btBoxShape body(half);
    const btBoxShape fixed((box.high - box.low) / 2 + btVector3(1, 1, 1) * Touches::margin);
    btDiscreteCollisionDetectorInterface::ClosestPointInput input;
    input.m_transformA = place;
    input.m_transformB = btTransform(btMatrix3x3::getIdentity(), (box.low + box.high) / 2);
    Collector collector(touches);
    btBoxBoxDetector(&body, &fixed).getClosestPoints(input, collector, nullptr);

    // A box that only grazes this one along an axis slides on, as over the far edge of a gap in the floor.
    for (int axis = 0; axis < 3; ++axis) {
        if (std::min(bounds.high[axis] - box.low[axis], box.high[axis] - bounds.low[axis]) <
            2 * Touches::margin)
            discard(touches, [axis](const Touch& touch) { return std::abs(touch.normal[axis]) < 0.1F; });
    }
}

bool isCovered(const Touch& touch, const btVector3& centre, std::span<const FixedBox> boxes,
               const FixedBox& own)
{
    // Looking a little towards the body keeps the floor under a corner that presses into a wall.
    const btVector3 nudge(0.06F, 0.06F, 0.06F);
    const btVector3 skin(0.002F, 0.002F, 0.002F);
    const btVector3 inward = clampTo(centre, {touch.point - nudge, touch.point + nudge});
    for (int axis = 0; axis < 3; ++axis) {
        if (std::abs(touch.normal[axis]) < 0.05F)
            continue;
        const bool rising = touch.normal[axis] > 0;
        const float face = rising ? own.high[axis] : own.low[axis];
        if (std::abs(touch.point[axis] - face) > nudge[axis] - touch.distance)
            continue;
        btVector3 outside = clampTo(inward, {own.low + skin, own.high - skin});
        outside[axis] = face + (rising ? skin[axis] : -skin[axis]);
        if (std::ranges::any_of(boxes,
                                [&](const FixedBox& other) { return clampTo(outside, other) == outside; }))
            return true;
    }
    return false;
}

} // namespace

void Touches::add(const Touch& touch)
{
    if (touch.distance >= margin)
        return;
    if (count < std::ssize(points))
        points[count++] = touch;
    else if (Touch& shallowest = *std::ranges::max_element(points, {}, &Touch::distance);
             touch.distance < shallowest.distance)
        shallowest = touch;
}

Touches findTouches(const BodyBuild& build, const btTransform& place, const FixedBox& bounds,
                    std::span<const FixedBox> boxes, std::size_t index)
{
    const FixedBox& box = boxes[index];
    const btVector3 half = halfSizeOf(build);
    Touches touches;
    if (build.shape == BodyShape::Sphere)
        touchWithBall(place.getOrigin(), half.x(), box, touches);
    else if (build.shape == BodyShape::Capsule)
        touchWithCapsule(half, place, box, touches);
    else if (!touchWithCorners(half, place, bounds, box, touches))
        touchWithBox(half, place, bounds, box, touches);

    if (boxes.size() > 1)
        discard(touches, [&](const Touch& touch) { return isCovered(touch, place.getOrigin(), boxes, box); });
    return touches;
}

} // namespace lapidary
