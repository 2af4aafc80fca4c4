#include "bench/Bench.h"
#include "gameplay/bodies/Body.h"
#include "gameplay/bodies/Joint.h"
#include "gameplay/bodies/RestlessBodies.h"
#include "gameplay/survival/Drops.h"
#include "physics/RigidWorld.h"
#include "platform/Display.h"
#include "platform/ProcessUsage.h"
#include "sim/Simulation.h"
#include "support/Games.h"

#include <btBulletDynamicsCommon.h>

namespace lapidary::bench {

namespace {

constexpr int bodyCount = 500;
/// Two whole keyframe periods, and too short for any body to fall asleep.
constexpr int ticksPerRound = 2 * ticksBetweenKeyframes;
constexpr int rounds = 15;

struct Thrown {
    Body body;
    /// From the ground under it.
    Vec3 offset{};
    /// For a link of a chain: its joint to the one before, or for the first to the world.
    std::optional<JointKind> joint;
    bool isFirstLink = false;
};

constexpr double linkLength = 0.7;

/// Chains of ten that start level and swing down. Half have hinges, and half ball joints.
std::vector<Thrown> layOutChains()
{
    std::vector<Thrown> bodies(bodyCount);
    for (int index = 0; index < bodyCount; ++index) {
        const int chain = index / 10;
        const int row = chain / 2;
        bodies[index].body.size = {linkLength, 0.25, 0.25};
        bodies[index].offset = {chain % 2 * 20 - 10 + index % 10 * linkLength, 30, row * 2 - 24};
        bodies[index].joint = chain % 2 == 0 ? JointKind::Hinge : JointKind::Point;
        bodies[index].isFirstLink = index % 10 == 0;
    }
    return bodies;
}

/// A grid of boxes, spheres and capsules that drop a block and tumble; or of boxes in stacks of four.
std::vector<Thrown> layOut(bool stacked)
{
    Random random(1);
    std::vector<Thrown> bodies(bodyCount);
    for (int index = 0; index < bodyCount; ++index) {
        Body& body = bodies[index].body;
        const int spot = stacked ? index / 4 * 4 : index;
        const glm::ivec2 cell(spot % 23 * 2 - 22, spot / 23 * 2 - 22);
        body.shape = static_cast<BodyShape>(stacked ? 0 : index % 3);
        body.size = {0.7, 0.9, 0.7};
        body.sanitize();
        body.velocity = jitter(random, stacked ? 0 : 2);
        body.spin = jitter(random, stacked ? 0 : 120);
        bodies[index].offset = {cell.x + 0.5, stacked ? index % 4 * 0.9 : 1, cell.y + 0.5};
    }
    return bodies;
}

/// Bullet as it comes, with a plane for the ground. Returns the milliseconds of a step.
double stepBareBullet(const std::vector<Thrown>& thrown)
{
    const auto vector = [](const glm::vec3& from) { return btVector3(from.x, from.y, from.z); };
    btDefaultCollisionConfiguration configuration;
    btCollisionDispatcher dispatcher(&configuration);
    btDbvtBroadphase broadphase;
    btSequentialImpulseConstraintSolver solver;
    btStaticPlaneShape plane({0, 1, 0}, 0);
    btBoxShape box({0.35F, 0.45F, 0.35F});
    btSphereShape sphere(0.35F);
    btCapsuleShape capsule(0.35F, 0.2F);
    btBoxShape link(vector(Vec3(linkLength, 0.25, 0.25) / 2.0));
    std::vector<std::unique_ptr<btRigidBody>> bodies;
    std::vector<std::unique_ptr<btTypedConstraint>> joints;
    btDiscreteDynamicsWorld world(&dispatcher, &broadphase, &solver, &configuration);
    world.setGravity({0, static_cast<float>(-RigidWorld::gravity), 0});

    const auto add = [&](btCollisionShape& shape, float mass, const Vec3& centre) -> btRigidBody& {
        btRigidBody::btRigidBodyConstructionInfo info(mass, nullptr, &shape);
        shape.calculateLocalInertia(mass, info.m_localInertia);
        info.m_friction = static_cast<float>(std::sqrt(Body().friction));
        info.m_startWorldTransform.setOrigin(vector(centre));
        btRigidBody& body = *bodies.emplace_back(std::make_unique<btRigidBody>(info));
        // As in the engine.
        body.setFlags(0);
        world.addRigidBody(&body);
        return body;
    };
    add(plane, 0, {});
    for (const auto& [body, offset, joint, isFirstLink] : thrown) {
        btRigidBody& before = *bodies[isFirstLink ? 0 : bodies.size() - 1];
        btRigidBody& rigid =
            add(joint ? link
                      : *std::array<btCollisionShape*, 3>{&box, &sphere,
                                                          &capsule}[static_cast<std::size_t>(body.shape)],
                static_cast<float>(body.mass), body.centreAt(offset));
        rigid.setLinearVelocity(vector(body.velocity));
        rigid.setAngularVelocity(vector(glm::radians(body.spin)));
        const btVector3 own = vector(Vec3(-linkLength / 2, 0, 0));
        const btVector3 other = before.getWorldTransform().invXform(rigid.getWorldTransform() * own);
        if (joint == JointKind::Hinge)
            joints.push_back(std::make_unique<btHingeConstraint>(rigid, before, own, other,
                                                                 btVector3(0, 0, 1), btVector3(0, 0, 1)));
        else if (joint)
            joints.push_back(std::make_unique<btPoint2PointConstraint>(rigid, before, own, other));
        if (joint)
            world.addConstraint(joints.back().get(), true);
    }

    const double start = threadCpuMs();
    for (int tick = 0; tick < ticksPerRound; ++tick)
        world.stepSimulation(static_cast<float>(secondsPerTick), 0);
    return (threadCpuMs() - start) / ticksPerRound;
}

/// Whole ticks of Wildlands on its own terrain, with their hashes and snapshots. Returns the milliseconds of
/// one.
double tickWildlands(const std::vector<Thrown>& thrown)
{
    WorkerPool workers(0);
    Simulation simulation(test::wildlands(), {.seed = test::wildlands()->seed, .viewRadius = minViewRadius},
                          workers);
    World& world = simulation.world();
    const Vec3 start = glm::floor(world.entities.get<Transform>(world.player).position);
    std::vector<Entity> entities;
    for (const auto& [body, offset, kind, isFirstLink] : thrown) {
        BlockPos ground = blockAt(start + offset);
        for (ground.y = worldHeight - 1; !world.blocks()[world.terrain.block(ground)].solid;)
            --ground.y;
        Joint joint;
        joint.kind = kind.value_or(JointKind::Fixed);
        joint.to.value = isFirstLink || !kind ? Entity{} : entities.back();
        joint.at = {-linkLength / 2, body.size.y / 2, 0};
        joint.axis = {0, 0, 1};
        entities.push_back(
            spawn(world, {"thrown"},
                  {start.x + offset.x, (kind ? start.y : ground.y + 1) + offset.y, start.z + offset.z}, {}));
        if (kind)
            world.entities.add(entities.back(), joint);
        world.entities.add(entities.back(), body);
    }

    double spent = 0;
    for (int tick = 0; tick < ticksPerRound; ++tick) {
        const double before = threadCpuMs();
        simulation.step();
        static_cast<void>(simulation.snapshot());
        spent += threadCpuMs() - before;
        require(std::ranges::all_of(entities,
                                    [&](Entity entity) {
                                        return world.isAwake(entity) &&
                                               !world.entities.get<Body>(entity).asleep;
                                    }),
                "every body was awake");
    }
    require(std::ranges::none_of(entities,
                                 [&](Entity entity) {
                                     const Vec3 centre = world.entities.get<Body>(entity).centreAt(
                                         world.entities.get<Transform>(entity).position);
                                     return isSolidCube(world.blocks()[world.terrain.block(blockAt(centre))]);
                                 }),
            "no body ended inside a block");
    return spent / ticksPerRound;
}

/// Ticks in which one body spins in the air, with and without 2,000 that sleep on the ground. They leave an
/// aisle for the player, who would otherwise collide with them.
void timeSleepers(QJsonObject& figures)
{
    constexpr int ticks = 600;
    for (int round = 0; round < 10; ++round) {
        const int sleepers = round % 2 * 2000;
        WorkerPool workers(0);
        Simulation simulation(test::flatWildlands(), {.viewRadius = minViewRadius}, workers);
        World& world = simulation.world();
        const Vec3 start = world.positionOf(world.player);
        Body body;
        body.size = Vec3(0.5);
        for (int index = 0; index < sleepers; ++index) {
            const int row = index / 50;
            const Vec3 offset(index % 50 - 25, 0, row < 20 ? row - 23 : row - 16);
            world.entities.add(spawn(world, {"sleeper"}, start + offset, {}), body);
        }
        body.kinematic = true;
        body.spin = {0, 90, 0};
        world.entities.add(spawn(world, {"spinner"}, start + Vec3(0, 9, 0), {}), body);
        double before = 0;
        for (int tick = -4 * ticksPerSecond; tick < ticks; ++tick) {
            before = tick == 0 ? threadCpuMs() : before;
            simulation.step();
            static_cast<void>(simulation.snapshot());
        }
        keepLeast(figures, QStringLiteral("tick_us_with_%1_sleepers").arg(sleepers),
                  (threadCpuMs() - before) * 1000 / ticks);
        require(restlessBodies(world).size() == 1, "all but one slept");
    }
}

} // namespace

QJsonObject physics(int& argc, char** argv)
{
    QJsonObject figures;
    for (const auto& [name, thrown] : {std::pair(QStringLiteral("tumbling_"), layOut(false)),
                                       std::pair(QStringLiteral("stacked_"), layOut(true)),
                                       std::pair(QStringLiteral("jointed_"), layOutChains())}) {
        std::vector<double> bare;
        std::vector<double> ours;
        std::vector<double> ratios;
        for (int round = 0; round < rounds; ++round) {
            bare.push_back(stepBareBullet(thrown));
            ours.push_back(tickWildlands(thrown));
            ratios.push_back(ours.back() / bare.back());
        }

        figures.insert(name + QStringLiteral("bare_bullet_ms"), rounded(percentile(bare, 0.5)));
        figures.insert(name + QStringLiteral("tick_ms"), rounded(percentile(ours, 0.5)));
        figures.insert(name + QStringLiteral("ratio"), rounded(percentile(ratios, 0.5)));
    }
    timeSleepers(figures);
    timeCollapse(figures);
    useNullRenderer();
    const auto application = openDisplay(argc, argv, false);
    figures.insert(QStringLiteral("tower"), towerFrames());
    figures.insert(QStringLiteral("explosion"), explosion());
    return figures;
}

} // namespace lapidary::bench
