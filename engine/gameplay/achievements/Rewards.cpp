#include "gameplay/achievements/Rewards.h"

#include "content/achievements/Achievements.h"
#include "gameplay/achievements/Tracker.h"
#include "gameplay/survival/Drops.h"
#include "gameplay/survival/Survival.h"
#include "sim/Feature.h"

namespace lapidary {
namespace {

/// Whether a reward can be given. In a game without drops, all of it must fit the inventory.
bool hasRoom(const World& world, const Achievement& achievement)
{
    if (world.game->prefabs.find(dropPrefab))
        return true;
    const auto* own = world.entities.find<Inventory>(world.player);
    Inventory inventory = own ? *own : Inventory();
    return std::ranges::all_of(achievement.reward.items, [&](const auto& entry) {
        const auto& [item, count] = entry;
        return own && inventory.add({item, count}, world.game->items).count == 0;
    });
}

void giveReward(World& world, const Achievement& achievement)
{
    const Game& game = *world.game;
    world.grants.push_back(achievement.name);
    Stacks spare;
    for (const auto& [item, count] : achievement.reward.items) {
        for (int rest = give(world, world.player, {item, count}); rest > 0; rest -= spare.back().count)
            spare.push_back({item, std::min(rest, game.items[item].stackSize)});
    }
    if (!spare.empty())
        dropStacks(world, spare, world.entities.get<Transform>(world.player).position + Vec3(0, 1, 0));
    for (const auto& [index, amount] : achievement.reward.variables) {
        const Variable& variable = game.variables[index];
        world.variables.set(
            index, conform(variable, world.variables[index].number() + amount, variable.initial, game));
    }
    world.events.push_back({events::reward, achievement.name, {{"achievement", achievement.name}}});
}

} // namespace

void giveRewards(World& world)
{
    for (const Entity entity : world.entities.with<Action>()) {
        const auto& action = world.entities.get<Action>(entity);
        const Achievement* achievement =
            action.kind == actions::grant ? achievementsOf(*world.game).all.find(action.name) : nullptr;
        if (achievement && std::ranges::find(world.grants, achievement->name) == world.grants.end() &&
            hasRoom(world, *achievement))
            giveReward(world, *achievement);
    }
}

Feature achievementsFeature()
{
    return {.actions = {actions::grant}, .events = {events::reward}, .hooks = {.checkGame = checkCriteria}};
}

} // namespace lapidary
