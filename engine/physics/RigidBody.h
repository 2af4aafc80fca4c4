#pragma once

#include "physics/BodyGeometry.h"

namespace lapidary {

/// The definition of a rigid body: its shape and its material.
struct BodyDef {
    BodyShape shape = BodyShape::Box;
    /// The size of its bounds before rotation. A capsule and a cylinder lie along y.
    Vec3 size{1, 1, 1};
    double mass = 10;
    double friction = 0.6;
    double bounce = 0;
    /// The lift of a liquid on it, as a share of its weight.
    double buoyancy = 0;
    /// Two bodies meet only if one of them is solid, and walkers meet only those that are.
    bool solid = true;
    /// Whether it never turns.
    bool upright = false;
    /// Whether it pushes others, and nothing pushes it.
    bool kinematic = false;
    /// Multiplies the world's.
    double gravity = 1;
    /// The share of its speed that it loses to the air in a second.
    double drag = 0.05;
    /// Null for one plain shape, which follows from `shape` and `size`.
    std::shared_ptr<const BodyGeometry> geometry = {};

    bool operator==(const BodyDef&) const = default;
};

/// The pose and the velocities of a rigid body.
struct BodyMotion {
    BodyPose pose = {};
    /// That of its centre of mass.
    Vec3 velocity{};
    /// In radians a second.
    Vec3 spin{};
    /// For how many seconds it has hardly moved.
    double calm = 0;
    bool asleep = false;
    /// Whether it presses on a block.
    bool touching = false;
};

/// Its one part, if it has no geometry. A hull or voxels then count as a box.
[[nodiscard]] inline ConvexPart plainPartOf(const BodyDef& def)
{
    return {def.shape < BodyShape::Hull ? def.shape : BodyShape::Box, def.size / 2.0};
}

/// Its own geometry, or that of its plain shape.
[[nodiscard]] std::shared_ptr<const BodyGeometry> geometryOf(const BodyDef& def);

/// The axis-aligned bounding box of a body.
[[nodiscard]] Box boundsOf(const BodyDef& def, const BodyPose& pose);

/// Changes a body's velocities by an impulse at a point in the world.
void applyImpulse(const BodyDef& def, BodyMotion& motion, const Vec3& impulse, const Vec3& point);

/// The velocity of a point in the world that is fixed to a body.
[[nodiscard]] Vec3 velocityAt(const BodyDef& def, const BodyMotion& motion, const Vec3& point);

} // namespace lapidary
