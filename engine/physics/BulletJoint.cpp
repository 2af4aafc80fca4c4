#include "physics/BulletJoint.h"

#include "core/Powers.h"
#include "core/Text.h"
#include <algorithm>
#include <numbers>

namespace lapidary {
namespace {

/// The share of a joint's error that a step takes away, and the most speed with which it does.
constexpr float jointCorrection = 0.25F;
constexpr float fastestCorrection = 10;

enum : std::uint8_t { motorSlot = 6, springSlot, limitSlot };

float correctionFor(float error, float seconds)
{
    return std::clamp(-error * jointCorrection / seconds, -fastestCorrection, fastestCorrection);
}

} // namespace

std::span<const std::string> choicesOf(JointKind)
{
    static const std::vector names = splitWords("fixed point hinge slider spring rope");
    return names;
}

/// Gathers the rows of one step.
class BulletJoint::Rows {
public:
    Rows(BulletJoint& joint, float seconds)
        : m_joint(joint), m_seconds(seconds), m_kept(std::exchange(joint.impulses, {}))
    {
    }

    void lock(const ConstraintRow& row, float error)
    {
        ConstraintRow& added = add(row, locked++);
        added.target = correctionFor(error, m_seconds);
        // A chain gives a little, or one that is taut between two posts would have no solution.
        constexpr float chainSoftness = 0.003F;
        if (std::ranges::any_of(m_joint.m_bodies,
                                [](const BulletBody* body) { return body && body->joints.size() > 1; }))
            added.softness = chainSoftness;
    }

    /// The motor, the spring and the limits of the way in which it is free to move.
    void free(const ConstraintRow& row, float travel, float rest,
              std::optional<std::pair<double, double>> limits)
    {
        const JointDef& def = m_joint.m_def;
        m_joint.m_travel = travel;
        if (def.motorForce > 0) {
            ConstraintRow& motor = add(row, motorSlot);
            // It slows down for a limit, and does not push against it.
            motor.target = static_cast<float>(
                !limits ? def.motorSpeed
                        : std::clamp(def.motorSpeed, std::min(0.0, (limits->first - travel) / m_seconds),
                                     std::max(0.0, (limits->second - travel) / m_seconds)));
            motor.high = std::min(motor.high, static_cast<float>(def.motorForce) * m_seconds);
            motor.low = -motor.high;
        }
        if (def.stiffness > 0) {
            const auto rate = static_cast<float>(2 * std::numbers::pi * def.stiffness);
            const float lag = 2 * static_cast<float>(def.damping) + m_seconds * rate;
            ConstraintRow& spring = add(row, springSlot);
            spring.target = (rest - travel) * rate / lag;
            spring.softness = 1 / (m_seconds * rate * lag);
        }
        if (limits) {
            const bool isLow = travel < (limits->first + limits->second) / 2;
            const auto room = static_cast<float>(isLow ? travel - limits->first : limits->second - travel);
            ConstraintRow& limit = add(row, limitSlot);
            limit.target =
                (room > 0 ? -room / m_seconds : correctionFor(room, m_seconds)) * (isLow ? 1.0F : -1.0F);
            if (limits->first < limits->second)
                (isLow ? limit.low : limit.high) = 0;
        }
    }

    std::array<ConstraintRow, Solver::maxJointRows> all;
    std::size_t count = 0;
    std::size_t locked = 0;

private:
    ConstraintRow& add(const ConstraintRow& row, std::size_t slot)
    {
        ConstraintRow& added = all[count++] = row;
        added.impulse = &(m_joint.impulses[slot] = m_kept[slot]);
        // One that breaks gives way, and does not first stop what has hit it.
        if (m_joint.m_def.breaksAt > 0) {
            added.high = 2 * static_cast<float>(m_joint.m_def.breaksAt) * m_seconds;
            added.low = -added.high;
        }
        return added;
    }

