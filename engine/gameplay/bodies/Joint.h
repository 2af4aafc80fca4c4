#pragma once

#include "gameplay/bodies/Body.h"
#include "gameplay/bodies/EntityLink.h"
#include "physics/JointDef.h"

namespace lapidary {

struct Joint {
    static constexpr int id = 55;
    static constexpr auto name = "joint";
    static constexpr auto description =
        "[Joins](joints.md) the entity's `body` to another entity, or to the world.";
    static constexpr double longest = 128;

    struct Motor {
        double speed = 0;
        double force = 0;

        bool operator==(const Motor&) const = default;

        static constexpr auto fields()
        {
            return fieldList(Field{"speed", &Motor::speed,
                                   "In degrees a second for a hinge, and else in blocks a second. A rope is "
                                   "let out or wound in.",
                                   -2600, 2600},
                             Field{"force", &Motor::force,
                                   "The most force or torque that it uses. With 0 it uses whatever its speed "
                                   "needs. With no speed, it is a brake.",
                                   0, 1e9});
        }
    };

    JointKind kind = JointKind::Fixed;
    EntityLink to;
    Vec3 at{};
    Vec3 axis{0, 1, 0};
    std::vector<double> limits;
    Motor motor;
    double breaksAt = 0;
    Vec3 toAt{};
    double length = 0;
    double stiffness = 0;
    double damping = 0.3;
    bool collides = false;
    EntityLink from;
    double thickness = 0.08;
    Vec3 color{0.72, 0.58, 0.36};
    double travel = 0;
    bool made = false;
    Vec3 anchor{};
    Rotation rest;

    /// Whether it holds two points apart, and not together.
    [[nodiscard]] bool hasLength() const { return kind == JointKind::Spring || kind == JointKind::Rope; }
    /// Its two entities, once it is made. The second is none for the world.
    [[nodiscard]] std::array<Entity, 2> endsOf(Entity owner) const
    {
        return {from.isSet() ? from.entity() : owner, to.entity()};
    }

    void sanitize()
    {
        const double most = kind == JointKind::Hinge || kind == JointKind::Point ? 180 : longest;
        if (limits.size() == 1)
            limits = {hasLength() ? 0 : -std::abs(limits[0]), std::abs(limits[0])};
        for (double& limit : limits)
            limit = std::clamp(limit, -most, most) + 0.0;
        std::ranges::sort(limits);
    }

    static constexpr auto fields()
    {
        return fieldList(
            Field{"kind", &Joint::kind,
                  "`fixed` welds, `point` is a ball joint, `hinge` turns about its axis and `slider` moves "
                  "along it. `spring` and `rope` span a length."},
            Field{"to", &Joint::to, "The other entity, or its name. Without one, the world."},
            Field{"at", &Joint::at,
                  "The anchor, from the position of the entity that it holds and in that one's axes. That is "
                  "`from`, or else its own.",
                  -longest, longest},
            Field{"axis", &Joint::axis, "The axis of a hinge or a slider, in those axes too.", -1, 1},
            Field{"limits", &Joint::limits,
                  "The least and the most `travel`, such as `[-90, 90]`, and for a hinge within 180 each "
                  "way. For a `point`, the most that its axis swings.",
                  0, 2},
            Field{"motor", &Joint::motor, "Drives a hinge, a slider, a spring or a rope."},
            Field{"breaksAt", &Joint::breaksAt,
                  "The force or torque that breaks it. A kilogram weighs 20. With 0 nothing does.", 0, 1e9},
            Field{"toAt", &Joint::toAt,
                  "The far end of a spring or a rope: from the position of `to`, or without one from this "
                  "entity's.",
                  -longest, longest},
            Field{"length", &Joint::length,
                  "The length of a rope, or of a spring at rest. With 0 it takes the distance that it starts "
                  "with.",
                  0, longest},
            Field{"stiffness", &Joint::stiffness,
                  "How often a second it would swing: a spring, for which 0 means 2, or a hinge or a slider "
                  "that springs back.",
                  0, 30},
            Field{"damping", &Joint::damping, "The damping ratio of that. With 1 it does not overshoot.", 0,
                  10},
            Field{"collides", &Joint::collides,
                  "Whether the two bodies collide. Those on a spring or a rope always do."},
            Field{"from", &Joint::from,
                  "An entity that it holds in place of its own. That gives a body a second joint."},
            Field{"thickness", &Joint::thickness, "How thick a spring or a rope is drawn. With 0 it is not.",
                  0, 2},
            Field{"color", &Joint::color, "Its colour.", 0, 1}.colour(),
            Field{"travel", &Joint::travel,
                  "How far a hinge has turned in degrees, a slider has slid, or a spring or a rope reaches.",
                  -1e4, 1e4},
            Field{"made", &Joint::made,
                  "Whether it has taken hold. Set it to false to join the two anew where they are."},
            Field{"anchor", &Joint::anchor, "Where it has taken hold of the other end.", -coordinateLimit,
                  coordinateLimit},
            Field{"rest", &Joint::rest, "Its rotation there."});
    }
};

} // namespace lapidary
