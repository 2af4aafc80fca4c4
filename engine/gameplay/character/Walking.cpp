#include "content/Reflect.h"
#include "gameplay/bodies/Body.h"
#include "gameplay/bullets/Components.h"
#include "gameplay/character/Character.h"
#include "gameplay/character/Contact.h"
#include "gameplay/character/Controls.h"
#include "gameplay/character/Glider.h"
#include "gameplay/character/Jumping.h"
#include "gameplay/character/Solids.h"
#include "gameplay/character/Stepping.h"
#include "gameplay/character/Walker.h"
#include "gameplay/combat/Combat.h"
#include "gameplay/survival/Survival.h"
#include "physics/RigidWorld.h"
#include "sim/ColumnSource.h"
#include "tiles/MapPlaces.h"

#include "gameplay/bodies/Attached.h"
#include "gameplay/bodies/StandingOn.h"
#include <glm/common.hpp>
#include <glm/geometric.hpp>

namespace lapidary {
namespace {

/// So long that it is through a slope's staircase, and so short that it lands on a platform a block below.
constexpr int dropTicks = 12;
/// The share of a current's speed at which it carries a walker.
constexpr double currentShare = 0.6;

/// One tick of one walker.
class Stride {
public:
    Stride(World& world, Entity entity, const Solids& solids, bool isSideView, double gravityScale)
        : m_world(world), m_entity(entity),
          m_controls(isDead(world, entity) ? Controls() : world.entities.get<Controls>(entity)),
          m_walker(world.entities.edit<Walker>(entity)), m_transform(world.entities.edit<Transform>(entity)),
          m_solids(solids), m_collider(solids.collider(world)), m_isSideView(isSideView),
          m_gravityScale(gravityScale)
    {
    }

    void take()
    {
        chooseLadder();
        choosePosture();
        accelerateAcross();
        accelerateUp();
        move();
        land();
        noteFloor(m_world, m_entity, m_floor);
    }

private:
    [[nodiscard]] Box body() const { return m_walker.boxAt(m_transform.position); }

    [[nodiscard]] Surface ground() const
    {
        Surface surface =
            m_walker.onGround && m_world.blocks().hasSurfaces() ? m_collider.surfaceUnder(body()) : Surface();
        surface.merge(m_walker.onGround ? m_solids.surfaceUnder(body()) : Surface());
        return surface;
    }

    /// Where its controls lead on the ground. It is longer than 1 on a diagonal.
    [[nodiscard]] Vec3 heading() const
    {
        const auto [sine, cosine] = sineCosine(m_transform.yaw);
        return {m_controls.right * cosine + m_controls.forward * sine, 0,
                m_controls.right * sine - m_controls.forward * cosine};
    }

    /// Where there is no stick for it, it climbs by jumping or by pushing against the wall, and comes down by
    /// crouching.
    [[nodiscard]] double climbInput() const
    {
        if (m_isSideView || m_controls.up != 0)
            return m_controls.up;
        const Vec3 push = snapToGrid(heading() / 32.0);
        return m_controls.crouch.held                                           ? -1
               : m_controls.jump.held || m_collider.slide(body(), push) != push ? 1
                                                                                : 0;
    }

    /// Whether it could go down through what it stands on.
    [[nodiscard]] bool canDrop() const
    {
        VoxelCollider through = m_collider;
        through.dropThrough();
        return through.sweep(body(), 1, -0.25) == -0.25 &&
               !(m_isSideView && through.slopeNear(body(), 0.01, 0.01));
    }

