#pragma once

#include "sim/Keyframe.h"
#include "storage/updates/Merge.h"

namespace lapidary {

// These throw Error, with the cause alone, for what no save could hold.

/// Gives the game the world's own generator settings, if it has any.
void readGeneratorSettings(const Value& settings, Game& game, const UpdateContext& context);
[[nodiscard]] Ground readGround(const Value& ground, Placeholders& names);
/// Fills all of `world` but its game, its ground and its columns, from a state that fits the game.
void readState(const Value& state, SavedWorld& world, const UpdateContext& context);

/// A stored value of a variable or a component in the form that its type has. What does not fit is named, and
/// takes its initial value.
[[nodiscard]] Value conformStored(const ValueType& type, const Value& stored, const UpdateContext& context);

} // namespace lapidary
