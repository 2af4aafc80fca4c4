#include "gameplay/character/Gaits.h"

#include "gameplay/bullets/Components.h"
#include "gameplay/character/Controls.h"
#include "gameplay/character/Walker.h"
#include "gameplay/combat/Combat.h"
#include "gameplay/movers/Mover.h"

#include "gameplay/bodies/Attached.h"
#include <glm/geometric.hpp>

namespace lapidary {

namespace {

/// Null if it stands, swims or flies, or the gait has no such clip.
const std::string* clipOffGround(const Gait& gait, const Walker& walker)
{
    const std::string& clip = walker.climbing ? gait.climb : gait.jump;
    return clip.empty() || walker.onGround || walker.swimming || walker.flying ? nullptr : &clip;
}

} // namespace

GaitChoice chooseGait(World& world, Entity entity)
{
    const Entities& entities = world.entities;
    const auto& gait = entities.get<Gait>(entity);
    const auto* controls = entities.find<Controls>(entity);
    const auto* swarm = entities.find<Swarm>(entity);
    const bool dead = isDead(world, entity);
    const auto* mover = entities.find<Mover>(entity);
    const auto* walker = entities.find<Walker>(entity);
    const bool isSteered =
        controls && !entities.find<Attached>(entity) && (controls->forward != 0 || controls->right != 0);
    const bool walks = swarm ? glm::length(swarm->velocity) > 0.2
                             : (isSteered || (mover && mover->isMoving())) && world.isAwake(entity);
    const std::string* clip = walks ? &gait.walk : &gait.idle;
    if (const std::string* aloft = walker ? clipOffGround(gait, *walker) : nullptr)
        clip = aloft;
    if (dead || gait.attacking > 0)
        clip = dead ? &gait.die : &gait.attack;
    return {clip, clip == &gait.walk || clip == &gait.idle || clip == &gait.climb, walks};
}

void spendAttackTick(Entities& entities, Entity entity)
{
    if (entities.get<Gait>(entity).attacking > 0)
        --entities.edit<Gait>(entity).attacking;
}

} // namespace lapidary