    void chooseLadder()
    {
        m_walker.dropLeft = std::max(0, m_walker.dropLeft - 1);
        const bool climbed = std::exchange(m_walker.climbing, false);
        if (!m_world.blocks().hasSurfaces() || m_walker.flying || m_walker.climbSpeed == 0)
            return;
        constexpr double reach = 0.01;
        const Box hands =
            boxOn(m_transform.position, Vec3(2 * (m_walker.halfWidth + reach), m_walker.currentHeight() / 2,
                                             2 * (m_walker.halfWidth + reach)));
        if (!m_collider.isOnLadder(hands.around(hands.moved({0, -reach, 0}))))
            return;
        m_climb = climbInput();
        // A stick that is pushed sideways is seldom quite level.
        const bool goesUp = m_climb > 0.5 && m_walker.velocity.y <= m_walker.climbSpeed;
        const bool goesDown = m_climb < -0.5 && (!m_walker.onGround || canDrop());
        const bool hangs = !m_walker.onGround && (climbed || (!m_isSideView && m_walker.velocity.y < 0));
        m_walker.climbing = goesDown || ((goesUp || hangs) && m_collider.isOnLadder(hands));
    }

    void choosePosture()
    {
        const bool swam =
            std::exchange(m_walker.swimming,
                          !m_walker.flying && m_collider.isInLiquid(m_transform.position + Vec3(0, 0.5, 0)));
        // No splash for a swimmer who bobs at the surface, and so enters slowly.
        if (m_walker.swimming && !swam && m_walker.velocity.y < -2 * m_walker.swimRise)
            m_world.raise(events::splash, m_entity, {{"entity", m_entity}});
        const double toStand = m_walker.height - m_walker.currentHeight();
        const bool cannotStand = m_collider.sweep(body(), 1, toStand) < toStand;
        m_walker.crouching = cannotStand || (m_controls.crouch.held && !m_walker.flying &&
                                             !m_walker.swimming && !m_walker.climbing);
        m_walker.sprinting = m_controls.sprint.held && m_controls.forward > 0 && !m_walker.crouching;
        if (m_walker.sprinting && !m_walker.flying)
            addExhaustion(m_world, m_entity, m_walker.sprintEffort);
    }

    [[nodiscard]] double speed() const
    {
        if (m_walker.flying)
            return m_walker.flySpeed * (m_controls.sprint.held ? m_walker.flySprintFactor : 1);
        if (m_walker.climbing)
            return std::min(m_walker.walkSpeed, m_walker.climbSpeed);
        return m_walker.walkSpeed * (m_walker.sprinting ? m_walker.sprintFactor : 1) *
               (m_walker.crouching ? m_walker.crouchFactor : 1) *
               (m_walker.swimming ? m_walker.swimFactor : 1);
    }

    /// The share of the gap to the wanted speed that this tick closes.
    [[nodiscard]] double grip() const
    {
        if (m_walker.flying)
            return m_walker.flyControl;
        if (m_walker.swimming)
            return m_walker.swimControl;
        return m_walker.onGround || m_walker.climbing ? m_walker.acceleration * (1 - ground().slippery)
                                                      : m_walker.airControl;
    }

    void approach(int axis, double wanted, double grip)
    {
        double& velocity = m_walker.velocity[axis];
        wanted = std::clamp(wanted, -RigidWorld::fastest, RigidWorld::fastest);
        velocity += (wanted - velocity) * grip;
        if (std::abs(wanted - velocity) < 0.01)
            velocity = wanted;
    }

    [[nodiscard]] double toLadderMiddle() const
    {
        const double x = m_transform.position.x;
        const double own = std::floor(x) + 0.5;
        const bool isOnOwn = m_collider.isOnLadder(
            boxOn({own, m_transform.position.y - 0.01, sideMapDepth}, {0.5, m_walker.height / 2, 0.5}));
        return (isOnOwn ? own : own + (x < own ? -1 : 1)) - x;
    }

