#include "content/Reflect.h"
#include "gameplay/bodies/Body.h"
#include "gameplay/bullets/Components.h"
#include "gameplay/character/Character.h"
#include "gameplay/character/Controls.h"
#include "gameplay/character/Walker.h"
#include "gameplay/combat/Combat.h"
#include "gameplay/survival/Survival.h"
#include "physics/RigidWorld.h"
#include "sim/PlaceIndex.h"

#include <glm/common.hpp>
#include <glm/geometric.hpp>

namespace lapidary {
namespace {

// Speeds are in blocks a second. A grip is the fraction of the gap to the wanted speed that one tick closes.
constexpr double gravity = 30;
constexpr double fastestFall = 60;
constexpr double sprintFactor = 1.5;
constexpr double flySprintFactor = 2;
constexpr double crouchFactor = 0.33;
constexpr double swimFactor = 0.6;
constexpr double swimRise = 3.2;
constexpr double swimSink = 1.1;
constexpr double groundGrip = 0.3;
constexpr double airGrip = 0.07;
constexpr double waterGrip = 0.12;
constexpr double flightGrip = 0.15;
constexpr double stepHeight = 0.5625;
constexpr double effortOfSprintTick = 0.001;
constexpr double effortOfJump = 0.02;
constexpr double strideLength = 1.9;
/// The momentum that a walker gives what it pushes, and the most speed.
constexpr double pushStrength = 60;
constexpr double fastestPush = 2.2;

/// Solid bodies, with the box of each.
struct SolidBodies {
    std::vector<Entity> entities;
    std::vector<Box> boxes;
};

/// The bodies that a walker could meet in a tick. A body shifts a little as it rests, so the box of one that
/// overlaps the walker slightly is trimmed back, and still blocks it.
SolidBodies bodiesNear(const SolidBodies& all, const Box& walker)
{
    constexpr double slack = 0.25;
    SolidBodies near;
    for (std::size_t index = 0; index < all.boxes.size(); ++index) {
        Box box = all.boxes[index];
        if (!box.overlaps(walker.grown(2)))
            continue;
        for (const int axis : {1, 0, 2}) {
            if (box.overlaps(walker) && box.high[axis] - walker.low[axis] < slack)
                box.high[axis] = walker.low[axis];
            if (box.overlaps(walker) && walker.high[axis] - box.low[axis] < slack)
                box.low[axis] = walker.high[axis];
        }
        near.entities.push_back(all.entities[index]);
        near.boxes.push_back(box);
    }
    return near;
}

/// Those that an awake walker could meet.
SolidBodies solidBodiesOf(const World& world, std::span<const Entity> walkers)
{
    SolidBodies solids;
    if (world.entities.countOf<Body>() == 0)
        return solids;
    const Vec3 centre = world.entities.get<Transform>(world.player).position;
    double farthest = 0;
    for (const Entity walker : walkers)
        farthest = std::max(farthest, glm::distance(centre, world.entities.get<Transform>(walker).position));
    // More than the largest body, the largest walker and its longest stride span together.
    constexpr double margin = 2.0 * sectionSize;
    IndexSet near;
    world.cache<PlaceIndex>()
        .update(world.entities)
        .collectNear(centre, std::min(farthest + margin, (simulatedDistance + 1.0) * sectionSize), near);
    world.entities.forEach<Body>(near, [&](Entity entity, const Body& body) {
        if (!body.solid || world.entities.find<Walker>(entity))
            return;
        const Box box = body.boundsAt(world.entities.get<Transform>(entity));
        solids.entities.push_back(entity);
        solids.boxes.push_back({snapToGrid(box.low), snapToGrid(box.high)});
    });
    return solids;
}

class Stride {
public:
    Stride(World& world, Entity entity, const SolidBodies& props)
        : m_world(world), m_entity(entity),
          m_controls(isDead(world, entity) ? Controls() : world.entities.get<Controls>(entity)),
          m_walker(world.entities.edit<Walker>(entity)), m_transform(world.entities.edit<Transform>(entity)),
          m_props(bodiesNear(props, body())),
          m_collider(world.terrain.columns(), world.blocks(), m_props.boxes)
    {
    }

    void take()
    {
        choosePosture();
        accelerateAcross();
        accelerateUp();
        move();
        land();
    }

private:
    [[nodiscard]] Box body() const { return m_walker.boxAt(m_transform.position); }

