#pragma once

#include "physics/Collision.h"

#include <glm/gtc/quaternion.hpp>

#include <span>

namespace lapidary {

enum class BodyShape : std::uint8_t { Box, Sphere, Capsule };

/// By BodyShape, as games write them.
[[nodiscard]] std::span<const std::string> choicesOf(BodyShape);

/// The definition of a rigid body: its shape and its material.
struct BodyDef {
    BodyShape shape = BodyShape::Box;
    /// The size of its bounds before rotation. A capsule lies along y.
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

    bool operator==(const BodyDef&) const = default;
};

/// The position and the velocities of a rigid body.
struct BodyMotion {
    Vec3 centre{};
    glm::dquat orientation{1, 0, 0, 0};
    Vec3 velocity{};
    /// In radians a second.
    Vec3 spin{};
    /// For how many seconds it has hardly moved.
    double calm = 0;
    bool asleep = false;
    /// Whether it presses on a block.
    bool touching = false;
};

/// The axis-aligned bounding box of a body.
[[nodiscard]] Box boundsOf(const BodyDef& def, const Vec3& centre, const glm::dquat& orientation);

} // namespace lapidary
