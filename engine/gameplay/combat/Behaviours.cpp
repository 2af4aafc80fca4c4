#include "gameplay/combat/Behaviours.h"
#include "core/Bearings.h"
#include "gameplay/character/Character.h"
#include "gameplay/character/Contact.h"
#include "gameplay/character/Controls.h"
#include "gameplay/character/Walker.h"
#include "gameplay/combat/Combat.h"
#include "gameplay/combat/Health.h"
#include "physics/NavigationQuery.h"
#include "physics/Raycast.h"

#include <glm/geometric.hpp>
#include <glm/trigonometric.hpp>

namespace lapidary {

namespace {

constexpr double sharpestTurn = 12;
constexpr std::uint64_t ticksBetweenSearches = 30;
constexpr std::uint64_t ticksBetweenLooks = 10;
constexpr int searchesPerTick = 2;
constexpr int cellsPerSearch = 500;

double flatLength(const Vec3& way)
{
    return std::sqrt(way.x * way.x + way.z * way.z);
}

/// The cells that a walker may plan its way through.
CellRange rangeAround(const World& world, const Vec3& position)
{
    CellRange cells = world.awakeArea().cellsAround(position);
    if (world.isSideView())
        cells.low.z = cells.high.z = 0;
    return cells;
}

class Behaviour {
public:
    Behaviour(World& world, Entity entity, int& searches)
        : m_world(world), m_entities(world.entities), m_entity(entity), m_searches(searches),
          m_walker(m_entities.get<Walker>(entity)), m_transform(m_entities.edit<Transform>(entity)),
          m_controls(m_entities.edit<Controls>(entity)),
          m_navigation(world.terrain.columns(), world.blocks(), static_cast<int>(std::ceil(m_walker.height)),
                       rangeAround(world, m_transform.position))
    {
    }

    void think()
    {
        m_controls.forward = m_controls.right = m_controls.up = 0;
        m_controls.sprint.set(false);
        m_controls.jump.set(m_walker.swimming);
        if (!flee() && !chase())
            wander();
    }

private:
    /// On a slab it counts as standing on a whole block.
    [[nodiscard]] static BlockPos feetAt(const Vec3& position) { return blockAt(position + Vec3(0, 0.6, 0)); }

    void face(double yaw)
    {
        const double turn = wrapDegrees(yaw - m_transform.yaw + 180) - 180;
        m_transform.yaw = wrapDegrees(m_transform.yaw + std::clamp(turn, -sharpestTurn, sharpestTurn));
    }

    /// Moves along a yaw at once, and turns to face it gradually.
    void head(double yaw, double pace, bool climbs)
    {
        face(yaw);
        const auto [sine, cosine] = sineCosine(yaw - m_transform.yaw);
        m_controls.right = std::clamp(sine * pace, -1.0, 1.0);
        m_controls.forward = std::clamp(cosine * pace, -1.0, 1.0);
        m_controls.jump.set(m_walker.swimming || climbs);
    }

    /// Returns false if there is no safe step that way.
    bool tryHeading(double yaw, double pace)
    {
        if (m_world.isSideView())
            yaw = wrapDegrees(yaw) < 180 ? 90 : 270;
        const BlockPos feet = feetAt(m_transform.position);
        const BlockPos ahead =
            feetAt(m_transform.position + lookDirection(yaw, 0) * std::min(m_walker.halfWidth + 0.4, 0.99));
        const auto next = ahead == feet ? feet : m_navigation.step(feet, ahead.x - feet.x, ahead.z - feet.z);
        if (m_walker.onGround && (!next || m_navigation.isWet(*next) > m_navigation.isWet(feet)))
            return false;
        head(yaw, pace, next && next->y > feet.y);
        return true;
    }