    void accelerateAcross()
    {
        const double right = m_controls.right;
        const double forward = m_controls.forward;
        Vec3 wanted = heading() * (speed() / std::max(1.0, std::sqrt(right * right + forward * forward)));
        if (!m_walker.flying && !m_walker.climbing)
            wanted += m_collider.currentIn(blockAt(m_transform.position + Vec3(0, 0.01, 0))) * currentShare;
        // A climber who does not steer drifts to the middle of the ladder.
        if (m_isSideView && m_walker.climbing && wanted.x == 0)
            wanted.x = toLadderMiddle() * 10;
        const double share = grip();
        approach(0, wanted.x, share);
        approach(2, wanted.z, share);
        if (m_isSideView) {
            m_walker.velocity.z = 0;
            m_transform.position.z = sideMapDepth;
        }
    }

    void accelerateUp()
    {
        const double lift = std::clamp((m_controls.jump.isActive() ? 1 : 0) -
                                           (m_controls.crouch.held ? 1 : 0) + m_controls.up,
                                       -1.0, 1.0);
        const bool jumpsOff = m_walker.climbing && m_isSideView && m_controls.jump.pressed;
        if (m_walker.climbing && !jumpsOff)
            m_walker.velocity.y = m_climb * m_walker.climbSpeed;
        else if (m_walker.flying)
            approach(1, lift * speed(), grip());
        else if (m_walker.swimming)
            approach(1, lift == 0 ? -m_walker.swimSink : lift * m_walker.swimRise, grip());
        else
            return jumpOrDrop(std::exchange(m_walker.climbing, false) || m_walker.onGround);
        resetJumps(m_walker);
    }

    void jumpOrDrop(bool isHeld)
    {
        const bool drops = m_walker.onGround && m_controls.jump.pressed &&
                           (m_controls.crouch.held || m_controls.up < -0.5) && canDrop();
        if (drops) {
            m_walker.dropLeft = dropTicks;
            m_walker.onGround = false;
            resetJumps(m_walker);
        }
        if (!jumpOrFall(m_walker, drops ? Button() : m_controls.jump, isHeld && !drops, m_gravityScale))
            return;
        m_walker.dropLeft = 0;
        addExhaustion(m_world, m_entity, m_walker.jumpEffort);
        if (m_world.isHeard(events::jump, m_entity))
            m_world.raise(events::jump, m_entity, {{"entity", m_entity}});
    }

    void slidePastCorner(const Vec3& wanted)
    {
        // A climber is drawn into the hole that its ladder goes through.
        constexpr double ladderPull = 0.0625;
        const Vec3 shift = shiftPastCorner(m_collider, body(), wanted,
                                           m_walker.climbing ? 0.5 + m_walker.halfWidth
                                           : wanted.y > 0    ? m_walker.cornerSlide
                                                             : 0,
                                           m_isSideView);
        if (!m_walker.climbing)
            m_transform.position += shift;
        else if (shift != Vec3() && m_collider.isOnLadder(body().moved(shift).grown(0.01)))
            m_transform.position += glm::clamp(shift, -ladderPull, ladderPull);
    }

