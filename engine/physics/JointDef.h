#pragma once

#include "physics/BodyGeometry.h"
#include <optional>

namespace lapidary {

enum class JointKind : std::uint8_t { Fixed, Point, Hinge, Slider, Spring, Rope };
/// By JointKind, as games write them.
[[nodiscard]] std::span<const std::string> choicesOf(JointKind);

/// A joint between two bodies, or a body and the world. A hinge's numbers are in radians.
struct JointDef {
    struct End {
        /// Without one, the frame is in the world.
        std::optional<std::size_t> body;
        /// The anchor in the body's own axes. Its x is the joint's axis.
        BodyPose frame = {};

        bool operator==(const End&) const = default;
    };

    JointKind kind = JointKind::Fixed;
    std::array<End, 2> ends = {};
    /// The least and the most travel.
    std::optional<std::pair<double, double>> limits = {};
    double motorSpeed = 0;
    /// With 0 it has no motor.
    double motorForce = 0;
    /// Of a rope, or of a spring at rest.
    double length = 0;
    /// The frequency of its spring in hertz, or 0, and the damping ratio.
    double stiffness = 0;
    double damping = 0;
    /// The force that breaks it, or 0.
    double breaksAt = 0;
    /// Whether its two bodies collide.
    bool collides = false;

    bool operator==(const JointDef&) const = default;
};

} // namespace lapidary
