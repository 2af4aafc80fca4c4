#pragma once

#include <BulletDynamics/ConstraintSolver/btSequentialImpulseConstraintSolver.h>
#include <BulletDynamics/Dynamics/btRigidBody.h>
#include <array>
#include <optional>
#include <span>
#include <vector>

namespace lapidary {

/// What the solver knows of a body, or of a fixed thing that one meets.
struct SolverBody {
    btVector3 velocity{0, 0, 0};
    btVector3 spin{0, 0, 0};
    /// By axis, since some bodies keep to a plane. It is zero for what nothing moves.
    btVector3 inverseMass{0, 0, 0};
    btMatrix3x3 inverseInertia{0, 0, 0, 0, 0, 0, 0, 0, 0};
    /// The velocities that take it out of overlaps. They last for one step.
    btVector3 push{0, 0, 0};
    btVector3 turn{0, 0, 0};
    /// Its place in the solver, where 0 stands for all that is fixed.
    int index = 0;
};

/// A constraint on one speed of two bodies: `linear` times the difference of their velocities, plus each
/// `angular` times that body's spin.
struct ConstraintRow {
    /// For the speed of a point along a direction. The arms lead to it from the centres of mass.
    [[nodiscard]] static ConstraintRow along(const btVector3& direction, const btVector3& armA,
                                             const btVector3& armB)
    {
        return {direction, armA.cross(direction), direction.cross(armB)};
    }
    /// For their spin about an axis.
    [[nodiscard]] static ConstraintRow about(const btVector3& axis) { return {{0, 0, 0}, axis, -axis}; }

    [[nodiscard]] float speedOf(const SolverBody& a, const SolverBody& b) const
    {
        return linear.dot(a.velocity - b.velocity) + angularA.dot(a.spin) + angularB.dot(b.spin);
    }

    btVector3 linear;
    btVector3 angularA;
    btVector3 angularB;
    /// The speed that it wants.
    float target = 0;
    /// Its impulse in the last step, which the solver starts from and then replaces.
    float* impulse = nullptr;
    float low = -BT_LARGE_FLOAT;
    float high = BT_LARGE_FLOAT;
    /// How much of the target an impulse takes away, as for a spring: `compliance` for each unit, and
    /// `softness` for each that would change the speed by one.
    float compliance = 0;
    float softness = 0;
};

/// Bullet's sequential impulse solver, for one island at a time. It is given rows and not Bullet's own
/// contacts and joints, which start friction and joints from nothing in each step and call the C library's
/// trigonometry.
class Solver final : private btSequentialImpulseConstraintSolver {
public:
    static constexpr std::size_t maxJointRows = 9;

    Solver();

    /// It must stay where it is until `solve` has returned, and so must each row's impulse.
    void add(SolverBody& body);
    /// Adds a row that only pushes. `separation` is the speed at which it parts the two without giving them
    /// any. Returns its number.
    int addContact(const SolverBody& a, const SolverBody& b, const ConstraintRow& row, float separation);
    /// Adds a row whose impulse is at most a share of a contact's.
    void addFriction(const SolverBody& a, const SolverBody& b, const ConstraintRow& row, int contact,
                     float friction);
    /// Adds the rows of a joint. Each is made independent of the first `locked`, so that a joint by itself is
    /// solved at once.
    void addJoint(const SolverBody& a, const SolverBody& b, std::span<ConstraintRow> rows,
                  std::size_t locked);

    /// Iterates until no row changes a speed by more than `tolerance`, writes the results, and forgets all.
    void solve(float tolerance);

private:
    /// Row `row` of the joints had `share` of row `other` taken from it.
    struct Elimination {
        int row = 0;
        int other = 0;
        float share = 0;
    };

    /// A row's impulse after the last round, and the way that it has been going.
    struct Momentum {
        float impulse = 0;
        float direction = 0;
    };

    btSolverConstraint& append(btConstraintArray& pool, const SolverBody& a, const SolverBody& b,
                               const ConstraintRow& row, float start);
    [[nodiscard]] int rowCount() const
    {
        return m_tmpSolverNonContactConstraintPool.size() + m_tmpSolverContactConstraintPool.size() +
               m_tmpSolverContactFrictionConstraintPool.size();
    }
    /// Solves each row once. Returns the square of the largest change of a speed.
    float sweep(bool backwards);
    void iterate(float tolerance);
    /// Between two rounds: goes on in the direction of those before, by nonlinear conjugate gradients.
    /// Without that, the rounds that a stack or a chain needs grow as the square of its length.
    void accelerate(bool isFirst);
    void applyToBodies(const btSolverConstraint& row, float impulse);
    [[nodiscard]] std::array<btConstraintArray*, 3> pools()
    {
        return {&m_tmpSolverNonContactConstraintPool, &m_tmpSolverContactConstraintPool,
                &m_tmpSolverContactFrictionConstraintPool};
    }
    void separate();

    /// Bullet moves only the bodies that say that they have one of these.
    btRigidBody m_token{0, nullptr, nullptr};
    std::vector<SolverBody*> m_bodies;
    std::vector<Elimination> m_eliminations;
    std::vector<Momentum> m_momenta;
    /// The squared length of the last round's change.
    float m_progress = 0;
    bool m_hasOverlaps = false;
    /// The order that Bullet has for the rows, if any.
    std::optional<bool> m_isBackwards;
};

} // namespace lapidary
