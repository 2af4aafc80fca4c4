#include "gameplay/bullets/BulletSimulation.h"

#include "core/Bearings.h"
#include "gameplay/bullets/BulletState.h"
#include "gameplay/bullets/Flight.h"
#include "gameplay/character/Character.h"
#include "gameplay/character/Model.h"
#include "gameplay/combat/Combat.h"
#include "gameplay/combat/Health.h"
#include "sim/System.h"

#include <glm/geometric.hpp>

namespace lapidary {

namespace {

constexpr double homingRange = 16;
constexpr int firingClipTicks = 20;
/// So short that a target under steady fire keeps its own colour between hits.
constexpr int flashTicks = 7;

/// Returns false if it passes through.
bool strike(World& world, Entity entity, int points, DamageCause cause, Entity source)
{
    Entities& entities = world.entities;
    const auto* target = entities.find<Target>(entity);
    if (!target || target->safe > 0 || isDead(world, entity))
        return false;
    if (points == 0)
        return true;
    const Vec3& position = entities.get<Transform>(entity).position;
    hurt(world, entity, points, cause, source);
    if (entities.find<Health>(entity))
        entities.edit<Health>(entity).pain = std::max(flashTicks, target->grace);
    if (target->grace > 0)
        entities.edit<Target>(entity).safe = target->grace;
    // Scatter the damage numbers, so that consecutive ones do not overlap.
    Random random(deriveSeed(world.played, entity.index));
    addFlash(world, {.sprite = target->digits,
                     .position = position +
                                 Vec3(random.range(-0.5F, 0.5F), target->height, random.range(-0.3F, 0.3F)),
                     .number = points});
    addSound(world, target->sound, position);
    return true;
}

/// The fraction of a path from `start` at which it comes within a distance of the origin; negative if it is
/// there already, and more than 1 if it never does.
double entryInto(double reach, const Vec2& start, const Vec2& way)
{
    constexpr double never = 2;
    const double outside = glm::dot(start, start) - reach * reach;
    if (outside <= 0)
        return -1;
    const double closing = -glm::dot(start, way);
    const double root = closing * closing - glm::dot(way, way) * outside;
    return closing > 0 && root >= 0 ? outside / (closing + std::sqrt(root)) : never;
}

void faceAlong(Transform& place, const Vec3& way)
{
    place.yaw = yawAlong(way);
    place.pitch = pitchAlong(way);
}

/// The direction in which an entity fires. Upright, its pitch counts too.
Vec2 muzzleOf(const Transform& place, const MotionPlane& plane)
{
    return plane.isUpright ? plane.flat(lookDirection(place.yaw <= 180 ? 90 : 270, place.pitch))
                           : aheadOf(place.yaw);
}

} // namespace

void BulletSimulation::gatherTargets(const World& world)
{
    const Entities& entities = world.entities;
    m_active = entities.countOf<Target>() + entities.countOf<Emitter>() + entities.countOf<Swarm>() +
                   entities.countOf<Collectible>() + bulletsOf(world).count() >
               0;
    if (m_active)
        m_targets.gather(world);
}

void BulletSimulation::prepare(const World& world)
{
    m_walls.follow(world);
    m_collides = isOn(world, collisionsSystem);
}

void BulletSimulation::glideSwarms(World& world)
{
    moveSwarms(world, m_walls, m_flow, m_targets);
    moveCollectibles(world, m_walls);
}

void BulletSimulation::trackTargets(World& world)
{
    m_targets.catchUp(world);
    static const Watcher watcher = Watcher::make();
    world.entities.collectChanges<Target>(watcher, m_written);
    world.entities.forEach<Target>(m_written, [&](Entity entity, const Target& target) {
        if (target.safe > 0)
            --world.entities.edit<Target>(entity).safe;
    });
    m_written.clear();
}

void BulletSimulation::flyBullets(World& world)
{
    for (std::size_t index = 0; index < bulletsOf(world).batches.size(); ++index)
        flyBatch(world, index);
    std::size_t room = maxBullets - bulletsOf(world).count();
    for (const Volley& volley : m_volleys)
        fire(world, m_targets, volley, room);
    m_volleys.clear();
}

void BulletSimulation::hurtByTouch(World& world)
{
    for (const Targets::Entry& one : m_targets.all()) {
        const auto* target = world.entities.find<Target>(one.entity);
        if (!target || target->touch == 0)
            continue;
        const Vec2 reach(one.radius, one.radius + one.halfLength);
        m_targets.forEachIn(
            one.to - reach, one.to + reach, Targets::foesOf(one.team), [&](const Targets::Entry& foe) {
                const Vec2 near = one.to + one.towards(foe.to);
                if (glm::distance(near, foe.to + foe.towards(near)) < one.radius + foe.radius &&
                    one.low < foe.high && foe.low < one.high)
                    strike(world, foe.entity, target->touch, DamageCause::Touch, one.entity);
                return true;
            });
    }
}

bool BulletSimulation::takeAim(Entities& entities, Entity entity, int team)
{
    const auto& emitter = entities.get<Emitter>(entity);
    if (emitter.range == 0 && !emitter.turns)
        return true;
    const Vec2 from =
        m_walls.plane().flat(entities.get<Transform>(entity).position + Vec3(0, emitter.height, 0));
    const Targets::Entry* foe =
        m_targets.nearestFoe(from, team, emitter.range > 0 ? emitter.range : homingRange);
    if (emitter.turns && foe)
        faceAlong(entities.edit<Transform>(entity), m_walls.plane().point(foe->to - from));
    return foe != nullptr || emitter.range == 0;
}

void BulletSimulation::runEmitters(World& world)
{
    Entities& entities = world.entities;
    std::size_t room = maxBullets - bulletsOf(world).count();
    entities.forEach<Emitter>(world.awakeEntities(), [&](Entity entity, const Emitter& seen) {
        if (!seen.pattern || seen.rate == 0 || (seen.wait == 0 && !seen.firing) || isDead(world, entity))
            return;
        auto& emitter = entities.edit<Emitter>(entity);
        // What is left of a tick counts towards the next wait, so that any rate is kept on average.
        const double overdue = emitter.wait > 0 ? emitter.rate - emitter.wait : 0;
        emitter.wait = std::max(0.0, -overdue);
        const auto* target = entities.find<Target>(entity);
        const int team = target ? target->team : 0;
        if (overdue < 0 || !emitter.firing || !takeAim(entities, entity, team))
            return;
        const auto& place = entities.get<Transform>(entity);
        fire(world, m_targets,
             {emitter.pattern,
              place.position + Vec3(0, emitter.height, 0),
              muzzleOf(place, m_walls.plane()),
              {entity, team, emitter.damage, emitter.pierce},
              emitter.volley,
              emitter.extra},
             room);
        const Pattern& pattern = world.game->patterns[emitter.pattern.index()];
        emitter.volley = (emitter.volley + 1) % Emitter::cycle;
        emitter.wait = std::max(
            0.0, pattern.every + (emitter.volley % pattern.volleys == 0 ? pattern.rest : 0) - overdue);
        if (!world.isPlayer(entity) && entities.find<Gait>(entity))
            entities.edit<Gait>(entity).attacking = firingClipTicks;
    });
}

void BulletSimulation::steerBatch(const Pattern& pattern, BulletBatch& batch) const
{
    const SineCosine right = sineCosine(pattern.homing * secondsPerTick);
    for (std::size_t bullet = 0; bullet < batch.size(); ++bullet) {
        const Vec2 at(batch.x[bullet], batch.z[bullet]);
        const Targets::Entry* foe = m_targets.nearestFoe(at, batch.payloads[bullet].team, homingRange);
        if (!foe || glm::length(foe->to - at) == 0)
            continue;
        const Vec2 wanted = glm::normalize(foe->to - at);
        Vec2 direction(batch.east[bullet], batch.south[bullet]);
        const bool liesRight = direction.x * wanted.y >= direction.y * wanted.x;
        direction = glm::dot(direction, wanted) >= right.cosine
                        ? wanted
                        : turned(direction, {liesRight ? right.sine : -right.sine, right.cosine});
        batch.east[bullet] = direction.x;
        batch.south[bullet] = direction.y;
    }
}

void BulletSimulation::findHits(const Vec2& from, const Vec2& to, double y, double radius,
                                BulletPayload& payload)
{
    m_hits.clear();
    // A bullet does not hit again a target that it is already inside, unless the target has come there some
    // other way: by falling, or by a rule.
    const bool wasClear = std::exchange(payload.met, 0) == 0;
    if (!m_collides)
        return;
    m_targets.forEachIn(glm::min(from, to) - radius, glm::max(from, to) + radius,
                        Targets::foesOf(payload.team), [&](const Targets::Entry& target) {
                            if (y < target.low || y > target.high)
                                return true;
                            // Sweep in the target's frame of reference, so that neither can tunnel through
                            // the other.
                            const double share =
                                entryInto(radius + target.radius, from - target.from - target.towards(to),
                                          to - from - (target.to - target.from));
                            payload.met += share <= 1 ? 1 : 0;
                            if (share <= 1 && (share >= 0 || wasClear))
                                m_hits.push_back({std::max(share, 0.0), &target});
                            return true;
                        });
    if (m_hits.size() > 1)
        std::ranges::sort(m_hits, {},
                          [](const Hit& hit) { return std::pair(hit.share, hit.target->entity); });
}

std::optional<double> BulletSimulation::sweep(World& world, const Pattern& pattern, BulletBatch& batch,
                                              std::size_t bullet)
{
    const Vec2 from(batch.x[bullet], batch.z[bullet]);
    const Vec2 to(m_toX[bullet], m_toZ[bullet]);
    const double y = batch.y[bullet];
    BulletPayload& payload = batch.payloads[bullet];
    const auto spark = [&](double share) {
        const Vec2 at = from + (to - from) * share;
        addFlash(world, {pattern.spark, m_walls.plane().point(at, y)});
    };
    const std::optional wall = m_walls.firstHit(from, to, y);
    findHits(from, to, y, pattern.radius, payload);
    for (const Hit& hit : m_hits) {
        if (hit.share > wall.value_or(1) ||
            !strike(world, hit.target->entity, payload.damage, DamageCause::Bullet, payload.source))
            continue;
        spark(hit.share);
        if (pattern.knockback > 0)
            push(world, hit.target->entity,
                 m_walls.plane().point({batch.east[bullet], batch.south[bullet]}) * pattern.knockback);
        if (payload.pierce == 0)
            return hit.share;
        --payload.pierce;
    }
    if (wall)
        spark(*wall);
    return wall;
}

inline bool BulletSimulation::passesNothing(const Pattern& pattern, BulletPayload& payload, const Vec2& from,
                                            const Vec2& to, double y)
{
    if (!m_walls.staysInOpenCell(from, to, y) ||
        m_targets.mayHaveAnyIn(glm::min(from, to) - pattern.radius, glm::max(from, to) + pattern.radius,
                               Targets::foesOf(payload.team)))
        return false;
    payload.met = 0;
    return true;
}

void BulletSimulation::flyBatch(World& world, std::size_t index)
{
    BulletBatch& batch = bulletsOf(world).batches[index];
    if (batch.size() == 0)
        return;
    const Pattern& pattern = world.game->patterns[index];
    const int trailEvery = pattern.trail ? world.game->patterns[pattern.trail.index()].every : 0;
    if (pattern.homing > 0)
        steerBatch(pattern, batch);
    m_toX.resize(std::max(m_toX.size(), batch.size()));
    m_toZ.resize(m_toX.size());
    planFlight(pattern, batch, m_toX, m_toZ);

    // Go backwards, so that a bullet which ends is replaced by one that has already moved.
    for (std::size_t bullet = batch.size(); bullet-- > 0;) {
        BulletPayload& payload = batch.payloads[bullet];
        const Vec2 from(batch.x[bullet], batch.z[bullet]);
        const Vec2 direction(batch.east[bullet], batch.south[bullet]);
        if (payload.age == 0) {
            // The spawn offset is swept like any other move, so that a bullet cannot start beyond a wall.
            m_toX[bullet] += direction.x * pattern.offset;
            m_toZ[bullet] += direction.y * pattern.offset;
        }
        const Vec2 to(m_toX[bullet], m_toZ[bullet]);
        const bool isClear = passesNothing(pattern, payload, from, to, batch.y[bullet]);
        const std::optional end = isClear ? std::nullopt : sweep(world, pattern, batch, bullet);
        batch.x[bullet] = to.x;
        batch.z[bullet] = to.y;
        ++payload.age;
        const auto spawn = [&](PatternRef child, const Vec2& at, int number) {
            if (child && m_volleys.size() < maxBullets)
                m_volleys.push_back({child,
                                     m_walls.plane().point(at, batch.y[bullet]),
                                     direction,
                                     {payload.source, payload.team},
                                     number});
        };
        constexpr double clearOfWall = 1.0 / 64;
        if (end || payload.age >= pattern.life)
            spawn(pattern.then, end ? from + (to - from) * *end - direction * clearOfWall : to, 0);
        else if (trailEvery > 0 && payload.age % trailEvery == 0)
            spawn(pattern.trail, to, payload.age / trailEvery - 1);
        if (end || payload.age >= pattern.life || !(isClear || m_walls.isSimulated(to, batch.y[bullet])))
            batch.remove(bullet);
    }
}

} // namespace lapidary
