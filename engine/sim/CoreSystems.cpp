#include "sim/CoreSystems.h"

#include "sim/Timers.h"
#include "sim/World.h"

namespace lapidary {
namespace {

void takeProfileValue(World& world, const Action& action)
{
    const Game& game = *world.game;
    if (const auto index = game.variables.indexOf(action.name)) {
        const Variable& variable = game.variables[*index];
        std::vector<TypeMismatch> ignored;
        world.variables.set(*index, conform(variable, action.value, variable.initial, game, ignored));
    }
}

} // namespace

void announceActions(World& world)
{
    for (const Entity entity : world.entities.with<Action>()) {
        const auto& action = world.entities.get<Action>(entity);
        if (action.kind == actions::profile) {
            takeProfileValue(world, action);
        } else if (action.kind == actions::shell) {
            // The shell's phases lie over the world's, which neither ends nor begins again.
            world.events.push_back({action.x != 0 ? events::phaseEnter : events::phaseLeave,
                                    action.name,
                                    {{"phase", action.name}, {action.x != 0 ? "from" : "to", world.phase}}});
        } else if (action.kind == actions::named && world.playerAt(action.player) != Entity{}) {
            world.events.push_back(
                {action.x != 0 ? events::action : events::release,
                 action.name,
                 {{"name", action.name}, {"value", action.value}, {"player", action.player}}});
        }
    }
}

void runClocks(World& world)
{
    ++world.played;
    fireTimers(world);
    world.events.push_back({events::tick});
}

void holdClocks(World& world)
{
    ++world.played;
    ++world.levelSince;
    for (Timer& timer : world.timers)
        ++timer.due;
}

} // namespace lapidary
