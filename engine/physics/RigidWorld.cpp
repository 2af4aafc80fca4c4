#include "physics/RigidWorld.h"

#include "physics/BodyForces.h"
#include "physics/BulletJoint.h"
#include "physics/ContinuousCollision.h"
#include "physics/Drivetrain.h"
#include "physics/PairContacts.h"
#include <algorithm>

namespace lapidary {

/// The bodies and the joints, and the order of a step.
class RigidWorld::Dynamics {
public:
    Dynamics(const Vec3& worldOrigin, bool planar) : origin(worldOrigin), isPlanar(planar) {}

    /// Lists a body for the coming step, or for the rest of this one.
    void list(BulletBody& body)
    {
        if (!std::exchange(body.isListed, true))
            m_awake.push_back(&body);
    }

    /// Wakes a body that another touches or holds.
    void rouse(BulletBody* body)
    {
        if (!body || body->def.kinematic)
            return;
        if (std::exchange(body->isAsleep, false))
            body->calm = 0;
        list(*body);
    }

    void unlist(BulletBody& body)
    {
        if (std::exchange(body.isListed, false))
            std::erase(m_awake, &body);
    }

    const Report& step(float seconds, const Surroundings& surroundings)
    {
        ++m_step;
        m_report.moved.clear();
        m_report.hits.clear();
        m_report.strains.clear();
        // The list grows as bodies wake their neighbours.
        for (std::size_t next = 0; next < m_awake.size();)
            collide(*m_awake[next++], seconds, surroundings);
        for (BulletBody* body : m_awake) {
            if (body->def.kinematic)
                rest(std::array{body}, seconds);
            else if (body->grouped != m_step)
                solveIslandOf(*body, seconds, surroundings);
            body->planMove(seconds);
        }
        limitMoves(m_awake, broadphase, surroundings);
        std::erase_if(m_awake, [&](BulletBody* body) {
            body->endStep(seconds);
            for (BulletBody* other : body->leaning)
                other->leaning.resize(other->isListed ? other->leaning.size() : 0);
            body->leaning.clear();
            m_report.moved.push_back(body->id);
            body->isListed = !body->isAsleep;
            return body->isAsleep;
        });
        return m_report;
    }

    Vec3 origin;
    bool isPlanar;
    std::vector<std::unique_ptr<BulletBody>> bodies;
    std::vector<std::unique_ptr<BulletJoint>> joints;
    Broadphase broadphase;

private:
    void collide(BulletBody& body, float seconds, const Surroundings& surroundings)
    {
        body.beginStep(seconds);
        broadphase.cover(body, body.reach(), surroundings,
                         body.ground.collided + 1 != m_step || body.ground.collided == 0);
        body.ground.collided = m_step;
        m_contacts.collideWithSurroundings(body, surroundings, m_report.hits);
        // A kinematic body disturbs others only while it moves.
        if (body.def.kinematic && body.isStill())
            return;
        const auto disturb = [&](BulletBody* other) {
            rouse(other);
            if (other && body.def.kinematic)
                other->calm = 0;
        };
        for (BodyPair* pair : body.pairs) {
            if (std::exchange(pair->collided, m_step) != m_step)
                m_contacts.collide(*pair);
            // Wheels may stand on it.
            if (!pair->contacts.empty() || (pair->partnerOf(body)->drivetrain && !body.isStill()))
                disturb(pair->partnerOf(body));
        }
        for (const BulletJoint* joint : body.joints)
            disturb(joint->partnerOf(body));
        std::ranges::for_each(body.leaning, disturb);
    }

    /// Finds the bodies that touch or hold one, directly or not, with their pairs and joints.
    void gatherIsland(BulletBody& first)
    {
        m_island.clear();
        m_islandPairs.clear();
        m_islandJoints.clear();
        const auto join = [this](BulletBody* body) {
            if (body && !body->def.kinematic && std::exchange(body->grouped, m_step) != m_step)
                m_island.push_back(body);
        };
        join(&first);
        for (std::size_t next = 0; next < m_island.size();) {
            BulletBody& body = *m_island[next++];
            if (!body.ground.contacts.empty())
                m_islandPairs.push_back(&body.ground);
            for (BodyPair* pair : body.pairs) {
                if (!pair->contacts.empty() && pair->collided == m_step &&
                    std::exchange(pair->solved, m_step) != m_step) {
                    m_islandPairs.push_back(pair);
                    join(pair->partnerOf(body));
                }
            }
            for (BulletJoint* joint : body.joints) {
                if (std::exchange(joint->solved, m_step) != m_step)
                    m_islandJoints.push_back(joint);
                join(joint->partnerOf(body));
            }
            std::ranges::for_each(body.leaning, join);
        }
    }

