#include "physics/ContinuousCollision.h"

#include <algorithm>

namespace lapidary {
namespace {

/// How far two things of these widths may sink into each other, and still be parted the way that they came.
float allowedDepth(double widths, float leastRadius)
{
    return std::min({0.3F * static_cast<float>(widths), 0.12F + 0.06F * leastRadius, 0.4F});
}

float sweepOf(const BulletBody& body)
{
    return body.twist.length() * body.radius;
}

/// The least distance among some contacts, which it then forgets.
float takeDepth(ContactManifold& contacts)
{
    const float least =
        contacts.empty() ? contactMargin : std::ranges::min(contacts, {}, &ContactPoint::distance).distance;
    contacts.clear();
    return least;
}

/// The first share of a move, up to `end`, at which two things overlap by clearly more than at its start. No
/// point of one moves farther than `length` against the other, and `distanceAt` is at most their distance.
template <typename Distance>
float firstImpact(float length, float allowed, float end, Distance&& distanceAt)
{
    if (length * end <= allowed)
        return end;
    float distance = distanceAt(0.0F);
    const float deepest = std::min(distance, 0.0F) - allowed / 3;
    for (float share = 0;;) {
        share += (std::max(distance, 0.0F) + allowed * 2 / 3) / length;
        if (share >= end)
            return end;
        distance = distanceAt(share);
        if (distance < deepest)
            return share;
    }
}

FixedBox sweptBounds(const BulletBody& body)
{
    const FixedBox turned = body.bounds.grown(sweepOf(body) + contactMargin);
    return turned.around({turned.low + body.way, turned.high + body.way});
}

void stopAtBlocks(BulletBody& body, const RigidWorld::Surroundings& surroundings, ContactManifold& contacts)
{
    const FixedBox swept = sweptBounds(body);
    body.lookAround(swept, surroundings);
    std::vector<FixedBox> boxes;
    const auto addIfNear = [&](const FixedBox& box) {
        if (box.overlaps(swept))
            boxes.push_back(box);
    };
    std::ranges::for_each(body.near.boxes, addIfNear);
    for (const Box& platform : surroundings.platforms)
        addIfNear(body.inBullet(platform));
    for (const Box& ledge : surroundings.ledges) {
        if (ledge.high.y < body.inWorld(body.place.getOrigin()).y)
            addIfNear(body.inBullet(ledge));
    }
    if (boxes.empty())
        return;
    body.share = firstImpact(
        body.way.length() + sweepOf(body), allowedDepth(body.geometry->thickness, body.radius), 1,
        [&](float share) {
            const btTransform place = body.placeAfter(share);
            const FixedBox bounds = body.boundsAt(place);
            float gap = BT_LARGE_FLOAT;
            for (const FixedBox& box : boxes)
                gap = std::min(gap, bounds.gapTo(box));
            for (std::size_t index = 0; gap < contactMargin && index < body.shapes.size(); ++index)
                collideWithBoxes(body.shapes[index].movedBy(place), boxes, contacts, true);
            return gap < contactMargin ? takeDepth(contacts) : gap;
        });
}

/// Adds those of the two that it has stopped sooner to `stopped`.
void stopAtEachOther(BulletBody& a, BulletBody& b, ContactManifold& contacts,
                     std::vector<BulletBody*>& stopped)
{
    const float allowed =
        allowedDepth(a.geometry->thickness + b.geometry->thickness, std::min(a.radius, b.radius));
    const float length =
        (a.share == b.share ? a.way.distance(b.way)
                            : std::max({a.way.distance(b.way), a.way.length(), b.way.length()})) +
        sweepOf(a) + sweepOf(b);
    const float end = std::max(a.way.isZero() && a.twist.isZero() ? 0 : a.share,
                               b.way.isZero() && b.twist.isZero() ? 0 : b.share);
    if (length <= allowed || !a.meets(b) || !sweptBounds(a).overlaps(sweptBounds(b)))
        return;
    const float impact = firstImpact(length, allowed, end, [&](float share) {
        const btTransform first = a.placeAfter(std::min(share, a.share));
        const btTransform second = b.placeAfter(std::min(share, b.share));
        if (const float gap = a.boundsAt(first).gapTo(b.boundsAt(second)); gap >= contactMargin)
            return gap;
        collideBodies(a, first, b, second, contacts, true);
        return takeDepth(contacts);
    });
    for (BulletBody* body : {&a, &b}) {
        const bool isSlow = body->way.length() + sweepOf(*body) < allowed / 8;
        if (impact < end && impact < body->share && !body->def.kinematic && !isSlow) {
            body->share = impact;
            stopped.push_back(body);
        }
    }
}

} // namespace

void limitMoves(std::span<BulletBody* const> bodies, Broadphase& broadphase,
                const RigidWorld::Surroundings& surroundings)
{
    constexpr std::size_t mostPasses = 8;
    std::vector<BulletBody*> fast;
    ContactManifold contacts;
    for (BulletBody* body : bodies) {
        if (body->shapes.empty() ||
            body->way.length() + sweepOf(*body) <= allowedDepth(body->geometry->thickness, body->radius))
            continue;
        fast.push_back(body);
        broadphase.cover(*body, sweptBounds(*body).around(body->reach()), surroundings);
        if (!body->def.kinematic)
            stopAtBlocks(*body, surroundings, contacts);
    }
    // One that stops sooner may be in the way of another.
    const std::size_t most = mostPasses * fast.size();
    for (std::size_t next = 0; next < std::min(fast.size(), most); ++next) {
        BulletBody& body = *fast[next];
        for (const BodyPair* pair : body.pairs)
            stopAtEachOther(*pair->a, *pair->b, contacts, fast);
    }
}

} // namespace lapidary
