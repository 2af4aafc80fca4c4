#include "gameplay/survival/Bot.h"

#include "content/InputActions.h"
#include "gameplay/character/Character.h"
#include "gameplay/survival/Survival.h"

namespace lapidary {
namespace {

/// Digging takes time, so for four seconds in twelve it keeps its place and its aim.
void dig(std::vector<Action>& actions, Random& random, std::uint64_t tick)
{
    if (random.chance(0.01F))
        actions.push_back({actions::dig, random.chance(0.7F) ? 1.0 : 0.0});
    if (tick / ticksPerSecond % 12 < 8)
        return;
    std::erase_if(actions, [](const Action& action) {
        return action.kind == actions::move || action.kind == actions::look || action.kind == actions::jump;
    });
    if (tick % ticksPerSecond == 0)
        actions.insert(actions.end(), {{actions::move}, {actions::jump}});
}

Action rummage(const Game& game, Random& random)
{
    const auto slot = [&] {
        return random.below(2 * hotbarSize) + (random.chance(0.2F) ? firstContainerSlot : 0);
    };
    const int choice = random.below(20);
    if (choice < 10)
        return {actions::craft, static_cast<double>(random.below(static_cast<int>(game.recipes.size()) + 1))};
    if (choice < 14)
        return {choice == 10 ? actions::dropStack : actions::quickMove, static_cast<double>(slot()), 1};
    const int from = slot();
    const int to = slot();
    return {.kind = actions::moveStack,
            .value = Value::Record{{"from", from}, {"to", to}, {"count", random.below(4)}}};
}

} // namespace

std::vector<Action> botActions(const Game& game, std::uint64_t seed, std::uint64_t tick)
{
    Random random(deriveSeed(seed, tick));
    std::vector<Action> actions;
    const auto can = [&](std::string_view name) { return game.actions.find(name)->enabled; };
    if (random.chance(0.02F))
        actions.push_back({actions::look, random.range(0, 360), random.range(-70, 20)});
    if (random.chance(0.03F))
        actions.push_back({actions::move, random.range(-1, 1), random.range(-0.2F, 1)});
    if (random.chance(0.02F))
        actions.push_back({random.chance(0.8F) ? actions::cycleSlot : actions::cycleRow, 1});
    for (const char* name : {"jump", "sprint", "use"}) {
        if (const auto kind = actionTypeNamed(name); kind && random.chance(0.04F) && can(name))
            actions.push_back({*kind, random.chance(0.5F) ? 1.0 : 0.0});
    }
    if (can("dig"))
        dig(actions, random, tick);
    if (can("inventory") && random.chance(0.05F))
        actions.push_back(rummage(game, random));
    for (std::size_t index = engineActions().size(); index < game.actions.size(); ++index) {
        if (random.chance(0.01F) && game.actions[index].enabled)
            actions.push_back({.kind = actions::named,
                               .x = random.chance(0.6F) ? 1.0 : 0.0,
                               .name = game.actions[index].name});
    }
    return actions;
}

} // namespace lapidary
