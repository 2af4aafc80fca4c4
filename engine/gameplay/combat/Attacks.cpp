#include "content/Reflect.h"
#include "gameplay/bodies/Body.h"
#include "gameplay/character/Character.h"
#include "gameplay/character/Model.h"
#include "gameplay/character/Walker.h"
#include "gameplay/combat/Behaviours.h"
#include "gameplay/combat/Combat.h"
#include "gameplay/combat/Explosion.h"
#include "gameplay/survival/Drops.h"
#include "physics/Raycast.h"
#include "physics/RigidWorld.h"

#include <glm/geometric.hpp>

namespace lapidary {

namespace {

constexpr int attackTicks = 30;

/// Runs the attacks of one chaser.
class Attacker {
public:
    Attacker(World& world, Entity entity)
        : m_world(world), m_entities(world.entities), m_entity(entity),
          m_target(m_entities.get<Chase>(entity).target), m_middle(bodyOf(m_entities, entity).middle())
    {
        if (m_entities.find<Transform>(m_target) && world.isAwake(m_target) &&
            m_entities.get<Chase>(entity).unseen == 0)
            m_distance = glm::distance(bodyOf(m_entities, m_target).nearestTo(m_middle), m_middle);
    }

    void act()
    {
        if (m_entities.find<Melee>(m_entity))
            strike(m_entities.edit<Melee>(m_entity));
        if (m_entities.find<Ranged>(m_entity))
            shoot(m_entities.edit<Ranged>(m_entity));
        if (m_entities.find<Ambush>(m_entity) && m_entities.find<Explosive>(m_entity))
            lurk(m_entities.get<Ambush>(m_entity), m_entities.edit<Explosive>(m_entity));
    }

private:
    void show(int ticks)
    {
        if (m_entities.find<Gait>(m_entity))
            m_entities.edit<Gait>(m_entity).attacking = ticks;
        if (ticks > 0)
            m_world.raise(events::attack, m_entity, {{"entity", m_entity}, {"target", m_target}});
    }

    /// Returns whether it lands in this tick, which is some time after it began, so that it can be dodged.
    template <typename Weapon>
    bool windUp(Weapon& weapon, bool inRange)
    {
        if (weapon.wait > 0)
            return weapon.every - --weapon.wait == std::min(weapon.windup, weapon.every) && inRange;
        if (inRange) {
            weapon.wait = weapon.every;
            show(attackTicks);
        }
        return false;
    }

    void strike(Melee& melee)
    {
        if (!windUp(melee, m_distance <= melee.reach))
            return;
        hurt(m_world, m_target, melee.damage, DamageCause::Blow, m_entity);
        knockBack(m_world, m_target, bodyOf(m_entities, m_target).middle() - m_middle, melee.knockback);
    }

    void shoot(Ranged& ranged)
    {
        if (!windUp(ranged, m_distance <= ranged.range))
            return;
        Random random(m_world.draw());
        const Vec3 from = eyeOf(m_entities, m_entity);
        const Vec3 way =
            bodyOf(m_entities, m_target).middle() - from + jitter(random, ranged.spread * m_distance);
        const double seconds = std::max(glm::length(way) / ranged.speed, secondsPerTick);
        throwPrefab(m_world, ranged.prefab, m_entity, from,
                    way / seconds + Vec3(0, RigidWorld::gravity * seconds / 2, 0));
    }

    void lurk(const Ambush& ambush, Explosive& explosive)
    {
        if (!explosive.lit && m_distance <= ambush.near) {
            explosive.lit = true;
            show(explosive.fuse);
        } else if (explosive.lit && m_distance > ambush.far) {
            explosive.lit = false;
            explosive.burnt = 0;
            show(0);
        }
    }

    World& m_world;
    Entities& m_entities;
    Entity m_entity;
    Entity m_target;
    Vec3 m_middle;
    /// Infinite while it does not see its target.
    double m_distance = std::numeric_limits<double>::infinity();
};

/// What a body will meet first in this tick, unless a block comes before it.
Entity victimAhead(const World& world, Entity entity)
{
    const Entities& entities = world.entities;
    const auto& body = entities.get<Body>(entity);
    const Vec3 from = body.centreAt(entities.get<Transform>(entity).position);
    const Vec3 direction = directionOf(body.velocity);
    double nearest = glm::length(body.velocity) * secondsPerTick;
    Entity victim;
    for (const Entity other : targetsIn(world, Box{from, from}.grown(nearest + body.size.x))) {
        if (other == entity || other == entities.get<Projectile>(entity).source || isDead(world, other))
            continue;
        const Box box = bodyOf(entities, other).grown(body.size.x / 2 + 0.05);
        // The bounds of a body of many parts hold much empty room.
        const auto* large = entities.find<Body>(other);
        const double distance =
            large && large->geometry
                ? distanceToEntity(entities, other, from, direction) - body.size.x / 2 - 0.05
            : box.nearestTo(from) == from ? 0
                                          : distanceToBox(box, from, direction);
        if (distance <= nearest &&
            isClearBetween(world.terrain.columns(), world.blocks(), from,
                           bodyOf(entities, other).nearestTo(from + direction * distance))) {
            nearest = distance;
            victim = other;
        }
    }
    return victim;
}

} // namespace

void knockBack(World& world, Entity entity, const Vec3& direction, double speed)
{
    push(world, entity, (directionOf(direction * Vec3(1, 0, 1)) + Vec3(0, 0.7, 0)) * speed);
}

void runAttackers(World& world)
{
    for (const Entity entity : world.awake<Chase, Walker>()) {
        if (!world.isPlayer(entity) && !isDead(world, entity))
            Attacker(world, entity).act();
    }
}

void flyProjectiles(World& world)
{
    Entities& entities = world.entities;
    for (const Entity entity : world.awake<Projectile, Body>()) {
        const auto& body = entities.get<Body>(entity);
        const Entity victim = body.touching ? Entity{} : victimAhead(world, entity);
        if (victim == Entity{} && !body.touching)
            continue;

        const Projectile projectile = entities.get<Projectile>(entity);
        const Vec3 centre = body.centreAt(entities.get<Transform>(entity).position);
        world.raise(events::impact, entity,
                    {{"entity", entity}, {"other", victim}, {"position", toValue(centre, *world.game)}});
        hurt(world, victim, projectile.damage, DamageCause::Projectile, projectile.source);
        knockBack(world, victim, body.velocity, projectile.knockback);
        if (victim != Entity{})
            entities.edit<Body>(entity).velocity *= 0.1;
        if (projectile.breaks && !world.isPlayer(entity))
            world.removed.insert(entity);
        else
            entities.remove<Projectile>(entity);
    }
}

void burnFuses(World& world)
{
    Entities& entities = world.entities;
    for (const Entity entity : world.awake<Explosive>()) {
        // The death of an ambusher puts its fuse out.
        const bool quenched = entities.find<Ambush>(entity) && isDead(world, entity);
        if (!entities.get<Explosive>(entity).lit || quenched || world.removed.contains(entity))
            continue;
        auto& explosive = entities.edit<Explosive>(entity);
        if (explosive.burnt < explosive.fuse) {
            ++explosive.burnt;
            continue;
        }
        explosive.lit = false;
        if (!world.isPlayer(entity))
            world.removed.insert(entity);
        explode(world, {bodyOf(entities, entity).middle(), explosive.radius, explosive.damage,
                        explosive.source == Entity{} ? entity : explosive.source});
    }
}

} // namespace lapidary
