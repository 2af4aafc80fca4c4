#include "content/Reflect.h"
#include "sim/systems/Systems.h"

#include <glm/common.hpp>

namespace lapidary {
namespace {

// Speeds are in blocks a second. A grip is the share of the way to the wanted speed that one tick makes.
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

class Stride {
public:
    Stride(World& world, Entity entity)
        : m_world(world), m_entity(entity), m_collider(world.terrain.columns(), world.blocks()),
          m_controls(world.entities.get<Controls>(entity)), m_walker(world.entities.edit<Walker>(entity)),
          m_transform(world.entities.edit<Transform>(entity))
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
        m_walker.swimming = !m_walker.flying && m_collider.isInLiquid(m_transform.position + Vec3(0, 0.5, 0));
        const double toStand = m_walker.height - m_walker.currentHeight();
        const bool cannotStand = m_collider.sweep(body(), 1, toStand) < toStand;
        m_walker.crouching =
            cannotStand || (m_controls.crouch.held && !m_walker.flying && !m_walker.swimming);
        m_walker.sprinting = m_controls.sprint.held && m_controls.forward > 0 && !m_walker.crouching;
        if (m_walker.sprinting && !m_walker.flying)
            tire(m_world, m_entity, effortOfSprintTick);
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
            tire(m_world, m_entity, effortOfJump);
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

    void land()
    {
        const Vec3& position = m_transform.position;
        const bool cushioned = m_walker.flying || m_collider.isInLiquid(position);
        const double fall = m_walker.fallFrom - position.y;
        if (m_walker.onGround && !m_stood)
            announceLanding(fall);
        if (m_walker.onGround && !cushioned)
            hurt(m_world, m_entity, floorToInt(fall - m_walker.safeFall + 0.5));
        m_walker.fallFrom =
            m_walker.onGround || cushioned ? position.y : std::max(m_walker.fallFrom, position.y);
    }

    void announceLanding(double fall)
    {
        // It may stand on an edge, with nothing under its middle.
        const Vec3 sole = m_transform.position - Vec3(0, 0.01, 0);
        const double reach = m_walker.halfWidth - 0.001;
        BlockPos under = blockAt(sole);
        for (int corner = 0; corner < 4 && !m_world.blocks()[m_world.terrain.block(under)].solid; ++corner)
            under = blockAt(sole + Vec3(corner % 2 == 0 ? -reach : reach, 0, corner < 2 ? -reach : reach));
        m_world.raise(EventKind::Land, m_entity,
                      {{"entity", m_entity},
                       {"block", m_world.blocks().type(m_world.terrain.block(under)).name},
                       {"position", toValue(under, *m_world.game)},
                       {"fall", std::max(0.0, fall)}});
    }

    World& m_world;
    Entity m_entity;
    VoxelCollider m_collider;
    const Controls& m_controls;
    Walker& m_walker;
    Transform& m_transform;
    bool m_stood = m_walker.onGround;
};

} // namespace

void moveWalkers(World& world)
{
    // Who is awake is decided first, since the player's own step may move the area.
    std::vector walkers = world.entities.with<Walker, Transform, Controls>();
    std::erase_if(walkers, [&](Entity entity) { return isDead(world, entity) || !world.isAwake(entity); });
    for (const Entity entity : walkers)
        Stride(world, entity).take();
}

} // namespace lapidary