    /// The change of a speed at which the solver stops. The errors of many bodies add up, and beside a fast
    /// one none shows.
    static float toleranceFor(std::size_t bodies, float topSpeed)
    {
        return std::clamp(0.016F / static_cast<float>(bodies * bodies), 0.00003F, 0.001F) + 0.004F * topSpeed;
    }

    void solveIslandOf(BulletBody& first, float seconds, const Surroundings& surroundings)
    {
        gatherIsland(first);
        float fastestSquared = 0;
        for (BulletBody* body : m_island) {
            fastestSquared = std::max(fastestSquared, body->velocity.length2());
            applyForces(*body, seconds, surroundings);
            body->touchesAnything = false;
        }
        if (!m_islandPairs.empty() || !m_islandJoints.empty() || first.drivetrain) {
            addRows(seconds, surroundings);
            m_solver.solve(toleranceFor(m_island.size(), std::sqrt(fastestSquared)));
        }
        for (const BodyPair* pair : m_islandPairs) {
            pair->a->touchesAnything = (pair->b ? pair->b : pair->a)->touchesAnything = true;
            if (const std::optional hit = PairContacts::hitOf(*pair))
                m_report.hits.push_back(*hit);
        }
        for (BulletJoint* joint : m_islandJoints)
            m_report.strains.push_back(joint->finish(seconds));
        rest(m_island, seconds);
    }

    void addRows(float seconds, const Surroundings& surroundings)
    {
        for (BulletBody* body : m_island)
            m_solver.add(*body);
        for (BulletJoint* joint : m_islandJoints)
            joint->addTo(m_solver, seconds);
        for (BodyPair* pair : m_islandPairs)
            PairContacts::addTo(m_solver, *pair, seconds);
        for (const BulletBody* body : m_island) {
            if (body->drivetrain)
                body->drivetrain->addTo(m_solver, *body,
                                        static_cast<float>(gravity * std::max(0.1, surroundings.gravityScale *
                                                                                       body->def.gravity)),
                                        seconds);
        }
    }

    /// Puts an island to sleep once all its bodies have been still for long enough.
    static void rest(std::span<BulletBody* const> island, float seconds)
    {
        bool sleeps = true;
        for (BulletBody* body : island) {
            const bool isDriven = (body->drivetrain && body->drivetrain->isDriving()) ||
                                  std::ranges::any_of(body->joints, &BulletJoint::isDriving);
            body->calm = body->isStill() && !isDriven ? body->calm + seconds : 0;
            sleeps = sleeps && body->calm > secondsToSleep;
        }
        for (BulletBody* body : sleeps ? island : std::span<BulletBody* const>()) {
            body->isAsleep = true;
            body->velocity = body->spin = body->push = body->turn = body->before.velocity =
                body->before.spin = {0, 0, 0};
        }
    }

