#include "sim/Bot.h"

#include "content/InputActions.h"

namespace lapidary {
namespace {

/// Digging takes time, so for four seconds in twelve it keeps its place and its aim.
void dig(std::vector<Action>& actions, Random& random, std::uint64_t tick)
{
    if (random.chance(0.01F))
        actions.push_back({ActionKind::Dig, random.chance(0.7F) ? 1.0 : 0.0});
    if (tick / ticksPerSecond % 12 < 8)
        return;
    std::erase_if(actions, [](const Action& action) { return action.kind <= ActionKind::Jump; });
    if (tick % ticksPerSecond == 0)
        actions.insert(actions.end(), {{ActionKind::Move}, {ActionKind::Jump}});
}

Action rummage(const Game& game, Random& random)
{
    const auto slot = [&] {
        return random.below(2 * hotbarSize) + (random.chance(0.2F) ? firstContainerSlot : 0);
    };
    const int choice = random.below(20);
    if (choice < 10)
        return {ActionKind::Craft,
                static_cast<double>(random.below(static_cast<int>(game.recipes.size()) + 1))};
    if (choice < 14)
        return {choice == 10 ? ActionKind::DropStack : ActionKind::QuickMove, static_cast<double>(slot()), 1};
    const int from = slot();
    const int to = slot();
    return {.kind = ActionKind::MoveStack,
            .value = Value::Record{{"from", from}, {"to", to}, {"count", random.below(4)}}};
}

} // namespace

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
    for (const char* name : {"jump", "sprint", "use"}) {
        if (const auto kind = actionKindNamed(name); kind && random.chance(0.04F) && can(name))
            actions.push_back({*kind, random.chance(0.5F) ? 1.0 : 0.0});
    }
    if (can("dig"))
        dig(actions, random, tick);
    if (can("inventory") && random.chance(0.05F))
        actions.push_back(rummage(game, random));
    for (std::size_t index = engineActions().size(); index < game.actions.size(); ++index) {
        if (random.chance(0.01F) && game.actions[index].enabled)
            actions.push_back({.kind = ActionKind::Named,
                               .x = random.chance(0.6F) ? 1.0 : 0.0,
                               .name = game.actions[index].name});
    }
    return actions;
}

} // namespace lapidary