    void choosePosture()
    {
        const bool swam =
            std::exchange(m_walker.swimming,
                          !m_walker.flying && m_collider.isInLiquid(m_transform.position + Vec3(0, 0.5, 0)));
        // No splash for a swimmer who bobs at the surface, and so enters slowly.
        if (m_walker.swimming && !swam && m_walker.velocity.y < -2 * swimRise)
            m_world.raise(events::splash, m_entity, {{"entity", m_entity}});
        const double toStand = m_walker.height - m_walker.currentHeight();
        const bool cannotStand = m_collider.sweep(body(), 1, toStand) < toStand;
        m_walker.crouching =
            cannotStand || (m_controls.crouch.held && !m_walker.flying && !m_walker.swimming);
        m_walker.sprinting = m_controls.sprint.held && m_controls.forward > 0 && !m_walker.crouching;
        if (m_walker.sprinting && !m_walker.flying)
            addExhaustion(m_world, m_entity, effortOfSprintTick);
    }

    [[nodiscard]] double speed() const
    {
        if (m_walker.flying)
            return m_walker.flySpeed * (m_controls.sprint.held ? flySprintFactor : 1);
        return m_walker.walkSpeed * (m_walker.sprinting ? sprintFactor : 1) *
               (m_walker.crouching ? crouchFactor : 1) * (m_walker.swimming ? swimFactor : 1);
    }

    [[nodiscard]] double grip() const
    {
        if (m_walker.flying)
            return flightGrip;
        if (m_walker.swimming)
            return waterGrip;
        return m_walker.onGround ? groundGrip : airGrip;
    }

    void approach(int axis, double wanted)
    {
        double& velocity = m_walker.velocity[axis];
        velocity += (wanted - velocity) * grip();
        if (std::abs(wanted - velocity) < 0.01)
            velocity = wanted;
    }

    void accelerateAcross()
    {
        const auto [sine, cosine] = sineCosine(m_transform.yaw);
        const double right = m_controls.right;
        const double forward = m_controls.forward;
        const double scale = speed() / std::max(1.0, std::sqrt(right * right + forward * forward));
        approach(0, (right * cosine + forward * sine) * scale);
        approach(2, (right * sine - forward * cosine) * scale);
    }

    void accelerateUp()
    {
        const double lift = (m_controls.jump.isActive() ? 1 : 0) - (m_controls.crouch.held ? 1 : 0);
        if (m_walker.flying) {
            approach(1, lift * speed());
        } else if (m_walker.swimming) {
            approach(1, lift == 0 ? -swimSink : lift * swimRise);
        } else if (m_walker.onGround && m_controls.jump.isActive()) {
            m_walker.velocity.y = m_walker.jumpSpeed;
            addExhaustion(m_world, m_entity, effortOfJump);
        } else {
            m_walker.velocity.y = std::max(m_walker.velocity.y - gravity * secondsPerTick, -fastestFall);
        }
    }

    /// A crouching walker does not step off a drop.
    [[nodiscard]] Vec3 keepToLedge(Vec3 motion) const
    {
        Vec3 kept{};
        for (const int axis : {0, 2}) {
            kept[axis] = motion[axis];
            if (m_collider.sweep(body().moved(kept), 1, -stepHeight) == -stepHeight)
                kept[axis] = motion[axis] = 0;
        }
        return motion;
    }

    void move()
    {
        const Vec3 wanted = snapToGrid(m_walker.velocity * secondsPerTick);
        const bool standing = m_walker.onGround && !m_walker.flying && wanted.y <= 0;
        const Vec3 moved = m_collider.walk(
            body(), standing && m_walker.crouching ? keepToLedge(wanted) : wanted, standing ? stepHeight : 0);
        constexpr double limit = coordinateLimit;
        m_transform.position =
            glm::clamp(m_transform.position + moved, {-limit, 0, -limit}, {limit, flightCeiling, limit});

        m_walker.onGround = wanted.y < 0 && moved.y > wanted.y;
        shove(wanted, moved);
        countSteps(moved);
        for (const int axis : {0, 1, 2}) {
            if (moved[axis] != wanted[axis])
                m_walker.velocity[axis] = 0;
        }
        // A swimmer at the surface who pushes against a bank vaults onto it.
        const bool againstBank = moved.x != wanted.x || moved.z != wanted.z;
        if (m_walker.swimming && againstBank && m_controls.jump.held &&
            !m_collider.isInLiquid(m_transform.position + Vec3(0, 1, 0)))
            m_walker.velocity.y = m_walker.jumpSpeed;
    }

