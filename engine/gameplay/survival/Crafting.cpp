#include "gameplay/survival/Crafting.h"

#include "physics/Obstacles.h"

namespace lapidary {

std::vector<ItemId> stationsNear(const Vec3& position, const ColumnMap& columns, const Game& game)
{
    constexpr int reach = 4;
    const BlockPos middle = blockAt(position).next(Face::Up);
    std::vector<bool> seen(BlockTable::maxStates);
    CellRange{middle.offset(-reach, -reach, -reach), middle.offset(reach, reach, reach)}.forEach(
        [&](BlockPos pos) { seen[static_cast<std::size_t>(game.blocks[columns.block(pos)].block)] = true; });

    std::vector<ItemId> stations;
    for (const Recipe& recipe : game.recipes) {
        if (recipe.at != ItemId::None && seen[static_cast<std::size_t>(game.items[recipe.at].block)])
            stations.push_back(recipe.at);
    }
    std::ranges::sort(stations);
    stations.erase(std::ranges::unique(stations).begin(), stations.end());
    return stations;
}

int countFor(const Recipe::Need& need, const Inventory& inventory)
{
    int count = 0;
    for (const Stack& stack : inventory.stacks)
        count += need.accepts(stack.item) ? stack.count : 0;
    return count;
}

bool takeNeeds(const Recipe& recipe, Inventory& inventory)
{
    // The needs with the least choice come first, so that no other uses up what only they can take.
    std::vector<Recipe::Need> needs = recipe.needs;
    std::ranges::stable_sort(needs, {}, [](const Recipe::Need& need) { return need.others.size(); });

    Inventory rest = inventory;
    for (Recipe::Need& need : needs) {
        // The hotbar is used last.
        for (int step = rest.size - 1; step >= 0 && need.count > 0; --step) {
            if (const int slot = (rest.hotbarStart() + step) % rest.size;
                need.accepts(rest.stacks[slot].item))
                need.count -= rest.take(slot, need.count).count;
        }
        if (need.count > 0)
            return false;
    }
    inventory = std::move(rest);
    return true;
}

} // namespace lapidary
