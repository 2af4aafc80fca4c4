#pragma once

#include "content/Catalog.h"
#include "content/CoreComponents.h"
#include "physics/RigidBody.h"
#include <vector>

namespace lapidary {

/// A quaternion. It need not be of unit length, and all zeros is the identity.
struct Rotation {
    double x = 0;
    double y = 0;
    double z = 0;
    double w = 1;

    bool operator==(const Rotation&) const = default;

    /// Within the fields' bounds and without negative zeros, as saving and loading would leave it.
    [[nodiscard]] static Rotation of(const glm::dquat& turn)
    {
        const glm::dvec4 parts = glm::clamp(glm::dvec4(turn.x, turn.y, turn.z, turn.w), -1.0, 1.0) + 0.0;
        return {parts.x, parts.y, parts.z, parts.w};
    }
    [[nodiscard]] glm::dquat quaternion() const { return glm::normalize(glm::dquat(w, x, y, z)); }

    static constexpr auto fields()
    {
        return fieldList(Field{"x", &Rotation::x, "", -1, 1}, Field{"y", &Rotation::y, "", -1, 1},
                         Field{"z", &Rotation::z, "", -1, 1}, Field{"w", &Rotation::w, "", -1, 1});
    }
};

/// The rotation of a yaw.
[[nodiscard]] inline glm::dquat turnOfYaw(double yaw)
{
    const SineCosine half = yaw == 0 ? SineCosine() : sineCosine(-yaw / 2);
    return {half.cosine, 0, half.sine, 0};
}

/// The rotation by degrees about z, then x, then y. Each is anticlockwise as seen from that axis's tip.
[[nodiscard]] glm::dquat turnOfAngles(const Vec3& degrees);

/// Makes a size fit a shape: what is round takes its diameter from x.
[[nodiscard]] Vec3 sizeFor(BodyShape shape, const Vec3& size);

/// One shape of a compound body.
struct BodyPart {
    static constexpr double largest = 16;

    BodyShape shape = BodyShape::Box;
    Vec3 size{1, 1, 1};
    Vec3 at{0, 0.5, 0};
    Vec3 turn{};

    bool operator==(const BodyPart&) const = default;

    /// From the position of its entity.
    [[nodiscard]] ConvexPart convex() const
    {
        return {shape < BodyShape::Hull ? shape : BodyShape::Box,
                sizeFor(shape, size) / 2.0,
                {at, turnOfAngles(turn)}};
    }

    static constexpr auto fields()
    {
        return fieldList(
            Field{"shape", &BodyPart::shape, "A box, a sphere, a capsule or a cylinder."},
            Field{"size", &BodyPart::size, "As the body's own.", 0.0625, largest},
            Field{"at", &BodyPart::at, "Its middle, from the entity's position.", -largest, largest},
            Field{"turn", &BodyPart::turn, "Its rotation, in degrees about x, y and z.", -360, 360});
    }
};

struct Body : BodyDef {
    static constexpr int id = 15;
    static constexpr auto name = "body";
    static constexpr auto description =
        "A [rigid body](physics.md), which falls, tumbles and stacks. Its middle is half its height over its "
        "position. On a walker it does nothing.";
    static constexpr double heaviest = 1e8;

    Vec3 velocity{};
    Vec3 spin{};
    Rotation rotation;
    double calm = 0;
    bool asleep = false;
    bool touching = false;
    std::vector<BodyPart> parts;
    Ref<Catalog::Structure> structure;
    bool settles = false;
    double sunk = 0;

    bool operator==(const Body&) const = default;

    [[nodiscard]] Vec3 centreAt(const Vec3& position) const
    {
        return position + Vec3(0, size.y / 2 - sunk, 0);
    }
    [[nodiscard]] glm::dquat orientation(double yaw) const { return rotation.quaternion() * turnOfYaw(yaw); }
    [[nodiscard]] BodyPose poseAt(const Transform& place) const
    {
        return {centreAt(place.position), orientation(place.yaw)};
    }
    [[nodiscard]] Box boundsAt(const Transform& place) const { return boundsOf(*this, poseAt(place)); }
    [[nodiscard]] BodyMotion motionAt(const Transform& place) const
    {
        return {poseAt(place), velocity, glm::radians(spin), calm, asleep, touching};
    }
    [[nodiscard]] bool hasVoxels() const { return geometry && geometry->isOfVoxels(); }

    // These two keep to the fields' bounds, as saving and loading would.
    void setPose(const BodyPose& pose, Transform& place);
    void setVelocities(const BodyMotion& motion);

    void wake()
    {
        asleep = false;
        calm = 0;
    }

    void sanitize()
    {
        size = shape == BodyShape::Voxels ? size : sizeFor(shape, glm::min(size, BodyPart::largest));
    }

    static constexpr auto fields()
    {
        return fieldList(
            Field{"shape", &Body::shape,
                  "The collision shape. A capsule and a cylinder start upright. A `hull` wraps the entity's "
                  "`model`, and `voxels` are the blocks of its `structure`."},
            Field{"size", &Body::size,
                  "The size of the shape. Only `voxels` can be longer than 16 blocks. What is round takes "
                  "its diameter from x.",
                  0.0625, VoxelGrid::longestSide}
                .uniform(),
            Field{"mass", &Body::mass,
                  "In kilograms. A walker can push about 200. Voxels take theirs from their blocks.", 0.01,
                  heaviest},
            Field{"friction", &Body::friction, "The friction of its surface. 0 slides like ice.", 0, 4},
            Field{"bounce", &Body::bounce, "Restitution: the share of its speed that it keeps in a bounce.",
                  0, 1},
            Field{"buoyancy", &Body::buoyancy, "How strongly liquids lift it. Above 1 it floats.", 0, 8},
            Field{"solid", &Body::solid,
                  "Whether everything collides with it. If not, only blocks and solid bodies do, and it "
                  "cannot be hit."},
            Field{"upright", &Body::upright, "Whether its rotation is locked."},
            Field{"velocity", &Body::velocity, "Its velocity, in blocks a second.", -120, 120},
            Field{"spin", &Body::spin, "Its angular velocity, in degrees a second about each axis.", -2600,
                  2600},
            Field{"rotation", &Body::rotation, "Its rotation as a quaternion, applied after its yaw."},
            Field{"calm", &Body::calm, "The seconds for which it has hardly moved. After enough, it sleeps.",
                  0, 10},
            Field{"asleep", &Body::asleep,
                  "Whether it is asleep: not simulated until something disturbs it."},
            Field{"touching", &Body::touching, "Whether it is in contact with a block."},
            Field{"kinematic", &Body::kinematic,
                  "Whether it pushes and carries others, and nothing pushes it. Its `velocity` and `spin`, a "
                  "`mover` or a rule move it."}
                .sparse(),
            Field{"gravity", &Body::gravity,
                  "Multiplies gravity for it. With 0 it hovers, and below 0 it rises.", -10, 10}
                .sparse(),
            Field{"drag", &Body::drag, "Air resistance: the share of its speed that it loses in a second.", 0,
                  30}
                .sparse(),
            Field{"parts", &Body::parts, "A compound shape, in place of `shape`.", 0, 64}.sparse(),
            Field{"structure", &Body::structure, "For `voxels`: the structure that it starts as."}.sparse(),
            Field{"settles", &Body::settles,
                  "For `voxels`: whether it turns back into blocks of the level when it comes to rest."}
                .sparse(),
            Field{"sunk", &Body::sunk,
                  "How much lower it is than its position says, which cannot go below y = 0.", 0,
                  VoxelGrid::longestSide}
                .sparse());
    }
};

} // namespace lapidary