    BulletJoint& m_joint;
    float m_seconds;
    std::array<float, Solver::maxJointRows> m_kept;
};

BulletJoint::BulletJoint(std::size_t number, const JointDef& def, std::array<BulletBody*, 2> bodies,
                         const Vec3& origin)
    : id(number), m_def(def), m_bodies(bodies)
{
    for (std::size_t end = 0; end < 2; ++end) {
        const BodyPose& frame = def.ends[end].frame;
        m_frames[end] = btTransform(toBullet(frame.orientation),
                                    toBullet(frame.centre - (bodies[end] ? Vec3() : origin)));
    }
}

bool BulletJoint::isDriving() const
{
    constexpr double near = 0.01;
    return m_def.motorForce > 0 && m_def.motorSpeed != 0 &&
           (!m_def.limits ||
            (m_def.motorSpeed > 0 ? m_def.limits->second - m_travel : m_travel - m_def.limits->first) > near);
}

void BulletJoint::addTo(Solver& solver, float seconds)
{
    std::array frames = m_frames;
    std::array<btVector3, 2> arms;
    for (std::size_t end = 0; end < 2; ++end) {
        arms[end] = {0, 0, 0};
        if (const BulletBody* body = m_bodies[end]) {
            frames[end].getOrigin() -= toBullet(body->geometry->centreOfMass);
            frames[end] = body->place * frames[end];
            arms[end] = frames[end].getOrigin() - body->place.getOrigin();
        }
    }
    const btVector3 apart = frames[0].getOrigin() - frames[1].getOrigin();
    const btMatrix3x3 own = frames[0].getBasis().transpose();
    const btMatrix3x3 other = frames[1].getBasis().transpose();
    const btMatrix3x3& world = btMatrix3x3::getIdentity();
    const JointKind kind = m_def.kind;

    Rows rows(*this, seconds);
    for (int axis = 0; kind <= JointKind::Hinge && axis < 3; ++axis)
        rows.lock(ConstraintRow::along(world[axis], arms[0], arms[1]), apart[axis]);
    for (int axis = 1; kind == JointKind::Slider && axis < 3; ++axis)
        rows.lock(ConstraintRow::along(other[axis], arms[0], arms[1] + apart), apart.dot(other[axis]));
    if (kind == JointKind::Fixed || kind == JointKind::Slider) {
        const btVector3 error =
            (other[0].cross(own[0]) + other[1].cross(own[1]) + other[2].cross(own[2])) / 2;
        for (int axis = 0; axis < 3; ++axis)
            rows.lock(ConstraintRow::about(world[axis]), error[axis]);
    }

    if (kind == JointKind::Hinge) {
        for (int axis = 1; axis < 3; ++axis)
            rows.lock(ConstraintRow::about(other[axis]), other[0].cross(own[0]).dot(other[axis]));
        // The angle is the one nearest to the middle of the limits.
        constexpr double whole = 2 * std::numbers::pi;
        const double angle = arcTangent(own[1].dot(other[2]), own[1].dot(other[1]));
        const double middle = m_def.limits ? (m_def.limits->first + m_def.limits->second) / 2 : 0;
        rows.free(ConstraintRow::about(other[0]),
                  static_cast<float>(angle - whole * std::round((angle - middle) / whole)), 0, m_def.limits);
    } else if (kind == JointKind::Slider) {
        rows.free(ConstraintRow::along(other[0], arms[0], arms[1] + apart), apart.dot(other[0]), 0,
                  m_def.limits);
    } else if (kind == JointKind::Point && m_def.limits) {
        const btVector3 swing = other[0].cross(own[0]);
        rows.free(ConstraintRow::about(btVector3(swing).safeNormalize()),
                  static_cast<float>(arcTangent(swing.length(), other[0].dot(own[0]))), 0,
                  std::pair(-2 * std::numbers::pi, m_def.limits->second));
    } else if (kind >= JointKind::Spring) {
        rows.free(ConstraintRow::along(btVector3(apart).safeNormalize(), arms[0], arms[1]), apart.length(),
                  static_cast<float>(m_def.length),
                  kind == JointKind::Rope ? std::pair(-m_def.length - 1, m_def.length) : m_def.limits);
    }
    static const SolverBody fixed;
    solver.addJoint(m_bodies[0] ? *m_bodies[0] : fixed, m_bodies[1] ? *m_bodies[1] : fixed,
                    std::span(rows.all).first(rows.count), rows.locked);
}

float BulletJoint::impulseOf(std::size_t firstSlot, std::size_t lastSlot) const
{
    float sum = 0;
    for (std::size_t slot = firstSlot; slot < lastSlot; ++slot)
        sum += impulses[slot] * impulses[slot];
    return std::sqrt(sum);
}

void BulletJoint::stiffenBodies()
{
    const float pull =
        m_def.kind >= JointKind::Spring ? impulseOf(motorSlot, impulses.size()) : impulseOf(0, 3);
    for (std::size_t end = 0; end < 2; ++end) {
        if (BulletBody* body = m_bodies[end])
            body->stiffening +=
                pull * m_frames[end].getOrigin().distance(toBullet(body->geometry->centreOfMass));
    }
}

RigidWorld::Report::Strain BulletJoint::finish(float seconds)
{
    stiffenBodies();
    const float free = std::abs(impulses[motorSlot] + impulses[springSlot] + impulses[limitSlot]);
    return {id, m_travel, std::max({impulseOf(0, 3), impulseOf(3, motorSlot), free}) / seconds};
}

} // namespace lapidary
