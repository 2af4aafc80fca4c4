#pragma once

#include "content/CoreComponents.h"
#include "physics/RigidBody.h"

namespace lapidary {

/// A quaternion. It need not be of unit length, and all zeros is the identity.
struct Rotation {
    double x = 0;
    double y = 0;
    double z = 0;
    double w = 1;

    bool operator==(const Rotation&) const = default;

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

struct Body : BodyDef {
    static constexpr int id = 15;
    static constexpr auto name = "body";
    static constexpr auto description =
        "A rigid body, which falls, tumbles and stacks. It turns about its middle, half its height over its "
        "position. On a walker it does nothing.";

    Vec3 velocity{};
    Vec3 spin{};
    Rotation rotation;
    double calm = 0;
    bool asleep = false;
    bool touching = false;

    bool operator==(const Body&) const = default;

    [[nodiscard]] Vec3 centreAt(const Vec3& position) const { return position + Vec3(0, size.y / 2, 0); }
    [[nodiscard]] glm::dquat orientation(double yaw) const
    {
        return glm::normalize(glm::dquat(rotation.w, rotation.x, rotation.y, rotation.z)) * turnOfYaw(yaw);
    }
    [[nodiscard]] Box boundsAt(const Transform& place) const
    {
        return boundsOf(*this, centreAt(place.position), orientation(place.yaw));
    }

    void wake()
    {
        asleep = false;
        calm = 0;
    }

    void sanitize()
    {
        if (shape != BodyShape::Box)
            size = {size.x, shape == BodyShape::Sphere ? size.x : std::max(size.x, size.y), size.x};
    }

    static constexpr auto fields()
    {
        return fieldList(
            Field{"shape", &Body::shape, "The collision shape. A capsule starts upright."},
            Field{"size", &Body::size,
                  "The size of the shape, in blocks. A sphere or a capsule takes its diameter from x.",
                  0.0625, 4},
            Field{"mass", &Body::mass, "In kilograms. A walker can push about 200.", 0.01, 1e5},
            Field{"friction", &Body::friction, "The friction of its surface. 0 slides like ice.", 0, 4},
            Field{"bounce", &Body::bounce, "Restitution: the share of its speed that it keeps in a bounce.",
                  0, 1},
            Field{"buoyancy", &Body::buoyancy, "How strongly liquids lift it. Above 1 it floats.", 0, 4},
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
            Field{"touching", &Body::touching, "Whether it is in contact with a block."});
    }
};

} // namespace lapidary
