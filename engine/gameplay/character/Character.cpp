#include "gameplay/character/Character.h"

#include "gameplay/character/Contact.h"
#include "gameplay/character/Controls.h"
#include "gameplay/character/Figure.h"
#include "gameplay/character/Glider.h"
#include "gameplay/character/Model.h"
#include "gameplay/character/Walker.h"
#include "sim/CommandWords.h"
#include "sim/ComponentTypeOf.h"
#include "sim/Feature.h"
#include "sim/Simulation.h"
#include "sim/Waking.h"

namespace lapidary {

namespace {

void stop(Registry& entities, Entity entity)
{
    if (entities.find<Walker>(entity))
        entities.edit<Walker>(entity).velocity = {};
    if (entities.find<Glider>(entity))
        entities.edit<Glider>(entity).velocity = {};
}

CommandEffect readTeleport(CommandWords& words)
{
    return [spot = words.spot()](World& world) {
        const Game& game = *world.game;
        changeComponent(world.entities, world.player, game.components.require(Transform::name, "component"),
                        Value::Record{{"position", toValue(spot(world), game)}}, game);
        stop(world.entities, world.player);
        updateAwakeArea(world);
    };
}

void checkSavedPlayer(const SavedWorld& saved)
{
    for (const Entity entity : saved.entities.with<Walker>()) {
        if (saved.globals.isPlayer(entity) && !saved.entities.find<Controls>(entity))
            throw Error("the player is out of range");
    }
}

/// Being put somewhere does not count as falling there.
void resetFall(Registry& entities, Entity entity)
{
    if (entities.find<Walker>(entity))
        entities.edit<Walker>(entity).fallFrom = entities.get<Transform>(entity).position.y;
}

void resetFallOfSpawned(World& world, Entity entity)
{
    resetFall(world.entities, entity);
}

void followChange(Registry& entities, Entity entity, const ComponentChange& change)
{
    if (change.id == Transform::id && change.changes("position"))
        resetFall(entities, entity);
    if (change.id == Controls::id)
        renewPresses(entities, entity, change);
}

void startPlayer(World& world, const StartOptions& options)
{
    if (options.flying && world.entities.find<Walker>(world.player))
        world.entities.edit<Walker>(world.player).flying = true;
    resetFall(world.entities, world.player);
}

void resetPlayers(World& world)
{
    for (const Entity player : world.players()) {
        resetFall(world.entities, player);
        world.entities.remove<Touching>(player);
        if (world.nextLevel && world.nextLevel->overEdge)
            continue;
        stop(world.entities, player);
        if (const auto* controls = world.entities.find<Controls>(player); controls && controls->up != 0)
            world.entities.edit<Controls>(player).up = 0;
    }
    forgetContacts(world);
}

/// Every walker and glider has Controls.
void addControls(Registry& entities, Entity entity)
{
    if ((entities.find<Walker>(entity) || entities.find<Glider>(entity)) && !entities.find<Controls>(entity))
        entities.add(entity, Controls{});
}

std::optional<Vec3> eyeOfPlayer(const World& world, Entity player)
{
    return eyeOf(world.entities, player);
}

void publishPosture(const World& world, Snapshot& snapshot)
{
    const auto publish = [&](PlayerView& view) {
        const auto* walker = world.entities.find<Walker>(view.entity);
        if (!walker)
            return;
        view.flying = walker->flying;
        view.swimming = walker->swimming;
        view.sprinting = walker->sprinting;
        view.crouching = walker->crouching;
        view.onGround = walker->onGround;
    };
    publish(snapshot.player);
    std::ranges::for_each(snapshot.guests, publish);
}

} // namespace

Feature characterFeature()
{
    return {.components = {componentType<Controls>(), componentType<Walker>(), componentType<Figure>(),
                           componentType<Model>(), componentType<Gait>(), componentType<Hitbox>(),
                           componentType<Trigger>(), componentType<Touching>(), componentType<Glider>()},
            .actions = {actions::move, actions::look, actions::jump, actions::sprint, actions::crouch,
                        actions::dig, actions::use, actions::toggleFlight, actions::pick, actions::aim},
            .events = {events::land, events::step, events::jump, events::bounce, events::fellOut,
                       events::splash, events::collision, events::triggerEnter, events::triggerLeave},
            .functions = characterFunctions(),
            .commands = {{"teleport", "X Y Z",
                          "Moves the player. A number after ~ counts from where they are.", readTeleport}},
            .hooks = {.checkSave = checkSavedPlayer,
                      .worldStarted = startPlayer,
                      .levelChanged = resetPlayers,
                      .restored = forgetContacts,
                      .spawned = resetFallOfSpawned,
                      .componentWritten = addControls,
                      .componentChanged = followChange,
                      .playerEye = eyeOfPlayer,
                      .publish = publishPosture}};
}

} // namespace lapidary
