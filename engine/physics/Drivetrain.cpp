#include "physics/Drivetrain.h"

#include <algorithm>
#include <numbers>

namespace lapidary {

void Drivetrain::define(const VehicleDef& def)
{
    m_def = def;
    m_tyres.resize(def.wheels.size());
}

btVector3 Drivetrain::mountOf(const Wheel& wheel, const BulletBody& chassis)
{
    return toBullet(wheel.at - Vec3(0, chassis.def.size.y / 2, 0) - chassis.geometry->centreOfMass);
}

btVector3 Drivetrain::headingOf(const Wheel& wheel, const BulletBody& chassis) const
{
    // It steers less at speed.
    const double angle = m_def.steer * m_def.steering / (1 + chassis.velocity.length() / 12);
    return chassis.place.getBasis() * toBullet(lookDirection(!wheel.steers    ? 0
                                                             : wheel.at.z > 0 ? -angle
                                                                              : angle,
                                                             0));
}

FixedBox Drivetrain::reachOf(const BulletBody& chassis) const
{
    FixedBox reach = chassis.bounds;
    for (const Wheel& wheel : m_def.wheels) {
        const btVector3 middle = chassis.place * mountOf(wheel, chassis);
        reach =
            reach.around(FixedBox{middle, middle}.grown(static_cast<float>(wheel.radius + m_def.suspension)));
    }
    return reach;
}

void Drivetrain::probe(std::size_t index, const BulletBody& chassis, const ConvexShape& shape,
                       BulletBody* owner)
{
    const Wheel& wheel = m_def.wheels[index];
    Tyre& tyre = m_tyres[index];
    const auto radius = static_cast<float>(wheel.radius);
    const auto travel = static_cast<float>(m_def.suspension);
    const btVector3 middle = chassis.place * mountOf(wheel, chassis);
    if (!shape.bounds().overlaps(FixedBox{middle, middle}.grown(radius + travel)))
        return;
    const btVector3 up = chassis.place.getBasis().getColumn(1);
    const btVector3 heading = headingOf(wheel, chassis);
    // Rays along the lower half of its rim let it roll up onto an edge.
    for (const float along : {0.0F, 0.35F, -0.35F, 0.65F, -0.65F, 0.85F, -0.85F}) {
        const float depth = std::sqrt(1 - along * along);
        const std::optional hit = castRayAt(middle + heading * (along * radius) + up * travel, -up,
                                            2 * travel + depth * radius, shape);
        const float lift = hit ? travel + depth * radius - hit->distance : 0;
        if (!hit || (tyre.ground && tyre.ground->distance >= lift))
            continue;
        const btVector3 spoke = up * depth - heading * along;
        tyre.ground = {hit->point,
                       spoke.dot(hit->normal) > 0.95F || along == 0 ? hit->normal
                                                                    : (spoke + hit->normal).normalized(),
                       lift};
        tyre.under = owner;
    }
}

void Drivetrain::findGround(BulletBody& chassis, std::span<const FixedBox> boxes)
{
    for (std::size_t index = 0; index < m_tyres.size(); ++index) {
        Tyre& tyre = m_tyres[index];
        tyre.ground.reset();
        tyre.under = nullptr;
        for (const FixedBox& box : boxes)
            probe(index, chassis, ConvexShape::of(box), nullptr);
        for (const BodyPair* pair : chassis.pairs) {
            BulletBody& other = *pair->partnerOf(chassis);
            for (std::size_t part = 0; other.def.solid && part < other.shapes.size() && chassis.meets(other);
                 ++part)
                probe(index, chassis, other.shapes[part].movedBy(other.place), &other);
        }
        if (tyre.under) {
            chassis.leaning.push_back(tyre.under);
            tyre.under->leaning.push_back(&chassis);
        }
    }
}

void Drivetrain::sail(BulletBody& hull, float seconds) const
{
    constexpr float keelDrag = 4;
    constexpr float rudderResponse = 10;
    if (!m_def.wheels.empty() || hull.wetness == 0)
        return;
    const float step = std::min(1.0F, 8 * hull.wetness) * seconds;
    const btVector3 ahead = (hull.place.getBasis().getColumn(2) * btVector3(-1, 0, -1)).safeNormalize();
    const btVector3 side(-ahead.z(), 0, ahead.x());
    const float speed = hull.velocity.dot(ahead);
    const auto most = static_cast<float>(m_def.power * std::abs(m_def.throttle)) * step;
    const auto wanted = static_cast<float>(m_def.topSpeed * m_def.throttle / (m_def.throttle < 0 ? 2 : 1));
    hull.velocity +=
        ahead * std::clamp(wanted - speed, -most, most) - side * (hull.velocity.dot(side) * keelDrag * step);
    if (!hull.isPlanar)
        hull.spin[1] += (static_cast<float>(glm::radians(-2 * m_def.steer * m_def.steering)) - hull.spin[1]) *
                        rudderResponse * step;
}

void Drivetrain::driveWheel(const Wheel& wheel, float speed, float momentum, ConstraintRow& row) const
{
    constexpr double rollingResistance = 1.5;
    const auto wheels = static_cast<double>(m_def.wheels.size());
    // Pressing against the way that it rolls brakes.
    const double braking = std::max(m_def.brake, m_def.throttle * speed < -1 ? std::abs(m_def.throttle) : 0);
    double force = std::max(braking * m_def.brakes, m_def.throttle == 0 ? rollingResistance : 0) / wheels;
    if (braking == 0 && m_def.throttle != 0 && wheel.drives) {
        force = m_def.power / static_cast<double>(std::ranges::count(m_def.wheels, true, &Wheel::drives));
        row.target = static_cast<float>(m_def.topSpeed * m_def.throttle / (m_def.throttle < 0 ? 2 : 1));
    }
    row.high = std::min(row.high, static_cast<float>(force) * momentum);
    row.low = -row.high;
}

void Drivetrain::addTo(Solver& solver, const BulletBody& chassis, float gravity, float seconds)
{
    // The tyres push on the chassis at this share of their depth under its centre, so that it seldom rolls
    // over.
    constexpr float leverage = 0.3F;
    static const SolverBody fixed;
    const auto mass = static_cast<float>(chassis.def.mass);
    const auto rate = static_cast<float>(2 * std::numbers::pi * m_def.stiffness);
    const auto travel = static_cast<float>(m_def.suspension);
    const btVector3 up = chassis.place.getBasis().getColumn(1);
    for (std::size_t index = 0; index < m_tyres.size(); ++index) {
        Tyre& tyre = m_tyres[index];
        Wheel& wheel = m_def.wheels[index];
        const float sag = gravity / (rate * rate);
        wheel.lift =
            std::clamp(tyre.ground ? tyre.ground->distance : -travel, -std::min(travel, sag), travel);
        if (!tyre.ground || tyre.ground->distance < -sag) {
            tyre.impulses = {};
            continue;
        }
        const auto& [point, normal, lift] = *tyre.ground;
        const SolverBody& under = tyre.under ? *tyre.under : fixed;
        const btVector3 arm = point - chassis.place.getOrigin();
        const btVector3 armUnder = tyre.under ? point - tyre.under->place.getOrigin() : btVector3(0, 0, 0);
        const auto rowAlong = [&](const btVector3& direction, const btVector3& from, std::size_t slot) {
            ConstraintRow row = ConstraintRow::along(direction, from, armUnder);
            row.impulse = &tyre.impulses[slot];
            return row;
        };

        // Its spring is set so that the vehicle's own weight leaves it at rest.
        const float carried = mass / static_cast<float>(m_tyres.size());
        const float stiffness = carried * rate * rate;
        const float resistance = 2 * carried * static_cast<float>(m_def.damping) * rate + seconds * stiffness;
        ConstraintRow spring = rowAlong(normal, arm, 0);
        spring.target = (lift + sag) * stiffness / resistance;
        spring.compliance = 1 / (seconds * resistance);
        const float load = std::max(tyre.impulses[0] + tyre.impulses[1], (lift + sag) * stiffness * seconds);
        const int contact = solver.addContact(chassis, under, spring, 0);
        ConstraintRow stop = rowAlong(normal, arm, 1);
        stop.target = std::min(0.0F, (lift - travel) / seconds);
        solver.addContact(chassis, under, stop,
                          lift > travel ? std::min(2.0F, (lift - travel) / 4 / seconds) : 0);

        const btVector3 side = headingOf(wheel, chassis).cross(normal).safeNormalize();
        const btVector3 raised = arm - up * (arm.dot(up) * (1 - leverage));
        solver.addFriction(chassis, under, rowAlong(side, raised, 2), contact,
                           static_cast<float>(m_def.grip));
        ConstraintRow tread = rowAlong(normal.cross(side), raised, 3);
        const float speed = tread.speedOf(chassis, under);
        tread.high = load * static_cast<float>(m_def.grip);
        driveWheel(wheel, speed, mass * seconds, tread);
        solver.addJoint(chassis, under, {&tread, 1}, 0);
        wheel.roll = wrapDegrees(wheel.roll + glm::degrees(speed * seconds / wheel.radius));
    }
}

} // namespace lapidary
