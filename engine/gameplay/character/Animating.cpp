#include "gameplay/bullets/Components.h"
#include "gameplay/character/Controls.h"
#include "gameplay/character/Model.h"
#include "gameplay/character/Walker.h"
#include "gameplay/combat/Combat.h"
#include "gameplay/movers/Mover.h"

#include <glm/geometric.hpp>

namespace lapidary {

namespace {

/// The entities whose clip may have to change.
struct Animated {
    IndexSet indices;
};

/// Null if it stands, swims or flies, or the gait has no such clip.
const std::string* clipOffGround(const Gait& gait, const Walker& walker)
{
    const std::string& clip = walker.climbing ? gait.climb : gait.jump;
    return clip.empty() || walker.onGround || walker.swimming || walker.flying ? nullptr : &clip;
}

/// Returns whether it walks, which ends by itself if it falls asleep.
bool chooseClip(World& world, Entity entity)
{
    Entities& entities = world.entities;
    const auto& gait = entities.get<Gait>(entity);
    const auto* controls = entities.find<Controls>(entity);
    const auto* swarm = entities.find<Swarm>(entity);
    const bool dead = isDead(world, entity);
    const auto* mover = entities.find<Mover>(entity);
    const auto* walker = entities.find<Walker>(entity);
    const bool isSteered = controls && (controls->forward != 0 || controls->right != 0);
    const bool walks = swarm ? glm::length(swarm->velocity) > 0.2
                             : (isSteered || (mover && mover->isMoving())) && world.isAwake(entity);
    const std::string* clip = walks ? &gait.walk : &gait.idle;
    if (const std::string* aloft = walker ? clipOffGround(gait, *walker) : nullptr)
        clip = aloft;
    if (dead || gait.attacking > 0)
        clip = dead ? &gait.die : &gait.attack;
    if (gait.attacking > 0)
        --entities.edit<Gait>(entity).attacking;
    if (entities.get<Model>(entity).clip != *clip) {
        auto& model = entities.edit<Model>(entity);
        model.clip = *clip;
        model.loops = clip == &gait.walk || clip == &gait.idle || clip == &gait.climb;
    }
    return walks;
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
