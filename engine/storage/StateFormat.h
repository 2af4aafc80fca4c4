#pragma once

#include "sim/Keyframe.h"
#include "storage/Placeholders.h"

/// All of a world's state but its edited columns, as one value.

namespace lapidary {

/// `orphans` is a record of the variables that the game no longer declares, which are carried along.
[[nodiscard]] Value stateToValue(const Keyframe& keyframe, const Value& orphans);

/// Fills all of `world` but its game and its columns, and gives `game` the world's generator settings. What
/// no longer fits the game is noted in `notices`. Returns the orphans. Throws Error, with the cause alone,
/// for a state that no save could have.
Value stateFromValue(const Value& state, Game& game, Placeholders& names, SavedWorld& world,
                     std::vector<std::string>& notices);

/// A stored value of a variable or a component in the form that its type has now.
[[nodiscard]] Value conformStored(const ValueType& type, const Value& stored, const Game& game,
                                  std::vector<std::string>& notices);

} // namespace lapidary
