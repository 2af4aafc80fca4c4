#include "gameplay/portals/Portals.h"

#include "content/LevelFiles.h"
#include "content/Reading.h"
#include "gameplay/character/Character.h"
#include "gameplay/character/Contact.h"
#include "gameplay/combat/Combat.h"
#include "gameplay/portals/MapEdges.h"
#include "sim/ComponentTypeOf.h"
#include "sim/Feature.h"
#include "sim/Levels.h"

namespace lapidary {

namespace {

/// Why a portal leads nowhere, or empty. A level that has not been read is not looked into.
std::string faultOfPortal(const Value& portal, const Game& game)
{
    const std::optional index = game.levels.indexOf(portal["level"].text());
    if (!index)
        return portal["open"].flag() ? R"(this portal leads nowhere: it needs a "level")" : "";
    const Level* level = game.levelIfRead(*index);
    const std::string& at = portal["at"].text();
    return !level || level->isFaulty || at.empty() || findPlace(*level, at, game)
               ? ""
               : "this portal leads nowhere: " + noSuchPlace(*level, at);
}

void checkPortals(const Game& game, Faults& faults)
{
    const std::optional component = game.components.indexOf(Portal::name);
    if (!component || component >= engineComponentTypes().size())
        return;
    for (const Level* level : game.levelsRead()) {
        for (const Level::Placement& placement : level->entities) {
            const auto portal = placement.components.find(*component);
            if (const std::string cause =
                    portal == placement.components.end() ? "" : faultOfPortal(portal->second, game);
                !cause.empty())
                faults.add(level->file, placement.line, cause);
        }
    }
    for (const Prefab& prefab : game.prefabs) {
        const auto portal = prefab.components.find(*component);
        if (portal == prefab.components.end() || portal->second["level"].text().empty())
            continue;
        if (const std::string cause = faultOfPortal(portal->second, game); !cause.empty())
            faults.add(pathText(game.folder / "prefabs" / pathFromText(prefab.name + ".json")), 1, cause);
    }
}

void giveTrigger(Registry& entities, Entity entity)
{
    if (entities.find<Portal>(entity) && !entities.find<Trigger>(entity))
        entities.add(entity, Trigger{{1, 2, 1}});
}

void markArrival(World& world)
{
    for (const Entity player : world.players()) {
        if (world.entities.countOf<Portal>() > 0)
            world.entities.add(player, JustArrived{});
    }
}

} // namespace

Feature portalsFeature()
{
    return {
        .components = {componentType<Portal>(), componentType<JustArrived>(), componentType<CrossedEdge>()},
        .hooks = {.checkGame = checkPortals,
                  .levelChanged = arriveOverEdge,
                  .levelPopulated = markArrival,
                  .componentWritten = giveTrigger}};
}

void usePortals(World& world)
{
    if (world.entities.countOf<Portal>() + world.entities.countOf<JustArrived>() == 0)
        return;
    for (const Event& event : world.events) {
        const Value fields = event.kind == events::triggerEnter ? Value(event.fields) : Value();
        const auto* portal = world.entities.find<Portal>(fields["trigger"].entity());
        if (!portal || !portal->open || !portal->level || !world.isPlayer(fields["entity"].entity()) ||
            world.entities.find<JustArrived>(fields["entity"].entity()))
            continue;
        try {
            requestLevel(world, {portal->level.index(), portal->at, portal->transition});
        } catch (const Error& error) {
            world.warnOnce(std::string("a portal leads nowhere: ") + error.what());
        }
    }
    for (const Entity player : world.players()) {
        if (!isDead(world, player))
            world.entities.remove<JustArrived>(player);
        else if (!world.entities.find<JustArrived>(player))
            world.entities.add(player, JustArrived{});
    }
}

} // namespace lapidary
