#include "physics/ContactManifold.h"
#include <BulletCollision/CollisionDispatch/btBoxBoxDetector.h>
#include <BulletCollision/CollisionShapes/btBoxShape.h>
#include <algorithm>

namespace lapidary {
namespace {

void addIfNear(const ContactPoint& contact, ContactManifold& contacts)
{
    if (contact.distance < contactMargin)
        contacts.push_back(contact);
}

/// A sphere or a capsule as a line with a radius.
struct Spine {
    explicit Spine(const ConvexShape& shape)
        : middle(shape.place.getOrigin()), axis(shape.place.getBasis().getColumn(1)),
          reach(shape.half.y() - shape.half.x()), radius(shape.half.x())
    {
    }

    [[nodiscard]] btVector3 nearestTo(const btVector3& point) const
    {
        return middle + axis * std::clamp(axis.dot(point - middle), -reach, reach);
    }

    btVector3 middle;
    btVector3 axis;
    float reach;
    float radius;
};

ContactPoint touchBallAndBox(const btVector3& centre, float radius, const btVector3& half)
{
    const btVector3 nearest = FixedBox{-half, half}.nearestTo(centre);
    if (const float distance = centre.distance(nearest); distance > 1e-4F)
        return {nearest, (centre - nearest) / distance, distance - radius};
    const btVector3 depths = half - centre.absolute();
    const int axis = depths.minAxis();
    btVector3 normal(0, 0, 0);
    normal[axis] = centre[axis] < 0 ? -1 : 1;
    return {centre + normal * depths[axis], normal, -depths[axis] - radius};
}

/// Collides a capsule as spheres: those at its ends, and the one between them that is nearest to the box.
void collideRoundAndBox(const ConvexShape& round, const ConvexShape& box, ContactManifold& contacts)
{
    Spine spine(round);
    spine.middle = box.place.invXform(spine.middle);
    spine.axis = spine.axis * box.place.getBasis();
    const auto touch = [&](const btVector3& centre) {
        const ContactPoint local = touchBallAndBox(centre, spine.radius, box.half);
        addIfNear({box.place * local.point, box.place.getBasis() * local.normal, local.distance}, contacts);
    };
    touch(spine.middle + spine.axis * spine.reach);
    if (spine.reach == 0)
        return;
    touch(spine.middle - spine.axis * spine.reach);
    // From each end in turn, so that one that lies across a narrow box rests on both its edges.
    for (const float end : {-spine.reach, spine.reach}) {
        btVector3 centre = spine.middle + spine.axis * end;
        for (int pass = 0; pass < 4; ++pass)
            centre = spine.nearestTo(FixedBox{-box.half, box.half}.nearestTo(centre));
        if (centre.distance(spine.middle) < spine.reach - 1e-3F)
            touch(centre);
    }
}

void collideRounds(const Spine& first, const Spine& second, ContactManifold& contacts)
{
    const auto touchNear = [&](const btVector3& start) {
        const btVector3 other = second.nearestTo(start);
        const btVector3 apart = first.nearestTo(other) - other;
        const btVector3 normal = apart.length2() > 1e-10F ? apart.normalized() : btVector3(0, 1, 0);
        addIfNear({other + normal * second.radius, normal, apart.length() - first.radius - second.radius},
                  contacts);
    };
    const float cosine = first.axis.dot(second.axis);
    if (first.reach > 0 && second.reach > 0 && cosine * cosine > 0.99F) {
        touchNear(first.middle - first.axis * first.reach);
        touchNear(first.middle + first.axis * first.reach);
    }
    const btVector3 apart = second.middle - first.middle;
    const float along =
        (first.axis.dot(apart) - cosine * second.axis.dot(apart)) / std::max(1 - cosine * cosine, 1e-4F);
    touchNear(first.middle + first.axis * std::clamp(along, -first.reach, first.reach));
}

void collideBoxes(const ConvexShape& first, const ConvexShape& second, ContactManifold& contacts)
{
    struct Collector : btDiscreteCollisionDetectorInterface::Result {
        explicit Collector(ContactManifold& into) : found(&into) {}
        void setShapeIdentifiersA(int /*part*/, int /*index*/) override {}
        void setShapeIdentifiersB(int /*part*/, int /*index*/) override {}
        void addContactPoint(const btVector3& normal, const btVector3& point, btScalar depth) override
        {
            const float grown = contactMargin * (normal * *axes).absolute().dot({1, 1, 1});
            addIfNear({point - normal * grown, normal, depth + grown}, *found);
        }
        ContactManifold* found;
        const btMatrix3x3* axes = nullptr;
    };

    // The detector finds only overlaps, so the second box is grown by the margin.
    const btBoxShape a(first.half);
    const btBoxShape b(second.half + btVector3(1, 1, 1) * contactMargin);
    btDiscreteCollisionDetectorInterface::ClosestPointInput input;
    input.m_transformA = first.place;
    input.m_transformB = second.place;
    Collector collector(contacts);
    collector.axes = &second.place.getBasis();
    btBoxBoxDetector(&a, &b).getClosestPoints(input, collector, nullptr);
}

/// Cuts off what lies on the side of a plane that its normal points to.
void clipFace(ContactFace& face, const btVector3& point, const btVector3& normal)
{
    ContactFace kept;
    for (int index = 0; index < face.count; ++index) {
        const btVector3& from = face.corners[index];
        const btVector3& to = face.corners[(index + 1) % face.count];
        const float before = normal.dot(from - point);
        const float after = normal.dot(to - point);
        if (before <= 0)
            kept.add(from);
        // An edge has no way back.
        if (before * after < 0 && (face.count > 2 || index == 0))
            kept.add(from.lerp(to, before / (before - after)));
    }
    std::copy_n(kept.corners.begin(), kept.count, face.corners.begin());
    face.count = kept.count;
}

/// Leaves what lies over a face, or beside an edge.
void clipToSides(ContactFace& face, const ContactFace& reference)
{
    for (int index = 0; index < reference.count; ++index) {
        const btVector3& corner = reference.corners[index];
        const btVector3 edge = reference.corners[(index + 1) % reference.count] - corner;
        const btVector3 side = edge.cross(reference.normal);
        const float inwards = side.dot(reference.corners[(index + 2) % reference.count] - corner);
        clipFace(face, corner, reference.count == 2 ? -edge : inwards > 0 ? -side : side);
    }
}

/// For any two: GJK gives the normal, and the faces that meet there give the points.
void collideByFaces(const ConvexShape& first, const ConvexShape& second, ContactManifold& contacts)
{
    const ContactPoint nearest = closestPoints(first, second);
    if (nearest.distance >= contactMargin)
        return;
    ContactFace own = first.faceTowards(-nearest.normal);
    ContactFace other = second.faceTowards(nearest.normal);
    const bool isOwnFlatter = -own.normal.dot(nearest.normal) > other.normal.dot(nearest.normal) + 1e-4F;
    const ContactFace& reference = isOwnFlatter ? own : other;
    ContactFace& incident = isOwnFlatter ? other : own;
    const auto wayOf = [](const ContactFace& edge) {
        return (edge.corners[1] - edge.corners[0]).normalized();
    };
    const bool areParallel =
        own.count == 2 && other.count == 2 && std::abs(wayOf(own).dot(wayOf(other))) > 0.995F;
    if (!areParallel && std::abs(reference.normal.dot(nearest.normal)) < 0.995F)
        return contacts.push_back(nearest);

    const btVector3 normal = areParallel ? nearest.normal : isOwnFlatter ? -own.normal : other.normal;
    clipToSides(incident, reference);
    float deepest = contactMargin;
    for (const btVector3& corner : std::span(incident.corners).first(incident.count)) {
        const float distance = normal.dot(corner - reference.corners[0]) * (isOwnFlatter ? -1.0F : 1.0F);
        addIfNear({isOwnFlatter ? corner : corner - normal * distance, normal, distance}, contacts);
        deepest = std::min(deepest, distance);
    }
    if (nearest.distance < deepest - contactMargin / 4)
        contacts.push_back(nearest);
}

} // namespace

void collideShapes(const ConvexShape& first, const ConvexShape& second, ContactManifold& contacts)
{
    if (first.isRound() && second.isRound()) {
        collideRounds(Spine(first), Spine(second), contacts);
    } else if (first.isRound() && second.shape == BodyShape::Box) {
        collideRoundAndBox(first, second, contacts);
    } else if (second.isRound() && first.shape == BodyShape::Box) {
        const std::size_t known = contacts.size();
        collideRoundAndBox(second, first, contacts);
        for (ContactPoint& contact : std::span(contacts).subspan(known))
            contact = {contact.point + contact.normal * contact.distance, -contact.normal, contact.distance};
    } else if (first.shape == BodyShape::Box && second.shape == BodyShape::Box) {
        collideBoxes(first, second, contacts);
    } else {
        collideByFaces(first, second, contacts);
    }
}

} // namespace lapidary
