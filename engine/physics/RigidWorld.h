#pragma once

#include "physics/RigidBody.h"

#include <memory>

namespace lapidary {

/// Rigid bodies among voxels, on Bullet.
///
/// Bullet keeps more than a BodyMotion holds: contacts, their impulses and the order of its pairs. So two of
/// these agree to the bit only if they were given the same calls since they were made.
class RigidWorld {
public:
    /// In blocks a second, and in blocks a second each second.
    static constexpr double fastest = 120;
    static constexpr double gravity = 20;
    /// In radians a second.
    static constexpr double fastestSpin = 45;

    /// The static world that bodies collide with.
    struct Surroundings {
        const ColumnMap& columns;
        const BlockTable& blocks;
        /// Changes whenever the blocks do.
        std::uint64_t version = 0;
        /// The walkers' boxes, which solid bodies collide with as with blocks.
        std::span<const Box> walkers = {};
        /// The platforms, which all bodies collide with, and those that are one-way.
        std::span<const Box> platforms = {};
        std::span<const Box> ledges = {};
    };

    /// Bullet measures in floats from `origin`, so the bodies must stay within a few hundred blocks of it.
    /// In a `planar` one they move only in x and y, and turn only about z.
    explicit RigidWorld(const Vec3& origin, bool planar = false);
    RigidWorld(const RigidWorld&) = delete;
    RigidWorld& operator=(const RigidWorld&) = delete;
    ~RigidWorld();

    /// Adds a body under a small number, or changes the one that has it.
    void put(std::size_t id, const BodyDef& def, const BodyMotion& motion);
    void remove(std::size_t id);

    void step(double seconds, const Surroundings& surroundings);

    [[nodiscard]] bool isAsleep(std::size_t id) const;
    [[nodiscard]] BodyMotion motionOf(std::size_t id) const;

private:
    struct Parts;
    std::unique_ptr<Parts> m_parts;
};

} // namespace lapidary
