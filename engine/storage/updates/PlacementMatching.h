#pragma once

#include "content/Game.h"

namespace lapidary {

/// Levels give their entities no ids, so this pairs them by what they have in common: the object's id in a
/// tile map, the name, the place, and last of all the order among those of one prefab. Returns, for each
/// earlier one, its index among those of `now`, if it is still there. Each is as `Baselines::describe` gives
/// it, with the current name of its prefab, or nothing to be left out.
[[nodiscard]] std::vector<std::optional<std::size_t>>
matchPlacements(std::span<const Value> earlier, std::span<const Value> now, const Game& game);

} // namespace lapidary
