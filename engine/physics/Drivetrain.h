#pragma once

#include "physics/BulletBody.h"
#include "physics/VehicleDef.h"

namespace lapidary {

/// A vehicle's wheels, which are rays with springs, or a boat's screw and rudder.
class Drivetrain {
public:
    void define(const VehicleDef& def);
    [[nodiscard]] std::span<const Wheel> wheels() const { return m_def.wheels; }
    [[nodiscard]] bool isDriving() const
    {
        return m_def.throttle != 0 || (m_def.wheels.empty() && m_def.steer != 0);
    }

    /// The bounds of the chassis and of all that its wheels can reach.
    [[nodiscard]] FixedBox reachOf(const BulletBody& chassis) const;

    /// Finds what each wheel stands on, among fixed boxes and the chassis's pairs. Fills `leaning`.
    void findGround(BulletBody& chassis, std::span<const FixedBox> boxes);
    /// Drives a boat, once the chassis knows how wet it is.
    void sail(BulletBody& hull, float seconds) const;
    void addTo(Solver& solver, const BulletBody& chassis, float gravity, float seconds);

private:
    struct Tyre {
        /// Its `distance` is how far the wheel has risen.
        std::optional<ContactPoint> ground;
        BulletBody* under = nullptr;
        /// Of the spring, its end stop, the side and the engine.
        std::array<float, 4> impulses{};
    };

    /// The middle of a wheel at rest, from the centre of mass.
    [[nodiscard]] static btVector3 mountOf(const Wheel& wheel, const BulletBody& chassis);
    /// The way that it rolls.
    [[nodiscard]] btVector3 headingOf(const Wheel& wheel, const BulletBody& chassis) const;
    void probe(std::size_t index, const BulletBody& chassis, const ConvexShape& shape, BulletBody* owner);
    /// Gives the row along a wheel the engine's or the brakes' target and strength.
    void driveWheel(const Wheel& wheel, float speed, float momentum, ConstraintRow& row) const;

    VehicleDef m_def;
    std::vector<Tyre> m_tyres;
};

} // namespace lapidary
