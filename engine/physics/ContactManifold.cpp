#include "physics/ContactManifold.h"

#include <algorithm>

namespace lapidary {
namespace {

/// Where a face of the box is wider than the shape every way, only the shape's corners can meet it. Returns
/// false if there is no such face.
bool collideCorners(const ConvexShape& shape, const FixedBox& bounds, const FixedBox& box,
                    ContactManifold& contacts)
{
    const auto spans = [&](int axis) {
        return box.low[axis] <= bounds.low[axis] && box.high[axis] >= bounds.high[axis];
    };
    const btVector3& centre = shape.place.getOrigin();
    for (const int axis : {1, 0, 2}) {
        const bool above = centre[axis] > box.high[axis];
        if (!spans((axis + 1) % 3) || !spans((axis + 2) % 3) || (!above && centre[axis] >= box.low[axis]))
            continue;
        btVector3 normal(0, 0, 0);
        normal[axis] = above ? 1 : -1;
        const ContactFace face = shape.faceTowards(-normal);
        for (const btVector3& corner : std::span(face.corners).first(face.count)) {
            if (const float distance = above ? corner[axis] - box.high[axis] : box.low[axis] - corner[axis];
                distance < contactMargin)
                contacts.push_back({corner - normal * distance, normal, distance});
        }
        return true;
    }
    return false;
}

/// Whether a shape only grazes a box along an axis, and slides on, as over the far edge of a gap in the
/// floor.
bool grazes(const ContactPoint& contact, const FixedBox& bounds, const FixedBox& box)
{
    return std::ranges::any_of(std::array{0, 1, 2}, [&](int axis) {
        return std::abs(contact.normal[axis]) < 0.1F &&
               std::min(bounds.high[axis] - box.low[axis], box.high[axis] - bounds.low[axis]) <
                   2 * contactMargin;
    });
}

bool isCovered(const ContactPoint& contact, const btVector3& centre, std::span<const FixedBox> boxes,
               const FixedBox& own)
{
    // Looking a little towards the body keeps the floor under a corner that presses into a wall.
    constexpr float nudge = 0.06F;
    constexpr float skin = 0.002F;
    const btVector3 inward = FixedBox{contact.point, contact.point}.grown(nudge).nearestTo(centre);
    for (int axis = 0; axis < 3; ++axis) {
        if (std::abs(contact.normal[axis]) < 0.05F)
            continue;
        const bool rising = contact.normal[axis] > 0;
        const float face = rising ? own.high[axis] : own.low[axis];
        if (std::abs(contact.point[axis] - face) > nudge - contact.distance)
            continue;
        btVector3 outside = own.grown(-skin).nearestTo(inward);
        outside[axis] = face + (rising ? skin : -skin);
        if (std::ranges::any_of(boxes, [&](const FixedBox& other) {
                return other.overlaps({outside, outside});
            }))
            return true;
    }
    return false;
}

/// Moves the four best to the front: one far out, the farthest from it, and the farthest to each side of
/// those.
void chooseCorners(std::span<ContactPoint> group)
{
    // How much width a point may lack for each unit of its depth.
    constexpr float depthWeight = 30;
    const auto choose = [&](std::size_t place, const auto& widthAt) {
        std::swap(group[place],
                  *std::ranges::max_element(group.subspan(place), {}, [&](const ContactPoint& one) {
                      return widthAt(one.point) - depthWeight * one.distance;
                  }));
    };
    choose(0, [](const btVector3& point) { return point.dot({0.73F, 0.31F, 0.61F}); });
    choose(1, [&](const btVector3& point) { return point.distance(group[0].point); });
    const btVector3 side = (group[1].point - group[0].point).cross(group[0].normal).safeNormalize();
    choose(2, [&](const btVector3& point) { return point.dot(side); });
    choose(3, [&](const btVector3& point) { return -point.dot(side); });
}

} // namespace

void collideWithBoxes(const ConvexShape& shape, std::span<const FixedBox> boxes, ContactManifold& contacts,
                      bool keepsCovered)
{
    const FixedBox bounds = shape.bounds().grown(contactMargin);
    for (const FixedBox& box : boxes) {
        if (!bounds.overlaps(box))
            continue;
        const auto known = std::ssize(contacts);
        const bool isFlush = !shape.isRound() && collideCorners(shape, bounds, box, contacts);
        if (!isFlush) {
            // What lies far from the shape is left out, since a large box costs precision.
            const FixedBox near = bounds.grown(2);
            collideShapes(shape, ConvexShape::of({near.nearestTo(box.low), near.nearestTo(box.high)}),
                          contacts);
        }
        contacts.erase(std::remove_if(contacts.begin() + known, contacts.end(),
                                      [&](const ContactPoint& contact) {
                                          return (!isFlush && !shape.isRound() &&
                                                  grazes(contact, bounds, box)) ||
                                                 (!keepsCovered && boxes.size() > 1 &&
                                                  isCovered(contact, shape.place.getOrigin(), boxes, box));
                                      }),
                       contacts.end());
    }
}

void reduceManifold(ContactManifold& contacts)
{
    constexpr std::ptrdiff_t kept = 4;
    for (auto first = contacts.begin(); contacts.end() - first > kept;) {
        const auto last =
            std::partition(first + 1, contacts.end(), [normal = first->normal](const ContactPoint& one) {
                return one.normal.dot(normal) > 0.95F;
            });
        if (last - first > kept)
            chooseCorners({first, last});
        first = contacts.erase(std::min(last, first + kept), last);
    }
}

} // namespace lapidary
