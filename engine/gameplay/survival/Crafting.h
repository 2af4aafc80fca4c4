#pragma once

#include "content/Game.h"
#include "gameplay/survival/Inventory.h"
#include "voxel/ColumnMap.h"

namespace lapidary {

/// Crafting. These functions are pure, so that the simulation and the facets agree.

/// The blocks near a position that some recipe is made at, in order.
[[nodiscard]] std::vector<ItemId> stationsNear(const Vec3& position, const ColumnMap& columns,
                                               const Game& game);

/// How many items of an inventory can serve as an ingredient.
[[nodiscard]] int countFor(const Recipe::Need& need, const Inventory& inventory);

/// Takes all that a recipe needs once. If anything is lacking it takes nothing, and returns false.
bool takeNeeds(const Recipe& recipe, Inventory& inventory);

[[nodiscard]] inline bool isAtStation(const Recipe& recipe, std::span<const ItemId> stations)
{
    return recipe.at == ItemId::None || std::ranges::binary_search(stations, recipe.at);
}

} // namespace lapidary
