#include "physics/ContactManifold.h"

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

btVector3 halfSizeOf(const BodyDef& def)
{
    const glm::vec3 half(def.size / 2.0);
    return {half.x, half.y, half.z};
}

void touchWithBall(const btVector3& centre, float radius, const FixedBox& box, ContactManifold& contacts)
{
    ContactPoint contact{clampTo(centre, box), {0, 1, 0}, -BT_LARGE_FLOAT};
    if (const float distance = centre.distance(contact.point); distance > 1e-4F) {
        contact.normal = (centre - contact.point) / distance;
        contact.distance = distance;
    } else {
        for (const Face face : allFaces) {
            const int axis = axisOf(face);
            const float depth =
                isPositive(face) ? centre[axis] - box.high[axis] : box.low[axis] - centre[axis];
            if (depth > contact.distance) {
                contact.normal = unitAlong(axis, isPositive(face) ? 1 : -1);
                contact.distance = depth;
            }
        }
        contact.point = centre - contact.normal * contact.distance;
    }
    contact.distance -= radius;
    contacts.add(contact);
}

/// Collides a capsule as spheres: those at its ends, and the one between them that is nearest to the box.
void collideCapsule(const btVector3& half, const btTransform& place, const FixedBox& box,
                    ContactManifold& contacts)
{
    const btVector3 axis = place.getBasis().getColumn(1);
    const float reach = half.y() - half.x();
    touchWithBall(place.getOrigin() - axis * reach, half.x(), box, contacts);
    touchWithBall(place.getOrigin() + axis * reach, half.x(), box, contacts);

    float along = 0;
    for (int round = 0; round < 4; ++round)
        along = std::clamp(axis.dot(clampTo(place.getOrigin() + axis * along, box) - place.getOrigin()),
                           -reach, reach);
    if (std::abs(along) < reach)
        touchWithBall(place.getOrigin() + axis * along, half.x(), box, contacts);
}

/// Where a face of the box is wider than the body every way, only the body's corners can meet it. Returns
/// false if there is no such face.
bool collideCorners(const btVector3& half, const btTransform& place, const FixedBox& bounds,
                    const FixedBox& box, ContactManifold& contacts)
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
            if (const float distance = height + rises.dot(signs); distance < ContactManifold::margin)
                contacts.add({place * (half * signs) - normal * distance, normal, distance});
        }
        return true;
    }
    return false;
}

template <typename Test>
void discard(ContactManifold& contacts, Test test)
{
    contacts.count = static_cast<int>(
        std::remove_if(contacts.points.begin(), contacts.points.begin() + contacts.count, test) -
        contacts.points.begin());
}

void touchWithBox(const btVector3& half, const btTransform& place, const FixedBox& bounds,
                  const FixedBox& box, ContactManifold& contacts)
{
    struct Collector : btDiscreteCollisionDetectorInterface::Result {
        explicit Collector(ContactManifold& into) : found(&into) {}
        void setShapeIdentifiersA(int /*part*/, int /*index*/) override {}
        void setShapeIdentifiersB(int /*part*/, int /*index*/) override {}
        void addContactPoint(const btVector3& normal, const btVector3& point, btScalar depth) override
        {
            found->add({point - normal * ContactManifold::margin, normal, depth + ContactManifold::margin});
        }
        ContactManifold* found;
    };
    // The detector finds only overlaps, so the box is grown by the margin.
    const btBoxShape body(half);
    const btBoxShape fixed((box.high - box.low) / 2 + btVector3(1, 1, 1) * ContactManifold::margin);
    btDiscreteCollisionDetectorInterface::ClosestPointInput input;
    input.m_transformA = place;
    input.m_transformB = btTransform(btMatrix3x3::getIdentity(), (box.low + box.high) / 2);
    Collector collector(contacts);
    btBoxBoxDetector(&body, &fixed).getClosestPoints(input, collector, nullptr);

    // A box that only grazes this one along an axis slides on, as over the far edge of a gap in the floor.
    for (int axis = 0; axis < 3; ++axis) {
        if (std::min(bounds.high[axis] - box.low[axis], box.high[axis] - bounds.low[axis]) <
            2 * ContactManifold::margin)
            discard(contacts,
                    [axis](const ContactPoint& contact) { return std::abs(contact.normal[axis]) < 0.1F; });
    }
}

bool isCovered(const ContactPoint& contact, const btVector3& centre, std::span<const FixedBox> boxes,
               const FixedBox& own)
{
    // Looking a little towards the body keeps the floor under a corner that presses into a wall.
    const btVector3 nudge(0.06F, 0.06F, 0.06F);
    const btVector3 skin(0.002F, 0.002F, 0.002F);
    const btVector3 inward = clampTo(centre, {contact.point - nudge, contact.point + nudge});
    for (int axis = 0; axis < 3; ++axis) {
        if (std::abs(contact.normal[axis]) < 0.05F)
            continue;
        const bool rising = contact.normal[axis] > 0;
        const float face = rising ? own.high[axis] : own.low[axis];
        if (std::abs(contact.point[axis] - face) > nudge[axis] - contact.distance)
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

void ContactManifold::add(const ContactPoint& contact)
{
    if (contact.distance >= margin)
        return;
    if (count < std::ssize(points))
        points[count++] = contact;
    else if (ContactPoint& shallowest = *std::ranges::max_element(points, {}, &ContactPoint::distance);
             contact.distance < shallowest.distance)
        shallowest = contact;
}

ContactManifold findContacts(const BodyDef& def, const btTransform& place, const FixedBox& bounds,
                             std::span<const FixedBox> boxes, std::size_t index)
{
    const FixedBox& box = boxes[index];
    const btVector3 half = halfSizeOf(def);
    ContactManifold contacts;
    if (def.shape == BodyShape::Sphere)
        touchWithBall(place.getOrigin(), half.x(), box, contacts);
    else if (def.shape == BodyShape::Capsule)
        collideCapsule(half, place, box, contacts);
    else if (!collideCorners(half, place, bounds, box, contacts))
        touchWithBox(half, place, bounds, box, contacts);

    if (boxes.size() > 1)
        discard(contacts, [&](const ContactPoint& contact) {
            return isCovered(contact, place.getOrigin(), boxes, box);
        });
    return contacts;
}

} // namespace lapidary