    void move()
    {
        const Vec3 wanted = snapToGrid(m_walker.velocity * secondsPerTick);
        if (m_walker.dropLeft > 0 || ((m_walker.climbing || m_walker.flying) && wanted.y < 0))
            m_collider.dropThrough();
        slidePastCorner(wanted);
        const bool standing = m_walker.onGround && !m_walker.flying && wanted.y <= 0;
        const Vec3 motion = standing && m_walker.crouching
                                ? keepToLedge(m_collider, body(), wanted, m_walker.stepHeight)
                                : wanted;
        Step step{};
        if (m_isSideView) {
            step = walkOverSlopes(m_collider, body(), motion, m_walker.stepHeight, standing);
        } else {
            step.moved = m_collider.walk(body(), motion, standing ? m_walker.stepHeight : 0);
            step.lands = wanted.y < 0 && step.moved.y > wanted.y;
        }
        const bool meetsTilted = !m_solids.tilted().isEmpty() && followTilted(step, motion, standing);
        const Vec3& moved = step.moved;
        constexpr double limit = coordinateLimit;
        m_transform.position =
            glm::clamp(m_transform.position + moved, {-limit, 0, -limit}, {limit, flightCeiling, limit});
        m_walker.onGround = step.lands;
        m_floor = step.lands ? m_solids.bodyUnder(body()) : Entity{};
        shove(wanted, moved);
        countSteps(moved);

        for (const int axis : {0, 2})
            m_walker.velocity[axis] =
                moved[axis] == wanted[axis] || meetsTilted ? m_walker.velocity[axis] : 0;
        // A slope that lifts it on its way up does not end its jump.
        if (step.lands || moved.y < wanted.y)
            m_walker.velocity.y = 0;

        // A swimmer at the surface who pushes against a bank vaults onto it.
        const bool againstBank = moved.x != wanted.x || moved.z != wanted.z;
        if (m_walker.swimming && againstBank && m_controls.jump.held &&
            !m_collider.isInLiquid(m_transform.position + Vec3(0, 1, 0)))
            m_walker.velocity.y = m_walker.jumpSpeed;
        if (const double abyss = m_world.terrain.source()->abyss();
            m_transform.position.y <= abyss && m_transform.position.y - moved.y > abyss)
            m_world.raise(events::fellOut, m_entity, {{"entity", m_entity}});
    }

    /// Pushes the bodies that blocked its move, other than the one that it stands on.
    void shove(const Vec3& wanted, const Vec3& moved)
    {
        const auto pushAlong = [this](Entity entity, const Vec3& way) {
            if (entity == m_floor || m_world.entities.get<Body>(entity).kinematic ||
                m_world.entities.find<Attached>(entity))
                return;
            auto& prop = m_world.entities.edit<Body>(entity);
            const double speed = std::min(m_walker.pushSpeed, m_walker.pushStrength / prop.mass);
            prop.velocity =
                glm::clamp(prop.velocity + way * std::max(0.0, speed - glm::dot(way, prop.velocity)),
                           -RigidWorld::fastest, RigidWorld::fastest) +
                0.0;
            prop.wake();
        };
        for (const auto& [entity, box] : m_solids.bodies()) {
            for (const int axis : {0, 2}) {
                Vec3 way{};
                way[axis] = wanted[axis] > 0 ? 1 : -1;
                if (moved[axis] != wanted[axis] && body().moved(way * 0.01).overlaps(box))
                    pushAlong(entity, way);
            }
        }
        for (const auto& [entity, normal] : m_solids.tilted().touching(body())) {
            if (const Vec3 way = directionOf(normal * Vec3(-1, 0, -1));
                std::abs(normal.y) < TiltedSolids::leastRise && glm::dot(way, wanted) > 0.001)
                pushAlong(entity, way);
        }
    }

    /// Keeps a step on a tilted body's slope, lets it slip off a steep one, and turns it along a slanting
    /// side. Returns whether such a side has stopped it.
    bool followTilted(Step& step, const Vec3& motion, bool standing)
    {
        constexpr double slipSpeed = 0.08;
        constexpr double longestDrop = 0.25;
        const TiltedSolids& tilted = m_solids.tilted();
        const auto advance = [&](const Vec3& by) {
            step.moved +=
                m_collider.slide(body().moved(step.moved), snapToGrid(by * Vec3(1, 1, m_isSideView ? 0 : 1)));
        };
        if (const double drop = m_collider.sweep(body().moved(step.moved), 1, -longestDrop);
            standing && !step.lands && drop > -longestDrop) {
            step.moved.y += drop;
            step.lands = true;
        }
        const std::vector touches = tilted.touching(body().moved(step.moved));
        const auto side = std::ranges::find_if(touches, [](const TiltedSolids::Touch& touch) {
            return std::abs(touch.normal.y) < TiltedSolids::leastRise;
        });
        if (side == touches.end())
            return false;
        const Vec3 out = directionOf(side->normal * Vec3(1, 0, 1));
        if (step.lands && tilted.isOnSteepSlope(body().moved(step.moved)) &&
            m_collider.sweep(body().moved(step.moved + snapToGrid(out * slipSpeed)), 1, -0.01) == -0.01) {
            advance(out * slipSpeed);
            advance({0, -2 * slipSpeed, 0});
            step.lands = false;
        }
        const Vec3 left = (motion - step.moved) * Vec3(1, 0, 1);
        const Vec3 along = left - out * glm::dot(left, out);
        if (glm::dot(left, out) >= 0 || m_isSideView)
            return false;
        // It moves one axis at a time, so it steps back to get past.
        advance(out * glm::length(along));
        advance(along);
        advance(-out * glm::length(along));
        return true;
    }