    /// Pushes the bodies that blocked its move.
    void shove(const Vec3& wanted, const Vec3& moved)
    {
        for (std::size_t index = 0; index < m_props.boxes.size(); ++index) {
            for (const int axis : {0, 2}) {
                Vec3 way{};
                way[axis] = wanted[axis] > 0 ? 1 : -1;
                if (moved[axis] == wanted[axis] || !body().moved(way * 0.01).overlaps(m_props.boxes[index]))
                    continue;
                auto& prop = m_world.entities.edit<Body>(m_props.entities[index]);
                const double speed = std::min(fastestPush, pushStrength / prop.mass);
                prop.velocity[axis] = way[axis] * std::max(speed, way[axis] * prop.velocity[axis]);
                prop.wake();
            }
        }
    }

    void countSteps(const Vec3& moved)
    {
        if (!m_walker.onGround || m_walker.crouching || m_walker.swimming)
            return;
        m_walker.stride += glm::length(Vec3(moved.x, 0, moved.z));
        if (m_walker.stride >= strideLength) {
            m_walker.stride = 0;
            announceGround(events::step, {});
        }
    }

    void land()
    {
        const Vec3& position = m_transform.position;
        const bool cushioned = m_walker.flying || m_collider.isInLiquid(position);
        const double fall = m_walker.fallFrom - position.y;
        if (m_walker.onGround && !m_stood)
            announceGround(events::land, {{"fall", std::max(0.0, fall)}});
        if (m_walker.onGround && !cushioned)
            hurt(m_world, m_entity, floorToInt(fall - m_walker.safeFall + 0.5), DamageCause::Fall);
        m_walker.fallFrom =
            m_walker.onGround || cushioned ? position.y : std::max(m_walker.fallFrom, position.y);
    }

    void announceGround(EventKind kind, Value::Record fields)
    {
        if (!m_world.isHeard(kind, m_entity))
            return;
        // It may stand on an edge, with nothing under its middle.
        const Vec3 sole = m_transform.position - Vec3(0, 0.01, 0);
        const double reach = m_walker.halfWidth - 0.001;
        BlockPos under = blockAt(sole);
        for (int corner = 0; corner < 4 && !m_world.blocks()[m_world.terrain.block(under)].solid; ++corner)
            under = blockAt(sole + Vec3(corner % 2 == 0 ? -reach : reach, 0, corner < 2 ? -reach : reach));
        const BlockState ground = m_world.terrain.block(under);
        fields.insert(fields.end(), {{"entity", m_entity},
                                     {"block", m_world.blocks().type(ground).name},
                                     {"material", m_world.game->traitsOf(ground).material},
                                     {"position", toValue(under, *m_world.game)}});
        m_world.raise(kind, m_entity, std::move(fields));
    }

    World& m_world;
    Entity m_entity;
    Controls m_controls;
    Walker& m_walker;
    Transform& m_transform;
    SolidBodies m_props;
    VoxelCollider m_collider;
    bool m_stood = m_walker.onGround;
};

} // namespace

void moveWalkers(World& world)
{
    // Who is awake is decided first, since the player's own step may move the area.
    const std::vector walkers = world.awake<Walker, Controls>();

    const SolidBodies props = solidBodiesOf(world, walkers);
    for (const Entity entity : walkers)
        Stride(world, entity, props).take();
}

void push(World& world, Entity entity, const Vec3& velocity)
{
    constexpr double lightMass = 50;
    const auto add = [&](Vec3& to, double share) {
        to = glm::clamp(to + velocity * share, -RigidWorld::fastest, RigidWorld::fastest);
    };
    if (world.entities.find<Walker>(entity)) {
        auto& walker = world.entities.edit<Walker>(entity);
        add(walker.velocity, 1);
        walker.onGround = walker.onGround && velocity.y <= 0;
    } else if (world.entities.find<Swarm>(entity)) {
        auto& swarm = world.entities.edit<Swarm>(entity);
        add(swarm.velocity, 1 / swarm.weight);
    } else if (world.entities.find<Body>(entity)) {
        auto& body = world.entities.edit<Body>(entity);
        add(body.velocity, std::min(1.0, lightMass / body.mass));
        body.wake();
    }
}

} // namespace lapidary
