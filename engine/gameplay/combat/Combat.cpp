#include "gameplay/combat/Combat.h"

#include "gameplay/combat/Behaviours.h"
#include "gameplay/combat/Explosion.h"
#include "gameplay/combat/Health.h"
#include "sim/CommandWords.h"
#include "sim/ComponentTypeOf.h"
#include "sim/Feature.h"

namespace lapidary {

namespace {

CommandEffect readExplode(CommandWords& words)
{
    const double radius = words.number("RADIUS", 0, maxBlastRadius);
    return [=, spot = words.spotOrAhead(radius + 2)](World& world) { explode(world, {spot(world), radius}); };
}

CommandEffect readInvulnerable(CommandWords& words)
{
    return [on = !words.areLeft() || words.isOn()](World& world) { world.invulnerable = on; };
}

void respawnAtLevelStart(World& world)
{
    for (const Entity player : world.players()) {
        if (world.entities.find<Respawn>(player))
            world.entities.edit<Respawn>(player).position = world.positionOf(player);
    }
}

void respawnWhereSpawned(World& world, Entity entity)
{
    if (const auto* respawn = world.entities.find<Respawn>(entity); respawn && respawn->position == Vec3())
        world.entities.edit<Respawn>(entity).position = world.entities.get<Transform>(entity).position;
}

} // namespace

Feature combatFeature()
{
    return {.components = {componentType<Health>(), componentType<Respawn>(), componentType<Projectile>(),
                           componentType<Explosive>(), componentType<Wander>(), componentType<Flee>(),
                           componentType<Chase>(), componentType<Melee>(), componentType<Ranged>(),
                           componentType<Ambush>(), componentType<ChasePath>()},
            .events = {events::damage, events::death, events::attack, events::impact, events::explosion},
            .functions = combatFunctions(),
            .commands = {{"explode", "RADIUS [X Y Z]", "Sets off an explosion.", readExplode},
                         {"invulnerable", "[on|off]", "Nothing hurts the player.", readInvulnerable}},
            .hooks = {.levelChanged = respawnAtLevelStart, .spawned = respawnWhereSpawned}};
}

} // namespace lapidary