    bool flee()
    {
        const auto* settings = m_entities.find<Flee>(m_entity);
        if (!settings)
            return false;
        const Vec3& player = m_world.positionOf(nearestPlayer(m_world, m_transform.position));
        if (glm::distance(player, m_transform.position) < settings->shyness)
            m_entities.edit<Flee>(m_entity) = {settings->ticks, settings->shyness,
                                               std::max(settings->left, settings->ticks / 4), player};
        if (settings->left == 0)
            return false;

        --m_entities.edit<Flee>(m_entity).left;
        m_controls.sprint.set(true);
        const double away = yawAlong(m_transform.position - settings->from);
        for (const double aside : {0, 45, -45, 90, -90}) {
            if (tryHeading(away + aside, 1))
                break;
        }
        return true;
    }

    /// Returns whether it sees its target.
    bool trackTarget(Chase& settings)
    {
        if (settings.target == Entity{} && (m_world.played + m_entity.index) % ticksBetweenLooks != 0)
            return false;
        const Entity nearestFoe =
            settings.target == Entity{} ? nearestPlayer(m_world, m_transform.position) : settings.target;
        const auto* place = m_entities.find<Transform>(nearestFoe);
        const bool there = place && !isDead(m_world, nearestFoe) && m_world.isAwake(nearestFoe);
        const bool seen = there && glm::distance(place->position, m_transform.position) <= settings.sight &&
                          canSee(m_world, m_entity, nearestFoe);
        settings.unseen = seen || settings.target == Entity{} ? 0 : settings.unseen + 1;
        if (seen)
            settings.target = nearestFoe;
        else if (!there || settings.unseen > settings.patience)
            settings.target = {};
        return seen;
    }

    /// Whether a cell of a path is reached by a ladder, or by dropping through a platform.
    [[nodiscard]] bool isClimbTo(BlockPos cell) const
    {
        const auto isPassage = [this](BlockPos pos) {
            const StateInfo& info = m_world.blocks()[m_world.terrain.columns().block(pos)];
            return info.climbable || info.oneWay;
        };
        return m_world.blocks().hasSurfaces() &&
               (cell.y > m_transform.position.y || m_transform.position.y - cell.y > 0.2) &&
               (isPassage(blockAt(m_transform.position)) ||
                (cell.y < m_transform.position.y &&
                 isPassage(blockAt(m_transform.position - Vec3(0, 0.1, 0)))));
    }

    [[nodiscard]] bool isAt(BlockPos cell) const
    {
        return flatLength(middleOf(cell) - m_transform.position) < 0.3 &&
               std::abs(cell.y - feetAt(m_transform.position).y) <= 1 && !isClimbTo(cell);
    }

    void climb(bool upwards)
    {
        m_controls.up = upwards ? 1 : -1;
        m_controls.jump.set(m_walker.onGround && !m_walker.climbing && m_world.played % 2 == 0);
    }

    void follow(const Vec3& goal)
    {
        const BlockPos feet = feetAt(m_transform.position);
        const auto* known = m_entities.find<ChasePath>(m_entity);
        const bool stale = !known || m_world.played >= known->foundAt + ticksBetweenSearches;
        if (stale && (m_walker.onGround || m_walker.swimming || m_walker.climbing) &&
            m_searches++ < searchesPerTick)
            m_entities.add(m_entity, ChasePath{m_navigation.findPath(feet, feetAt(goal), cellsPerSearch),
                                               m_world.played});
        if (!m_entities.find<ChasePath>(m_entity))
            return;

        std::vector<BlockPos>& steps = m_entities.edit<ChasePath>(m_entity).steps;
        const auto wayTo = [&](BlockPos cell) { return middleOf(cell) - m_transform.position; };
        if (!steps.empty() && isAt(steps.back()))
            steps.pop_back();
        if (!steps.empty() && isClimbTo(steps.back()) && flatLength(wayTo(steps.back())) < 0.3)
            climb(steps.back().y > m_transform.position.y);
        else if (!steps.empty())
            head(yawAlong(wayTo(steps.back())), 1,
                 steps.back().y > feet.y && flatLength(wayTo(steps.back())) < 1.25);
        else if (!tryHeading(yawAlong(goal - m_transform.position), 1))
            face(yawAlong(goal - m_transform.position));
    }

