#include "gameplay/character/Character.h"

#include "gameplay/character/Contact.h"
#include "gameplay/character/Controls.h"
#include "gameplay/character/Figure.h"
#include "gameplay/character/Model.h"
#include "gameplay/character/Walker.h"
#include "sim/CommandWords.h"
#include "sim/ComponentTypeOf.h"
#include "sim/Feature.h"
#include "sim/Simulation.h"

namespace lapidary {

namespace {

CommandEffect readTeleport(CommandWords& words)
{
    return [spot = words.spot()](World& world) {
        const Game& game = *world.game;
        changeComponent(world.entities, world.player, game.components.require(Transform::name, "component"),
                        Value::Record{{"position", toValue(spot(world), game)}}, game);
        world.entities.edit<Walker>(world.player).velocity = {};
        world.terrain.require(world.awakeArea().centre, simulatedDistance);
    };
}

void checkSavedPlayer(const SavedWorld& saved)
{
    if (!saved.entities.find<Walker>(saved.globals.player) ||
        !saved.entities.find<Controls>(saved.globals.player))
        throw Error("the player is out of range");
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
    auto& walker = world.entities.edit<Walker>(world.player);
    walker.flying = walker.flying || options.flying;
    resetFall(world.entities, world.player);
}

void resetPlayer(World& world)
{
    world.entities.edit<Walker>(world.player).velocity = {};
    resetFall(world.entities, world.player);
    world.entities.remove<Touching>(world.player);
    forgetContacts(world);
}

/// Every walker has Controls.
void addControls(Registry& entities, Entity entity)
{
    if (entities.find<Walker>(entity) && !entities.find<Controls>(entity))
        entities.add(entity, Controls{});
}

std::optional<Vec3> eyeOfPlayer(const World& world)
{
    return eyeOf(world.entities, world.player);
}

void publishPosture(const World& world, Snapshot& snapshot)
{
    const auto& walker = world.entities.get<Walker>(world.player);
    PlayerView& view = snapshot.player;
    view.flying = walker.flying;
    view.swimming = walker.swimming;
    view.sprinting = walker.sprinting;
    view.crouching = walker.crouching;
    view.onGround = walker.onGround;
}

} // namespace

Feature characterFeature()
{
    return {.components = {componentType<Controls>(), componentType<Walker>(), componentType<Figure>(),
                           componentType<Model>(), componentType<Gait>(), componentType<Hitbox>(),
                           componentType<Trigger>(), componentType<Touching>()},
            .actions = {actions::move, actions::look, actions::jump, actions::sprint, actions::crouch,
                        actions::dig, actions::use, actions::toggleFlight, actions::pick, actions::aim},
            .events = {events::land, events::step, events::splash, events::collision, events::triggerEnter,
                       events::triggerLeave},
            .functions = characterFunctions(),
            .commands = {{"teleport", "X Y Z",
                          "Moves the player. A number after ~ counts from where they are.", readTeleport}},
            .hooks = {.checkSave = checkSavedPlayer,
                      .worldStarted = startPlayer,
                      .levelChanged = resetPlayer,
                      .restored = forgetContacts,
                      .spawned = resetFallOfSpawned,
                      .componentWritten = addControls,
                      .componentChanged = followChange,
                      .playerEye = eyeOfPlayer,
                      .publish = publishPosture}};
}

} // namespace lapidary
