#include "sim/Bot.h"

#include "content/InputActions.h"

namespace lapidary {

std::vector<Action> botActions(const Game& game, std::uint64_t seed, std::uint64_t tick)
{
    Random random(deriveSeed(seed, tick));
    std::vector<Action> actions;
    const auto can = [&](std::string_view name) { return game.actions.find(name)->enabled; };
    if (random.chance(0.02F))
        actions.push_back({ActionKind::Look, random.range(0, 360), random.range(-70, 20)});
    if (random.chance(0.03F))
        actions.push_back({ActionKind::Move, random.range(-1, 1), random.range(-0.2F, 1)});
    if (random.chance(0.02F))
        actions.push_back({random.chance(0.8F) ? ActionKind::CycleSlot : ActionKind::CycleRow, 1});
    for (const char* name : {"jump", "sprint", "dig", "use"}) {
        if (const auto kind = actionKindNamed(name); kind && random.chance(0.04F) && can(name))
            actions.push_back({*kind, random.chance(0.5F) ? 1.0 : 0.0});
    }
    for (std::size_t index = engineActions().size(); index < game.actions.size(); ++index) {
        if (random.chance(0.01F) && game.actions[index].enabled)
            actions.push_back({.kind = ActionKind::Named,
                               .x = random.chance(0.6F) ? 1.0 : 0.0,
                               .name = game.actions[index].name});
    }
    return actions;
}

} // namespace lapidary
