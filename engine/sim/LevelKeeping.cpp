#include "sim/LevelKeeping.h"

#include "sim/Feature.h"
#include "sim/Fingerprint.h"
#include <algorithm>

namespace lapidary {

namespace {

/// All but the players who had come with them, and what those took along.
std::vector<Entity> entitiesOfLevel(const Keyframe& left)
{
    std::vector<bool> isUnused(left.slots.generations.size());
    for (const std::uint32_t index : left.slots.unused)
        isUnused[index] = true;
    std::vector<Entity> entities;
    for (std::uint32_t index = 0; index < isUnused.size(); ++index) {
        if (const Entity entity{index, left.slots.generations[index]};
            !isUnused[index] && !goesWithPlayers(left.entities, left.globals, entity))
            entities.push_back(entity);
    }
    return entities;
}

/// Copies the components of an entity by way of their values, as a save does.
void copyComponents(const FrozenEntities& from, Entity source, World& world, Entity target,
                    const std::map<Entity, Entity>& moved)
{
    const Game& game = *world.game;
    KnownNames names(game);
    for (const ComponentType& type : componentTypes()) {
        if (const void* component = type.findFrozen(from, source))
            type.add(world.entities, target, type.toValue(component, game).withEntitiesReplaced(moved),
                     names);
    }
    for (const auto& [name, fields] : ownComponentsOf(from, source, game))
        writeComponent(world.entities, target, game.components.require(name, "component"),
                       fields.withEntitiesReplaced(moved), game);
}

void destroyActors(World& world, std::span<const Playback> timelines, const std::map<Entity, Entity>& moved)
{
    for (const Playback& playback : timelines) {
        for (const Playback::Actor& actor : playback.actors)
            world.entities.destroy(Value(actor.entity).withEntitiesReplaced(moved).entity());
    }
}

} // namespace

bool isKeptWhenLeft(const std::string& level, const Game& game, bool hasKeptLevels)
{
    const Level* known = game.findLevel(level);
    return known ? known->keeps : game.keeps || hasKeptLevels;
}

bool goesWithPlayers(const FrozenRegistry& entities, const WorldGlobals& globals, Entity entity)
{
    return globals.isPlayer(entity) || std::ranges::any_of(features(), [&](const Feature& feature) {
               return feature.hooks.isCarried && feature.hooks.isCarried(entities, globals, entity);
           });
}

void keepLevel(World& world)
{
    constexpr std::size_t bytesPerEntity = 512;
    destroyActors(world, world.timelines, {});
    auto left = std::make_shared<Keyframe>(keyframeOf(world));
    left->kept = {};
    left->globals.timelines.clear();
    for (std::size_t index = 0; index < left->states.size(); ++index) {
        if (!featureStateTypes()[index].belongsToLevel)
            left->states[index] = featureStateTypes()[index].make(*world.game);
    }
    world.kept.put(world.level, {.hash = Fingerprint::of(world).hash,
                                 .open = [left] { return std::shared_ptr<const Keyframe>(left); },
                                 .bytes = bytesPerEntity * world.entities.count()});
}

WorldGlobals restoreLevel(World& world, const Keyframe& left)
{
    const Game& game = *world.game;
    const std::vector before = entitiesOfLevel(left);
    const std::vector now = world.entities.revive(before);
    // A player who has joined since may have an entity's index, and an update may have given one a new index.
    std::map<Entity, Entity> moved;
    for (std::size_t index = 0; index < now.size(); ++index) {
        if (now[index] != before[index])
            moved[before[index]] = now[index];
    }
    for (std::size_t index = 0; index < now.size(); ++index)
        copyComponents(left.entities, before[index], world, now[index], moved);
    // An update may have taken the players out of the level in the middle of a timeline.
    destroyActors(world, left.globals.timelines, moved);
    world.unseen = left.unseen.withEntitiesReplaced(moved);
    for (const Entity player : world.players()) {
        if (!moved.empty())
            copyComponents(world.entities.freeze(), player, world, player, moved);
    }

    for (std::size_t index = 0; index < game.variables.size(); ++index) {
        const bool isOfLevel = game.variables[index].scope == Variable::Scope::Level;
        world.variables.set(
            index, (isOfLevel ? left.variables[index] : world.variables[index]).withEntitiesReplaced(moved));
    }
    for (std::size_t index = 0; index < world.states.size(); ++index) {
        if (featureStateTypes()[index].belongsToLevel)
            world.states[index]->assign(*left.states[index]);
    }

    WorldGlobals globals = left.globals;
    for (Timer& timer : globals.timers) {
        timer.due += world.played - left.globals.played;
        timer.data = timer.data.withEntitiesReplaced(moved);
    }
    for (SoundLoop& loop : globals.sounds)
        loop.follows = Value(loop.follows).withEntitiesReplaced(moved).entity();
    return globals;
}

} // namespace lapidary
