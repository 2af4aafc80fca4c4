#include "gameplay/bullets/Components.h"
#include "gameplay/character/Controls.h"
#include "gameplay/character/Gaits.h"
#include "gameplay/combat/Combat.h"
#include "gameplay/combat/Health.h"

namespace lapidary {

namespace {

/// The entities whose clip may have to change.
struct Animated {
    IndexSet indices;
};

/// Returns whether it walks.
bool chooseClip(World& world, Entity entity)
{
    const GaitChoice choice = chooseGait(world, entity);
    if (world.entities.get<Model>(entity).clip != *choice.clip) {
        auto& model = world.entities.edit<Model>(entity);
        model.clip = *choice.clip;
        model.loops = choice.loops;
    }
    spendAttackTick(world.entities, entity);
    return choice.walks;
}

} // namespace

void animateModels(World& world)
{
    Entities& entities = world.entities;
    if (entities.countOf<Model>() == 0)
        return;
    static const Watcher watcher = Watcher::make();
    IndexSet& due = world.cache<Animated>().indices;
    entities.collectChanges<Model, Gait, Controls, Swarm, Health>(watcher, due);
    entities.forEach<Gait>(world.awakeEntities(),
                           [&](Entity entity, const Gait&) { due.insert(entity.index); });
    const std::vector models = entities.among<Model>(due);
    due.clear();

    for (const Entity entity : models) {
        if (entities.find<Gait>(entity) && entities.find<Transform>(entity) && chooseClip(world, entity) &&
            !entities.find<Swarm>(entity))
            due.insert(entity.index);
        if (const auto& seen = entities.get<Model>(entity);
            seen.now.clip == seen.clip && seen.now.loops == seen.loops)
            continue;
        auto& model = entities.edit<Model>(entity);
        model.before =
            std::exchange(model.now, {model.clip, model.loops, static_cast<std::int64_t>(world.played)});
    }
}

} // namespace lapidary
