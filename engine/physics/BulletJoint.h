#pragma once

#include "physics/BulletBody.h"
#include "physics/JointDef.h"

namespace lapidary {

/// A joint as rows for the Solver.
class BulletJoint {
public:
    /// A null body stands for the world, whose zero is at `origin`.
    BulletJoint(std::size_t number, const JointDef& def, std::array<BulletBody*, 2> bodies,
                const Vec3& origin);

    [[nodiscard]] const JointDef& def() const { return m_def; }
    [[nodiscard]] const std::array<BulletBody*, 2>& bodies() const { return m_bodies; }
    [[nodiscard]] BulletBody* partnerOf(const BulletBody& one) const
    {
        return m_bodies[m_bodies[0] == &one ? 1 : 0];
    }
    /// Whether its motor keeps its bodies from sleeping.
    [[nodiscard]] bool isDriving() const;

    void addTo(Solver& solver, float seconds);
    void stiffenBodies();
    /// Once the solver has run. It stiffens its bodies for the next step.
    [[nodiscard]] RigidWorld::Report::Strain finish(float seconds);

    std::size_t id;
    /// Those of the locked rows, and then of the motor, the spring and the limit.
    std::array<float, Solver::maxJointRows> impulses{};
    /// The last step in which it was handed to the solver.
    std::uint64_t solved = 0;

private:
    class Rows;

    [[nodiscard]] float impulseOf(std::size_t firstSlot, std::size_t lastSlot) const;

    JointDef m_def;
    std::array<BulletBody*, 2> m_bodies;
    std::array<btTransform, 2> m_frames;
    float m_travel = 0;
};

} // namespace lapidary
