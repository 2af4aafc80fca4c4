#pragma once

#include "physics/ContactManifold.h"
#include "physics/RigidWorld.h"
#include "physics/Solver.h"
#include <BulletCollision/BroadphaseCollision/btDbvt.h>
#include <optional>
#include <vector>

namespace lapidary {

class BulletJoint;
class Drivetrain;
struct BulletBody;

/// The contacts of a body with another, or with all that is fixed.
struct BodyPair {
    struct Contact : ContactPoint {
        /// From the first body's centre of mass.
        btVector3 arm;
        /// The impulses along the normal and along the two tangents.
        std::array<float, 3> impulses{};
        /// How fast the two were closing before the step.
        float approach = 0;

        /// The normal and its tangents.
        [[nodiscard]] std::array<btVector3, 3> axes() const;
        [[nodiscard]] btVector3 impulse() const;
    };

    [[nodiscard]] BulletBody* partnerOf(const BulletBody& one) const { return &one == a ? b : a; }

    /// The one with the lower id, and the other or null.
    BulletBody* a = nullptr;
    BulletBody* b = nullptr;
    std::vector<Contact> contacts = {};
    /// The last steps in which it was collided, and handed to the solver.
    std::uint64_t collided = 0;
    std::uint64_t solved = 0;
};

/// A rigid body in Bullet's types, measured from the origin of its world.
///
/// It moves itself, because Bullet's own damping and turning use the C library's `pow`, `sin` and `cos`,
/// whose results differ between processors.
struct BulletBody : SolverBody {
    BulletBody(std::size_t number, const Vec3& worldOrigin, bool planar);
    BulletBody(const BulletBody&) = delete;
    BulletBody& operator=(const BulletBody&) = delete;
    ~BulletBody();

    void define(const BodyDef& given);
    [[nodiscard]] BodyMotion motion() const;
    void setMotion(const BodyMotion& motion);
    /// For a kinematic one: gives it a pose to reach in the next step, and the velocities to go on with.
    void steer(const BodyMotion& motion);

    [[nodiscard]] Vec3 inWorld(const btVector3& point) const { return origin + fromBullet(point); }
    [[nodiscard]] Box inWorld(const FixedBox& box) const { return {inWorld(box.low), inWorld(box.high)}; }
    [[nodiscard]] FixedBox inBullet(const Box& box) const
    {
        return {toBullet(box.low - origin), toBullet(box.high - origin)};
    }
    [[nodiscard]] btVector3 velocityAt(const btVector3& point) const
    {
        return velocity + spin.cross(point - place.getOrigin());
    }
    [[nodiscard]] FixedBox boundsAt(const btTransform& frame) const { return whole.movedBy(frame).bounds(); }
    /// Its bounds with all that it can touch in a step, such as what lies under its wheels.
    [[nodiscard]] FixedBox reach() const;
    [[nodiscard]] bool isStill() const;
    /// Whether the two may collide.
    [[nodiscard]] bool meets(const BulletBody& other) const;

    void updateInertia(float seconds);
    void applyImpulse(const btVector3& impulse, const btVector3& point);
    /// Finds the inertia for the step, and a kinematic one's velocities.
    void beginStep(float seconds);
    /// Fixes the way that it moves in this step, once the solver has run.
    void planMove(float seconds);
    /// Where a share of that way takes it.
    [[nodiscard]] btTransform placeAfter(float part) const;
    void endStep(float seconds);

    std::size_t id;
    Vec3 origin;
    bool isPlanar;
    BodyDef def;
    std::shared_ptr<const BodyGeometry> geometry;
    /// Its parts from its centre of mass, and one shape round them all.
    std::vector<ConvexShape> shapes;
    ConvexShape whole;
    /// The same parts, if they are the boxes of voxels.
    std::vector<FixedBox> voxelBoxes;
    /// How far its surface moves when it turns by a radian.
    float radius = 0;

    /// Of its centre of mass.
    btTransform place = btTransform::getIdentity();
    btQuaternion orientation = btQuaternion::getIdentity();
    FixedBox bounds;
    /// The velocities before gravity and drag.
    SolverBody before;
    /// Its joints' impulses times their arms. That adds to its inertia, which keeps a light link of a taut
    /// chain from shaking.
    float stiffening = 0;
    float calm = 0;
    bool isAsleep = false;
    /// Whether it is in the world's list of those that are awake.
    bool isListed = false;
    bool touchesBlocks = false;
    bool touchesAnything = false;
    /// The share of it that is in a liquid.
    float wetness = 0;

    /// This step's motion and turn, and the share of them that it makes before it hits something.
    btVector3 way{0, 0, 0};
    btVector3 twist{0, 0, 0};
    float share = 1;

    /// For a kinematic one.
    std::optional<btTransform> target;
    SolverBody drive;

    /// Its place in the broad phase, whose box is a little larger than its own.
    btDbvtNode* leaf = nullptr;
    std::vector<BodyPair*> pairs;
    BodyPair ground{this};
    std::vector<BulletJoint*> joints;
    std::vector<std::size_t> ignored;
    /// What an earlier world knew of its contacts.
    std::vector<KeptImpulse> keptImpulses;
    std::unique_ptr<Drivetrain> drivetrain;
    /// The bodies that its wheels stand on in this step, and those whose wheels stand on it.
    std::vector<BulletBody*> leaning;
    /// The last step in which it was given an island.
    std::uint64_t grouped = 0;

    /// The blocks round it, with the cells and the version that they were read from.
    struct NearBlocks {
        std::optional<std::pair<CellRange, std::uint64_t>> seen;
        std::vector<FixedBox> boxes;
        bool hasLiquid = false;
        bool hasOneWay = false;
    } near;
    /// Makes that hold all the blocks in a box.
    void lookAround(const FixedBox& box, const RigidWorld::Surroundings& surroundings);
};

/// Adds the contacts of two bodies at these places, whose normals point at the first.
void collideBodies(const BulletBody& first, const btTransform& firstPlace, const BulletBody& second,
                   const btTransform& secondPlace, ContactManifold& contacts, bool keepsCovered = false);

} // namespace lapidary
