#include "sim/Keyframe.h"

#include "sim/World.h"

namespace lapidary {

Keyframe keyframeOf(World& world)
{
    std::vector<std::shared_ptr<const FeatureState>> states;
    states.reserve(world.states.size());
    for (const auto& own : world.states)
        states.push_back(own->clone());
    return {.game = world.game,
            .source = world.terrain.source(),
            .globals = static_cast<const WorldGlobals&>(world),
            .entities = world.entities.freeze(),
            .slots = world.entities.slots(),
            .variables = world.variables.values(),
            .edited = world.terrain.edited(),
            .isCheckpoint = world.wantsCheckpoint,
            .states = std::move(states),
            .kept = world.kept,
            .unseen = world.unseen};
}

Keyframe keyframeOf(SavedWorld saved)
{
    return {.game = saved.game,
            .source = saved.source,
            .globals = std::move(saved.globals),
            .entities = saved.entities.freeze(),
            .slots = saved.entities.slots(),
            .variables = SharedList<Value>(saved.variables),
            .edited = saved.columns,
            .states = {std::make_move_iterator(saved.states.begin()),
                       std::make_move_iterator(saved.states.end())},
            .kept = saved.kept,
            .unseen = saved.unseen};
}

} // namespace lapidary
