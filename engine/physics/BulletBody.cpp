#include "physics/BulletBody.h"

#include "physics/BulletJoint.h"
#include "physics/Drivetrain.h"
#include <algorithm>

namespace lapidary {
namespace {

btVector3 limitedTo(const btVector3& vector, double most)
{
    const float length = vector.length();
    return length > most ? vector * (static_cast<float>(most) / length) : vector;
}

/// A rotation by a vector of radians, from the first terms of the sine and the cosine.
btQuaternion turnedBy(const btQuaternion& from, const btVector3& twist)
{
    const btVector3 half = twist / 2;
    return (btQuaternion(half.x(), half.y(), half.z(), 1 - half.length2() / 3) * from).normalized();
}

void collideWithVoxels(const BulletBody& body, const btTransform& inGrid, const BulletBody& grid,
                       ContactManifold& contacts, bool keepsCovered)
{
    // Covering boxes lie a little beyond those that are touched.
    const FixedBox bounds = body.boundsAt(inGrid).grown(0.125F);
    std::vector<FixedBox> near;
    std::ranges::copy_if(grid.voxelBoxes, std::back_inserter(near),
                         [&](const FixedBox& box) { return box.overlaps(bounds); });
    for (std::size_t index = 0; !near.empty() && index < body.shapes.size(); ++index)
        collideWithBoxes(body.shapes[index].movedBy(inGrid), near, contacts, keepsCovered);
}

} // namespace

std::array<btVector3, 3> BodyPair::Contact::axes() const
{
    std::array<btVector3, 3> all{normal};
    btPlaneSpace1(normal, all[1], all[2]);
    return all;
}

btVector3 BodyPair::Contact::impulse() const
{
    const std::array all = axes();
    return all[0] * impulses[0] + all[1] * impulses[1] + all[2] * impulses[2];
}

BulletBody::BulletBody(std::size_t number, const Vec3& worldOrigin, bool planar)
    : id(number), origin(worldOrigin), isPlanar(planar)
{
}

BulletBody::~BulletBody() = default;

void BulletBody::define(const BodyDef& given)
{
    def = given;
    geometry = geometryOf(def);
    const btTransform fromCentre(btMatrix3x3::getIdentity(), toBullet(-geometry->centreOfMass));
    shapes.clear();
    voxelBoxes.clear();
    for (const ConvexPart& part : geometry->parts) {
        shapes.push_back(ConvexShape::of(part).movedBy(fromCentre));
        if (geometry->isOfVoxels())
            voxelBoxes.push_back(shapes.back().bounds());
    }
    const Box own = geometry->bounds.moved(-geometry->centreOfMass);
    whole = shapes.size() == 1 ? shapes.front() : ConvexShape::of({toBullet(own.low), toBullet(own.high)});
    radius = static_cast<float>(glm::length(glm::max(-own.low, own.high)));
    if (shapes.size() == 1 && whole.isRound())
        radius = whole.half.y() - whole.half.x();
    inverseMass = btVector3(1, 1, isPlanar ? 0 : 1) * (def.kinematic ? 0 : static_cast<float>(1 / def.mass));
    inverseInertia = SolverBody().inverseInertia;
    target.reset();
}

BodyMotion BulletBody::motion() const
{
    const glm::dquat facing(orientation.w(), orientation.x(), orientation.y(), orientation.z());
    const SolverBody& own = def.kinematic ? drive : static_cast<const SolverBody&>(*this);
    return {{inWorld(place.getOrigin()) - facing * geometry->centreOfMass, facing},
            fromBullet(own.velocity),
            fromBullet(own.spin),
            calm,
            isAsleep,
            touchesBlocks};
}

void BulletBody::steer(const BodyMotion& motion)
{
    target = btTransform(toBullet(motion.pose.orientation),
                         toBullet(motion.pose.toWorld(geometry->centreOfMass) - origin));
    drive.velocity = toBullet(motion.velocity) * btVector3(1, 1, isPlanar ? 0 : 1);
    drive.spin =
        toBullet(def.upright ? Vec3() : motion.spin) * (isPlanar ? btVector3(0, 0, 1) : btVector3(1, 1, 1));
    calm = static_cast<float>(motion.calm);
    isAsleep = motion.asleep;
}

void BulletBody::setMotion(const BodyMotion& motion)
{
    steer(motion);
    place = *std::exchange(target, std::nullopt);
    orientation = toBullet(motion.pose.orientation);
    bounds = boundsAt(place);
    velocity = isAsleep ? btVector3(0, 0, 0) : drive.velocity;
    spin = isAsleep ? btVector3(0, 0, 0) : drive.spin;
    touchesBlocks = touchesAnything = motion.touching;
}

FixedBox BulletBody::reach() const
{
    return (drivetrain ? drivetrain->reachOf(*this) : bounds).grown(contactMargin);
}

bool BulletBody::isStill() const
{
    constexpr float slow = 0.2F;
    constexpr float slowSpin = 0.5F;
    if (def.kinematic)
        return velocity.length2() + spin.length2() < 1e-8F;
    return velocity.length2() < slow * slow && spin.length() * std::max(1.0F, radius) < slowSpin;
}

bool BulletBody::meets(const BulletBody& other) const
{
    const auto ignores = [](const BulletBody& one, const BulletBody& partner) {
        return std::ranges::find(one.ignored, partner.id) != one.ignored.end();
    };
    const BulletBody& fewer = joints.size() < other.joints.size() ? *this : other;
    return (def.solid || other.def.solid) && !(def.kinematic && other.def.kinematic) && !shapes.empty() &&
           !other.shapes.empty() && !ignores(*this, other) && !ignores(other, *this) &&
           std::ranges::none_of(fewer.joints, [&](const BulletJoint* joint) {
               return !joint->def().collides && joint->partnerOf(fewer) == (&fewer == this ? &other : this);
           });
}

void BulletBody::applyImpulse(const btVector3& impulse, const btVector3& point)
{
    velocity += impulse * inverseMass;
    spin += inverseInertia * (point - place.getOrigin()).cross(impulse);
}

void BulletBody::updateInertia(float seconds)
{
    if (def.kinematic || def.upright)
        return;
    glm::mat3 own(geometry->inertia * def.mass);
    own += glm::mat3(std::max(0.0F, stiffening * seconds - std::min({own[0][0], own[1][1], own[2][2]}) / 4));
    const btMatrix3x3 local(own[0][0], own[0][1], own[0][2], own[1][0], own[1][1], own[1][2], own[2][0],
                            own[2][1], own[2][2]);
    const btMatrix3x3 inertia = (place.getBasis() * local).timesTranspose(place.getBasis());
    // Scaling keeps the determinant of a tiny or a huge body within a float.
    const float scale = 1 / inertia[2][2];
    inverseInertia =
        isPlanar ? btMatrix3x3(0, 0, 0, 0, 0, 0, 0, 0, scale) : (inertia * scale).inverse() * scale;
}

void BulletBody::beginStep(float seconds)
{
    if (def.kinematic) {
        const btTransform goal = target.value_or(place);
        btQuaternion change =
            target ? goal.getRotation() * orientation.inverse() : btQuaternion::getIdentity();
        change = change.w() < 0 ? -change : change;
        velocity = (goal.getOrigin() - place.getOrigin()) / seconds;
        spin = btVector3(change.x(), change.y(), change.z()) * (2 / seconds);
        if (velocity.length() > RigidWorld::fastest || spin.length() > RigidWorld::fastestSpin) {
            place = goal;
            orientation = goal.getRotation();
            bounds = boundsAt(place);
            velocity = spin = {0, 0, 0};
        }
        velocity += drive.velocity;
        spin += drive.spin;
    }
    updateInertia(seconds);
    stiffening = 0;
    before.velocity = velocity;
    before.spin = spin;
    push = turn = {0, 0, 0};
}

void BulletBody::planMove(float seconds)
{
    velocity = limitedTo(velocity, RigidWorld::fastest);
    spin = limitedTo(spin, RigidWorld::fastestSpin);
    way = (velocity + limitedTo(push, RigidWorld::fastest / 8)) * seconds;
    twist = (spin + limitedTo(turn, RigidWorld::fastestSpin / 8)) * seconds;
    share = 1;
}

btTransform BulletBody::placeAfter(float part) const
{
    return btTransform(turnedBy(orientation, twist * part), place.getOrigin() + way * part);
}

void BulletBody::endStep(float seconds)
{
    if (const std::optional goal = std::exchange(target, std::nullopt)) {
        orientation = turnedBy(goal->getRotation(), drive.spin * seconds);
        place = btTransform(orientation, goal->getOrigin() + drive.velocity * seconds);
    } else {
        orientation = turnedBy(orientation, twist * share);
        place = btTransform(orientation, place.getOrigin() + way * share);
    }
    way = twist = {0, 0, 0};
    bounds = boundsAt(place);
}

void BulletBody::lookAround(const FixedBox& box, const RigidWorld::Surroundings& surroundings)
{
    constexpr int wide = 8;
    CellRange range = CellRange::of(inWorld(box));
    if (near.seen && near.seen->second == surroundings.version && !near.hasOneWay &&
        near.seen->first.contains(range.low) && near.seen->first.contains(range.high))
        return;
    // Reading them costs a large body much, so it looks a little ahead.
    if (radius > 2)
        range = {range.low.offset(-1, -1, -1), range.high.offset(1, 1, 1)};
    if (std::max(range.high.x - range.low.x, range.high.z - range.low.z) > wide && surroundings.load)
        surroundings.load(range);
    near.seen = {range, surroundings.version};
    near.boxes.clear();
    near.hasLiquid = near.hasOneWay = false;
    for (const Box& obstacle : obstaclesIn(range, surroundings.columns, surroundings.blocks,
                                           inWorld(place.getOrigin()).y, &near.hasLiquid, &near.hasOneWay))
        near.boxes.push_back(inBullet(obstacle));
}

void collideBodies(const BulletBody& first, const btTransform& firstPlace, const BulletBody& second,
                   const btTransform& secondPlace, ContactManifold& contacts, bool keepsCovered)
{
    if (first.voxelBoxes.empty() && second.voxelBoxes.empty()) {
        for (const ConvexShape& part : first.shapes) {
            const ConvexShape own = part.movedBy(firstPlace);
            for (const ConvexShape& otherPart : second.shapes) {
                const ConvexShape other = otherPart.movedBy(secondPlace);
                if (first.shapes.size() + second.shapes.size() == 2 ||
                    own.bounds().gapTo(other.bounds()) < contactMargin)
                    collideShapes(own, other, contacts);
            }
        }
        return;
    }
    // The one with more boxes stands for the terrain, in its own axes.
    const bool isFirstGrid = first.voxelBoxes.size() > second.voxelBoxes.size();
    const btTransform& frame = isFirstGrid ? firstPlace : secondPlace;
    const std::size_t known = contacts.size();
    collideWithVoxels(isFirstGrid ? second : first,
                      frame.inverseTimes(isFirstGrid ? secondPlace : firstPlace),
                      isFirstGrid ? first : second, contacts, keepsCovered);
    for (ContactPoint& contact : std::span(contacts).subspan(known)) {
        contact = {frame * contact.point, frame.getBasis() * contact.normal, contact.distance};
        if (isFirstGrid)
            contact = {contact.point + contact.normal * contact.distance, -contact.normal, contact.distance};
    }
}

} // namespace lapidary
