#include "gameplay/survival/Needs.h"

#include "gameplay/character/Character.h"
#include "gameplay/character/Walker.h"
#include "gameplay/combat/Combat.h"
#include "gameplay/survival/Survival.h"
#include "physics/Collision.h"

namespace lapidary {

namespace {

constexpr double effortOfHealing = 0.4;

void digest(World& world, Entity entity)
{
    auto& fullness = world.entities.edit<Fullness>(entity);
    auto& health = world.entities.edit<Health>(entity);
    health.rest = std::max(0, health.rest - 1);
    if (health.rest == 0 && health.points < health.most && 5 * fullness.points >= 4 * fullness.most) {
        ++health.points;
        health.rest = ticksBetweenHeals;
        fullness.effort += effortOfHealing;
    } else if (health.rest == 0 && fullness.points == 0) {
        hurt(world, entity, 1, DamageCause::Starving);
    }
    fullness.effort = std::min<double>(fullness.effort + fullness.idleEffort * secondsPerTick, maxPoints);
    if (fullness.effort >= 1) {
        fullness.effort -= 1;
        fullness.points = std::max(0, fullness.points - 1);
    }
}

void breathe(World& world, Entity entity)
{
    constexpr int recovery = 5;
    const bool under =
        VoxelCollider(world.terrain.columns(), world.blocks()).isInLiquid(eyeOf(world.entities, entity));
    const auto& breath = world.entities.get<Breath>(entity);
    if (under && breath.ticks == 0 && world.played % ticksPerSecond == 0)
        hurt(world, entity, breath.damage, DamageCause::Drowning);
    if (const int ticks = std::clamp(breath.ticks + (under ? -1 : recovery), 0, breath.most);
        ticks != breath.ticks)
        world.entities.edit<Breath>(entity).ticks = ticks;
}

} // namespace

void addExhaustion(World& world, Entity entity, double effort)
{
    if (world.entities.find<Fullness>(entity))
        world.entities.edit<Fullness>(entity).effort += effort;
}

void updateBreath(World& world)
{
    for (const Entity entity : world.awake<Breath, Walker>())
        breathe(world, entity);
}

void updateHunger(World& world)
{
    for (const Entity entity : world.awake<Fullness, Health>()) {
        if (!isDead(world, entity))
            digest(world, entity);
    }
}

} // namespace lapidary
