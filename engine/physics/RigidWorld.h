#pragma once

#include "physics/JointDef.h"
#include "physics/Obstacles.h"
#include "physics/RigidBody.h"
#include "physics/VehicleDef.h"
#include <functional>
#include <memory>
#include <span>

namespace lapidary {

/// The impulse of one contact in the last step, by which the next step starts warm.
struct KeptImpulse {
    /// The other body, or none for blocks.
    std::optional<std::size_t> other;
    /// From the centre of mass to the contact.
    Vec3 arm{};
    Vec3 impulse{};
};

/// A body has run into something.
struct BodyHit {
    std::size_t body = 0;
    /// With neither, it is a block or a platform. The walker is an index into `Surroundings::walkers`.
    std::optional<std::size_t> other = {};
    std::optional<std::size_t> walker = {};
    Vec3 position{};
    /// It points at the body.
    Vec3 normal{};
    /// The speed at which they closed, and the impulse that stopped them.
    double speed = 0;
    double impulse = 0;
};

/// Rigid bodies among voxels, on Bullet's shapes, broad phase and solver. Those that sleep cost nothing.
///
/// It keeps more than a BodyMotion holds, such as the order of its contacts. So two of these agree to the bit
/// only if they were given the same calls since they were made.
class RigidWorld {
public:
    /// In blocks a second, and in blocks a second each second.
    static constexpr double fastest = 120;
    static constexpr double gravity = 20;
    /// In radians a second.
    static constexpr double fastestSpin = 45;
    /// A body with more mass than this shoves a walker aside, and a lighter one stops at it.
    static constexpr double heavyMass = 200;
    static constexpr double secondsToSleep = 2;

    struct WalkerBox {
        Box box;
        /// Whether no body stops at it, as when it stands on one.
        bool yields = false;
    };

    /// The static world that bodies collide with.
    struct Surroundings {
        const ColumnMap& columns;
        const BlockTable& blocks;
        /// Changes whenever the blocks do.
        std::uint64_t version = 0;
        double gravityScale = 1;
        /// Solid bodies collide with these as with blocks.
        std::span<const WalkerBox> walkers = {};
        /// The platforms, which all bodies collide with, and those that are one-way.
        std::span<const Box> platforms = {};
        std::span<const Box> ledges = {};
        /// Called before a body enters a box, to `put` the sleeping bodies there that the world lacks.
        std::function<void(const Box&)> recall = {};
        /// Called before the blocks of a wide range are read.
        std::function<void(const CellRange&)> load = {};
    };

    /// What a step has done.
    struct Report {
        /// The bodies that were awake in it.
        std::vector<std::size_t> moved;
        std::vector<BodyHit> hits;
        /// Of each joint that was at work: its id, its travel and the force on it.
        struct Strain {
            std::size_t joint = 0;
            double travel = 0;
            double force = 0;
        };
        std::vector<Strain> strains;
    };

    /// Bullet measures in floats from `origin`, so the bodies must stay within a few hundred blocks of it.
    /// In a `planar` one they move only in x and y, and turn only about z.
    explicit RigidWorld(const Vec3& origin, bool planar = false);
    RigidWorld(const RigidWorld&) = delete;
    RigidWorld& operator=(const RigidWorld&) = delete;
    ~RigidWorld();

    /// Adds a body under a small number, or changes the one that has it. A kinematic one travels to its new
    /// pose in the next step, unless that is too far. One whose geometry has no parts meets nothing.
    void put(std::size_t id, const BodyDef& def, const BodyMotion& motion);
    /// Its joints go with it.
    void remove(std::size_t id);
    /// Makes a body a vehicle, or with null a plain body. The wheels' own state is kept from what is given.
    void setVehicle(std::size_t id, const VehicleDef* vehicle);
    /// Keeps two bodies from colliding, until either is removed.
    void ignore(std::size_t id, std::size_t other);
    /// For a body that is awake: adds an impulse at a point.
    void push(std::size_t id, const Vec3& impulse, const Vec3& point);

    /// Adds or changes a joint under a number of its own. Its bodies must be there. A new one starts from
    /// `impulses`, and does not wake them.
    void putJoint(std::size_t id, const JointDef& def, std::span<const double> impulses = {});
    /// Does nothing if there is none.
    void removeJoint(std::size_t id);

    /// The result lasts until the next.
    const Report& step(double seconds, const Surroundings& surroundings);

    [[nodiscard]] BodyMotion motionOf(std::size_t id) const;
    [[nodiscard]] std::span<const Wheel> wheelsOf(std::size_t id) const;

    /// What a new world needs to start warm. Each contact of two bodies is listed for one of them.
    [[nodiscard]] std::vector<KeptImpulse> impulsesOf(std::size_t id) const;
    [[nodiscard]] std::vector<double> impulsesOfJoint(std::size_t id) const;
    void warmUp(std::size_t id, std::vector<KeptImpulse> impulses);

private:
    class Dynamics;
    std::unique_ptr<Dynamics> m_dynamics;
};

} // namespace lapidary