    bool chase()
    {
        if (!m_entities.find<Chase>(m_entity))
            return false;
        auto& settings = m_entities.edit<Chase>(m_entity);
        const bool seen = trackTarget(settings);
        if (settings.target == Entity{}) {
            m_entities.remove<ChasePath>(m_entity);
            return false;
        }
        const Vec3& goal = m_entities.get<Transform>(settings.target).position;
        const auto* explosive = m_entities.find<Explosive>(m_entity);
        const bool lurks = explosive && explosive->lit && m_entities.find<Ambush>(m_entity);
        if (lurks || (seen && glm::distance(goal, m_transform.position) <= settings.distance))
            face(yawAlong(goal - m_transform.position));
        else
            follow(goal);
        return true;
    }

    void wander()
    {
        if (!m_entities.find<Wander>(m_entity))
            return;
        auto& settings = m_entities.edit<Wander>(m_entity);
        if (settings.left == 0) {
            Random random(m_world.draw());
            settings.strolling = !settings.strolling;
            settings.left = settings.strolling ? random.between(ticksPerSecond, 4 * ticksPerSecond)
                                               : random.between(1, 2 * settings.rest);
            settings.heading = random.range(0, 360);
        }
        --settings.left;
        if (settings.strolling && !tryHeading(settings.heading, settings.pace))
            settings.left = 0;
    }

    World& m_world;
    Entities& m_entities;
    Entity m_entity;
    int& m_searches;
    const Walker& m_walker;
    Transform& m_transform;
    Controls& m_controls;
    NavigationQuery m_navigation;
};

/// Separation: walkers pass through each other, but those with behaviours steer apart.
void makeRoom(World& world, const std::vector<Entity>& thinkers)
{
    constexpr double shove = 0.4;
    const Entities& entities = world.entities;
    for (const Entity entity : world.awake<Touching, Walker>()) {
        for (const Entity other : entities.get<Touching>(entity).bodies) {
            if (!entities.find<Walker>(other) || isDead(world, other) || isDead(world, entity))
                continue;
            const Vec3 apart =
                (entities.get<Transform>(entity).position - entities.get<Transform>(other).position) *
                Vec3(1, 0, 1);
            const Vec3 away = (apart == Vec3() ? Vec3(1, 0, 0) : directionOf(apart)) * shove;
            if (std::ranges::binary_search(thinkers, entity))
                push(world, entity, away);
            if (std::ranges::binary_search(thinkers, other))
                push(world, other, -away);
        }
    }
}

} // namespace

bool canSee(const World& world, Entity walker, Entity other)
{
    const auto isClearTo = [&](const Vec3& point) {
        return isClearBetween(world.terrain.columns(), world.blocks(), eyeOf(world.entities, walker), point);
    };
    return isClearTo(eyeOf(world.entities, other)) || isClearTo(bodyOf(world.entities, other).middle());
}

void runBehaviours(World& world)
{
    const Entities& entities = world.entities;
    if (entities.countOf<Wander>() + entities.countOf<Chase>() + entities.countOf<Flee>() == 0)
        return;
    std::vector<Entity> thinkers = world.awake<Walker, Controls>();
    std::erase_if(thinkers, [&](Entity entity) {
        const bool hasMind =
            entities.find<Wander>(entity) || entities.find<Chase>(entity) || entities.find<Flee>(entity);
        return !hasMind || world.isPlayer(entity) || isDead(world, entity);
    });
    makeRoom(world, thinkers);

    // Rotate the order each tick, so that in a crowd all get their turn to search for a path.
    int searches = 0;
    for (std::size_t turn = 0; turn < thinkers.size(); ++turn)
        Behaviour(world, thinkers[(turn + world.played * searchesPerTick) % thinkers.size()], searches)
            .think();
}

void stopBehaviours(World& world)
{
    for (const Entity entity : world.entities.with<Controls>()) {
        if (!world.isPlayer(entity))
            world.entities.edit<Controls>(entity) = {};
    }
}

} // namespace lapidary