    std::uint64_t m_step = 0;
    std::vector<BulletBody*> m_awake;
    PairContacts m_contacts;
    Solver m_solver;
    Report m_report;
    std::vector<BulletBody*> m_island;
    std::vector<BodyPair*> m_islandPairs;
    std::vector<BulletJoint*> m_islandJoints;
};

RigidWorld::RigidWorld(const Vec3& origin, bool planar)
    : m_dynamics(std::make_unique<Dynamics>(origin, planar))
{
}

RigidWorld::~RigidWorld() = default;

void RigidWorld::put(std::size_t id, const BodyDef& def, const BodyMotion& motion)
{
    auto& bodies = m_dynamics->bodies;
    bodies.resize(std::max(bodies.size(), id + 1));
    const bool isNew = !bodies[id];
    if (isNew)
        bodies[id] = std::make_unique<BulletBody>(id, m_dynamics->origin, m_dynamics->isPlanar);
    BulletBody& body = *bodies[id];
    const bool isOther = isNew || body.def != def;
    if (isOther) {
        body.define(def);
        body.ground.collided = 0;
    }
    if (def.kinematic && !isOther && !motion.asleep)
        body.steer(motion);
    else
        body.setMotion(motion);
    if (!isNew && motion.asleep)
        m_dynamics->broadphase.remove(body);
    if (!body.leaf)
        m_dynamics->broadphase.add(body);
    if (motion.asleep)
        m_dynamics->unlist(body);
    else
        m_dynamics->list(body);
}

void RigidWorld::remove(std::size_t id)
{
    BulletBody& body = *m_dynamics->bodies[id];
    while (!body.joints.empty())
        removeJoint(body.joints.back()->id);
    for (const std::size_t other : body.ignored)
        std::erase(m_dynamics->bodies[other]->ignored, id);
    m_dynamics->broadphase.remove(body);
    m_dynamics->unlist(body);
    m_dynamics->bodies[id].reset();
}

void RigidWorld::setVehicle(std::size_t id, const VehicleDef* vehicle)
{
    std::unique_ptr<Drivetrain>& drivetrain = m_dynamics->bodies[id]->drivetrain;
    if (!vehicle)
        return drivetrain.reset();
    if (!drivetrain)
        drivetrain = std::make_unique<Drivetrain>();
    drivetrain->define(*vehicle);
}

void RigidWorld::ignore(std::size_t id, std::size_t other)
{
    if (std::vector<std::size_t>& ignored = m_dynamics->bodies[id]->ignored;
        std::ranges::find(ignored, other) == ignored.end()) {
        ignored.push_back(other);
        m_dynamics->bodies[other]->ignored.push_back(id);
    }
}

void RigidWorld::push(std::size_t id, const Vec3& impulse, const Vec3& point)
{
    if (BulletBody& body = *m_dynamics->bodies[id]; !body.isAsleep) {
        body.updateInertia(0);
        body.applyImpulse(toBullet(impulse), toBullet(point - body.origin));
    }
}

void RigidWorld::putJoint(std::size_t id, const JointDef& def, std::span<const double> impulses)
{
    auto& joints = m_dynamics->joints;
    joints.resize(std::max(joints.size(), id + 1));
    if (joints[id] && joints[id]->def() == def)
        return;
    const auto bodyAt = [this](const JointDef::End& end) {
        return end.body ? m_dynamics->bodies[*end.body].get() : nullptr;
    };
    auto joint = std::make_unique<BulletJoint>(id, def, std::array{bodyAt(def.ends[0]), bodyAt(def.ends[1])},
                                               m_dynamics->origin);
    for (std::size_t slot = 0; slot < std::min(impulses.size(), joint->impulses.size()); ++slot)
        joint->impulses[slot] = static_cast<float>(impulses[slot]);
    if (joints[id])
        joint->impulses =
            joints[id]->def().kind == def.kind ? joints[id]->impulses : decltype(joint->impulses){};
    else
        joint->stiffenBodies();
    removeJoint(id);
    for (BulletBody* body : joint->bodies()) {
        if (body)
            body->joints.push_back(joint.get());
    }
    joints[id] = std::move(joint);
}

void RigidWorld::removeJoint(std::size_t id)
{
    if (id >= m_dynamics->joints.size() || !m_dynamics->joints[id])
        return;
    const std::unique_ptr joint = std::move(m_dynamics->joints[id]);
    for (BulletBody* body : joint->bodies()) {
        if (body)
            std::erase(body->joints, joint.get());
    }
}

const RigidWorld::Report& RigidWorld::step(double seconds, const Surroundings& surroundings)
{
    return m_dynamics->step(static_cast<float>(seconds), surroundings);
}

BodyMotion RigidWorld::motionOf(std::size_t id) const
{
    return m_dynamics->bodies[id]->motion();
}

std::span<const Wheel> RigidWorld::wheelsOf(std::size_t id) const
{
    const std::unique_ptr<Drivetrain>& drivetrain = m_dynamics->bodies[id]->drivetrain;
    return drivetrain ? drivetrain->wheels() : std::span<const Wheel>();
}

std::vector<KeptImpulse> RigidWorld::impulsesOf(std::size_t id) const
{
    const BulletBody& body = *m_dynamics->bodies[id];
    std::vector<KeptImpulse> kept;
    const auto keep = [&](const BodyPair* pair) {
        for (std::size_t index = 0; pair->a == &body && index < pair->contacts.size(); ++index) {
            if (const BodyPair::Contact& contact = pair->contacts[index];
                contact.impulses[0] > 1e-6F && contact.approach < 1)
                kept.push_back({pair->b ? std::optional(pair->b->id) : std::nullopt, fromBullet(contact.arm),
                                fromBullet(contact.impulse())});
        }
    };
    keep(&body.ground);
    std::ranges::for_each(body.pairs, keep);
    return kept;
}

std::vector<double> RigidWorld::impulsesOfJoint(std::size_t id) const
{
    const BulletJoint* joint = id < m_dynamics->joints.size() ? m_dynamics->joints[id].get() : nullptr;
    return joint ? std::vector<double>(joint->impulses.begin(), joint->impulses.end())
                 : std::vector<double>();
}

void RigidWorld::warmUp(std::size_t id, std::vector<KeptImpulse> impulses)
{
    m_dynamics->bodies[id]->keptImpulses = std::move(impulses);
}

} // namespace lapidary