    void countSteps(const Vec3& moved)
    {
        if (!m_walker.onGround || m_walker.crouching || m_walker.swimming)
            return;
        m_walker.stride += glm::length(Vec3(moved.x, 0, moved.z));
        if (m_walker.stride >= m_walker.strideLength) {
            m_walker.stride = 0;
            announceGround(events::step, {});
        }
    }

    void land()
    {
        const Vec3& position = m_transform.position;
        const double bounce = m_walker.flying ? 0 : ground().bouncy;
        if (bounce > 0) {
            m_walker.onGround = false;
            m_walker.velocity.y = bounce;
            resetJumps(m_walker);
            announceGround(events::bounce, {});
        }
        const bool cushioned =
            m_walker.flying || m_walker.climbing || bounce > 0 || m_collider.isInLiquid(position);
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
        const auto bears = [&](BlockPos pos) {
            const StateInfo& info = m_world.blocks()[m_world.terrain.block(pos)];
            return info.solid || info.climbable;
        };
        for (int corner = 0; corner < 4 && !bears(under); ++corner)
            under = blockAt(sole + Vec3(corner % 2 == 0 ? -reach : reach, 0, corner < 2 ? -reach : reach));
        const BlockState ground = m_world.terrain.block(under);
        fields.insert(fields.end(), {{"entity", m_entity},
                                     {"block", m_world.terrain.source()->nameOfBlock(ground, under)},
                                     {"material", m_world.game->traitsOf(ground).material},
                                     {"position", toValue(under, *m_world.game)}});
        m_world.raise(kind, m_entity, std::move(fields));
    }

    World& m_world;
    Entity m_entity;
    Controls m_controls;
    Walker& m_walker;
    Transform& m_transform;
    const Solids& m_solids;
    VoxelCollider m_collider;
    bool m_isSideView;
    double m_gravityScale;
    /// How it wants to climb, if it is at a ladder.
    double m_climb = 0;
    bool m_stood = m_walker.onGround;
    /// The body that it has landed on.
    Entity m_floor;
};

} // namespace

void moveWalkers(World& world)
{
    const bool hasSolids = Solids::areAny(world);
    const bool isSideView = world.isSideView();
    const double gravityScale = world.gravityScale();
    for (const Entity entity : world.awake<Walker, Controls>()) {
        if (const auto* attached = world.entities.find<Attached>(entity); attached && attached->to.isSet())
            continue;
        const Solids solids =
            hasSolids
                ? Solids(world, entity, world.entities.get<Walker>(entity).boxAt(world.positionOf(entity)))
                : Solids();
        Stride(world, entity, solids, isSideView, gravityScale).take();
    }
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
        walker.climbing = false;
    } else if (world.entities.find<Glider>(entity)) {
        add(world.entities.edit<Glider>(entity).velocity, 1);
    } else if (world.entities.find<Swarm>(entity)) {
        auto& swarm = world.entities.edit<Swarm>(entity);
        add(swarm.velocity, 1 / swarm.weight);
    } else if (const auto* prop = world.entities.find<Body>(entity); prop && !prop->kinematic) {
        auto& body = world.entities.edit<Body>(entity);
        add(body.velocity, std::min(1.0, lightMass / body.mass));
        body.wake();
    }
}

} // namespace lapidary
