#include "physics/Solver.h"

#include <algorithm>
#include <ranges>

namespace lapidary {
namespace {

/// How much the speed of one row changes for a unit of impulse in another.
float couplingOf(const ConstraintRow& one, const ConstraintRow& other, const SolverBody& a,
                 const SolverBody& b)
{
    return one.linear.dot(other.linear * (a.inverseMass + b.inverseMass)) +
           one.angularA.dot(a.inverseInertia * other.angularA) +
           one.angularB.dot(b.inverseInertia * other.angularB);
}

/// Below this, a row moves nothing.
constexpr float leastCoupling = 1e-14F;

void clearSolverBody(btSolverBody& body, const btVector3& inverseMass, btRigidBody* token)
{
    body.m_deltaLinearVelocity = body.m_deltaAngularVelocity = body.m_pushVelocity =
        body.m_turnVelocity = {0, 0, 0};
    body.m_linearFactor = body.m_angularFactor = {1, 1, 1};
    body.m_invMass = inverseMass;
    body.m_originalBody = token;
}

} // namespace

Solver::Solver()
{
    clearSolverBody(m_tmpSolverBodyPool.expandNonInitializing(), {0, 0, 0}, nullptr);
}

void Solver::add(SolverBody& body)
{
    body.index = m_tmpSolverBodyPool.size();
    clearSolverBody(m_tmpSolverBodyPool.expandNonInitializing(), body.inverseMass, &m_token);
    m_bodies.push_back(&body);
}

void Solver::applyToBodies(const btSolverConstraint& row, float impulse)
{
    btSolverBody& a = m_tmpSolverBodyPool[row.m_solverBodyIdA];
    btSolverBody& b = m_tmpSolverBodyPool[row.m_solverBodyIdB];
    a.internalApplyImpulse(row.m_contactNormal1 * a.m_invMass, row.m_angularComponentA, impulse);
    b.internalApplyImpulse(row.m_contactNormal2 * b.m_invMass, row.m_angularComponentB, impulse);
}

btSolverConstraint& Solver::append(btConstraintArray& pool, const SolverBody& a, const SolverBody& b,
                                   const ConstraintRow& row, float start)
{
    btSolverConstraint& made = pool.expandNonInitializing();
    made.m_solverBodyIdA = a.index;
    made.m_solverBodyIdB = b.index;
    made.m_contactNormal1 = row.linear;
    made.m_contactNormal2 = -row.linear;
    made.m_relpos1CrossNormal = row.angularA;
    made.m_relpos2CrossNormal = row.angularB;
    made.m_angularComponentA = a.inverseInertia * row.angularA;
    made.m_angularComponentB = b.inverseInertia * row.angularB;
    const float coupling = row.linear.dot(row.linear * (a.inverseMass + b.inverseMass)) +
                           row.angularA.dot(made.m_angularComponentA) +
                           row.angularB.dot(made.m_angularComponentB);
    const bool isIdle = coupling < leastCoupling;
    const float compliance = row.compliance + row.softness * coupling;
    made.m_jacDiagABInv = isIdle ? 1 : 1 / (coupling + compliance);
    made.m_cfm = compliance * made.m_jacDiagABInv;
    made.m_rhs = isIdle ? 0 : (row.target - row.speedOf(a, b)) * made.m_jacDiagABInv;
    made.m_rhsPenetration = 0;
    made.m_lowerLimit = isIdle ? 0 : row.low;
    made.m_upperLimit = isIdle ? 0 : row.high;
    made.m_overrideNumSolverIterations = std::numeric_limits<int>::max();
    made.m_originalContactPoint = row.impulse;
    made.m_appliedPushImpulse = 0;
    made.m_appliedImpulse = start = std::clamp(start, made.m_lowerLimit, made.m_upperLimit);
    applyToBodies(made, start);
    return made;
}

int Solver::addContact(const SolverBody& a, const SolverBody& b, const ConstraintRow& row, float separation)
{
    // Bullet skips the friction of a contact without an impulse, and would leave its warm start in.
    constexpr float leastImpulse = 1e-12F;
    btSolverConstraint& made =
        append(m_tmpSolverContactConstraintPool, a, b, row, std::max(0.0F, *row.impulse));
    made.m_lowerLimit = made.m_upperLimit > 0 ? leastImpulse : 0;
    made.m_rhsPenetration = made.m_upperLimit > 0 ? separation * made.m_jacDiagABInv : 0;
    m_hasOverlaps = m_hasOverlaps || separation > 0;
    return m_tmpSolverContactConstraintPool.size() - 1;
}

void Solver::addFriction(const SolverBody& a, const SolverBody& b, const ConstraintRow& row, int contact,
                         float friction)
{
    const float most = friction * m_tmpSolverContactConstraintPool[contact].m_appliedImpulse;
    btSolverConstraint& made =
        append(m_tmpSolverContactFrictionConstraintPool, a, b, row, std::clamp(*row.impulse, -most, most));
    made.m_frictionIndex = contact;
    made.m_friction = made.m_upperLimit > 0 ? friction : 0;
}

void Solver::addJoint(const SolverBody& a, const SolverBody& b, std::span<ConstraintRow> rows,
                      std::size_t locked)
{
    // Gram-Schmidt, with the inverse mass as the inner product.
    const int first = m_tmpSolverNonContactConstraintPool.size();
    for (std::size_t index = 0; index < rows.size(); ++index) {
        const ConstraintRow& row = rows[index];
        const float own = index < locked ? couplingOf(row, row, a, b) : 0;
        float start = *row.impulse;
        if (own >= leastCoupling) {
            const btVector3 linear = row.linear * (a.inverseMass + b.inverseMass) / own;
            const btVector3 angularA = a.inverseInertia * row.angularA / own;
            const btVector3 angularB = b.inverseInertia * row.angularB / own;
            for (std::size_t later = index + 1; later < rows.size(); ++later) {
                ConstraintRow& other = rows[later];
                const float share =
                    other.linear.dot(linear) + other.angularA.dot(angularA) + other.angularB.dot(angularB);
                other.linear -= row.linear * share;
                other.angularA -= row.angularA * share;
                other.angularB -= row.angularB * share;
                other.target -= row.target * share;
                start += *other.impulse * share;
                m_eliminations.push_back(
                    {first + static_cast<int>(later), first + static_cast<int>(index), share});
            }
        }
        append(m_tmpSolverNonContactConstraintPool, a, b, row, start);
    }
}

float Solver::sweep(bool backwards)
{
    const std::array orders{&m_orderNonContactConstraintPool, &m_orderTmpConstraintPool,
                            &m_orderFrictionConstraintPool};
    for (std::size_t kind = 0; kind < orders.size() && m_isBackwards != backwards; ++kind) {
        const int count = pools()[kind]->size();
        orders[kind]->resizeNoInitialize(count);
        for (int index = 0; index < count; ++index)
            (*orders[kind])[index] = backwards ? count - 1 - index : index;
    }
    m_isBackwards = backwards;
    static const btContactSolverInfo settings = [] {
        btContactSolverInfo info;
        info.m_solverMode = 0;
        return info;
    }();
    return solveSingleIteration(0, nullptr, 0, nullptr, 0, nullptr, 0, settings, nullptr);
}

void Solver::iterate(float tolerance)
{
    // A small island may take many sweeps, and a large one at least a few more than is usual.
    constexpr int plainSweeps = 4;
    constexpr int fewestSweeps = 16;
    constexpr int mostSweeps = 300;
    constexpr int rowBudget = 120'000;
    const int sweeps = std::clamp(rowBudget / (1 + rowCount()), fewestSweeps, mostSweeps);
    m_isBackwards.reset();
    for (int count = 0; count < sweeps; ++count) {
        // Conjugate gradients need a sweep there and back between their steps.
        const int later = count - plainSweeps;
        if (later >= 0 && later % 2 == 0)
            accelerate(later == 0);
        if (sweep(later >= 0 && later % 2 == 1) <= tolerance * tolerance)
            break;
    }
}

void Solver::accelerate(bool isFirst)
{
    const auto forEachRow = [this](const auto& visit) {
        Momentum* momentum = m_momenta.data();
        for (btConstraintArray* pool : pools()) {
            for (int index = 0; index < pool->size(); ++index)
                visit((*pool)[index], *momentum++);
        }
    };
    if (isFirst) {
        m_momenta.resize(rowCount());
        m_progress = 0;
        return forEachRow(
            [](const btSolverConstraint& row, Momentum& momentum) { momentum = {row.m_appliedImpulse}; });
    }
    float progress = 0;
    forEachRow([&](const btSolverConstraint& row, const Momentum& momentum) {
        const float change = row.m_appliedImpulse - momentum.impulse;
        progress += change * change / row.m_jacDiagABInv;
    });
    const float share = progress < m_progress ? progress / m_progress : 0;
    m_progress = progress;
    forEachRow([&](btSolverConstraint& row, Momentum& momentum) {
        const float extra = std::clamp(share * momentum.direction, row.m_lowerLimit - row.m_appliedImpulse,
                                       row.m_upperLimit - row.m_appliedImpulse);
        momentum.direction = extra + row.m_appliedImpulse - momentum.impulse;
        momentum.impulse = row.m_appliedImpulse += extra;
        if (extra != 0)
            applyToBodies(row, extra);
    });
}

void Solver::separate()
{
    constexpr int rounds = 4;
    for (int round = 0; round < rounds; ++round) {
        for (int index = 0; index < m_tmpSolverContactConstraintPool.size(); ++index) {
            const btSolverConstraint& row = m_tmpSolverContactConstraintPool[index];
            resolveSplitPenetrationImpulse(m_tmpSolverBodyPool[row.m_solverBodyIdA],
                                           m_tmpSolverBodyPool[row.m_solverBodyIdB], row);
        }
    }
}

void Solver::solve(float tolerance)
{
    iterate(tolerance);
    if (std::exchange(m_hasOverlaps, false))
        separate();

    btConstraintArray& joints = m_tmpSolverNonContactConstraintPool;
    for (const Elimination& step : m_eliminations | std::views::reverse)
        joints[step.other].m_appliedImpulse -= step.share * joints[step.row].m_appliedImpulse;
    for (btConstraintArray* pool : pools()) {
        for (int index = 0; index < pool->size(); ++index)
            *static_cast<float*>((*pool)[index].m_originalContactPoint) = (*pool)[index].m_appliedImpulse;
        pool->resizeNoInitialize(0);
    }
    for (SolverBody* body : m_bodies) {
        const btSolverBody& solved = m_tmpSolverBodyPool[std::exchange(body->index, 0)];
        body->velocity += solved.m_deltaLinearVelocity;
        body->spin += solved.m_deltaAngularVelocity;
        body->push = solved.m_pushVelocity;
        body->turn = solved.m_turnVelocity;
    }
    m_tmpSolverBodyPool.resizeNoInitialize(1);
    m_bodies.clear();
    m_eliminations.clear();
}

} // namespace lapidary
