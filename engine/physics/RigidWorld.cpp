#include "physics/RigidWorld.h"

#include "physics/BulletBody.h"

#include <btBulletDynamicsCommon.h>

namespace lapidary {

namespace {

using Bodies = std::vector<std::unique_ptr<BulletBody>>;

constexpr int defaultIterations = 10;
constexpr int firstIterations = 30;

/// The blocks are not objects of Bullet's world. Each body adds its own contacts with them, and moves itself.
class Dynamics : public btDiscreteDynamicsWorld {
public:
    using btDiscreteDynamicsWorld::btDiscreteDynamicsWorld;

    void step(float seconds, const Bodies& bodies, const RigidWorld::Surroundings& surroundings)
    {
        m_bodies = &bodies;
        // A new world has no impulses to warm-start from. With the usual iterations a tall stack would sag,
        // and topple after a few rebuilds.
        getSolverInfo().m_numIterations = m_surroundings ? defaultIterations : firstIterations;

        m_surroundings = &surroundings;
        stepSimulation(seconds, 0);
    }

private:
    void predictUnconstraintMotion(btScalar seconds) override
    {
        for (const auto& body : *m_bodies) {
            if (body)
                body->prepare(seconds, *m_surroundings);
        }
    }

    void createPredictiveContacts(btScalar /*seconds*/) override {}
    void saveKinematicState(btScalar /*seconds*/) override {}
    void synchronizeMotionStates() override {}

    void integrateTransforms(btScalar seconds) override
    {
        for (const auto& body : *m_bodies) {
            if (body)
                body->advance(seconds, *m_surroundings);
        }
    }

    const Bodies* m_bodies = nullptr;
    const RigidWorld::Surroundings* m_surroundings = nullptr;
};

/// Smaller than Bullet's own, since a world is made often. Past them it uses the heap.
btDefaultCollisionConstructionInfo smallPools()
{
    btDefaultCollisionConstructionInfo info;
    info.m_defaultMaxPersistentManifoldPoolSize = 1024;
    info.m_defaultMaxCollisionAlgorithmPoolSize = 256;
    return info;
}

} // namespace

struct RigidWorld::Parts {
    Vec3 origin{};
    bool isPlanar = false;
    btDefaultCollisionConfiguration configuration{smallPools()};
    btCollisionDispatcher dispatcher{&configuration};
    btDbvtBroadphase broadphase;
    btSequentialImpulseConstraintSolver solver;
    btSphereShape groundShape{1};
    btRigidBody ground{0, nullptr, &groundShape};
    // The world is destroyed first, since it lets go of the bodies that are still in it.
    Bodies bodies;
    Dynamics world{&dispatcher, &broadphase, &solver, &configuration};
};

RigidWorld::RigidWorld(const Vec3& origin, bool planar) : m_parts(std::make_unique<Parts>())
{
    m_parts->origin = origin;
    m_parts->isPlanar = planar;
    m_parts->ground.forceActivationState(ISLAND_SLEEPING);
    m_parts->world.setGravity({0, static_cast<float>(-gravity), 0});
    m_parts->world.setForceUpdateAllAabbs(false);
    // Turning a body out of an overlap would call `sin` and `cos`.
    m_parts->world.getSolverInfo().m_splitImpulseTurnErp = 0;
    m_parts->world.getSolverInfo().m_restitutionVelocityThreshold = 1;
    m_parts->world.getSolverInfo().m_linearSlop = ContactManifold::margin;
}

RigidWorld::~RigidWorld() = default;

void RigidWorld::put(std::size_t id, const BodyDef& def, const BodyMotion& motion)
{
    Bodies& bodies = m_parts->bodies;
    bodies.resize(std::max(bodies.size(), id + 1));
    if (bodies[id] && bodies[id]->def() == def && !motion.asleep)
        return bodies[id]->setMotion(motion);

    remove(id);
    bodies[id] = std::make_unique<BulletBody>(def, m_parts->origin, m_parts->dispatcher, m_parts->ground);
    if (m_parts->isPlanar) {
        bodies[id]->rigid().setLinearFactor({1, 1, 0});
        bodies[id]->rigid().setAngularFactor({0, 0, def.upright ? 0.0F : 1.0F});
    }
    bodies[id]->setMotion(motion);
    constexpr int solid = btBroadphaseProxy::DefaultFilter;
    constexpr int loose = btBroadphaseProxy::DebrisFilter;
    m_parts->world.addRigidBody(&bodies[id]->rigid(), def.solid ? solid : loose,
                                def.solid ? solid | loose : solid);
}

void RigidWorld::remove(std::size_t id)
{
    if (const std::unique_ptr<BulletBody> body = std::move(m_parts->bodies[id]))
        m_parts->world.removeRigidBody(&body->rigid());
}

void RigidWorld::step(double seconds, const Surroundings& surroundings)
{
    m_parts->world.step(static_cast<float>(seconds), m_parts->bodies, surroundings);
}

bool RigidWorld::isAsleep(std::size_t id) const
{
    return !m_parts->bodies[id]->rigid().isActive();
}

BodyMotion RigidWorld::motionOf(std::size_t id) const
{
    return m_parts->bodies[id]->motion();
}

} // namespace lapidary
