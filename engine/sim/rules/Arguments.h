#pragma once

#include "content/Game.h"
#include "sim/rules/LuaValues.h"
#include "sim/rules/RuleContext.h"

namespace lapidary {

/// What the functions of the table `game` share. Those that take an argument throw Error if it does not fit.

inline constexpr int stepsForEffect = 2000;

/// Pushes a result, and returns how many that is.
int answer(lua_State* lua, const Value& value);

[[nodiscard]] Vec3 vectorOf(const Value& value, const Game& game, const char* what = "position");
[[nodiscard]] Vec3 takeVector(lua_State* lua, int index, const char* what = "position");

/// Charges for a cell by its distance, which is a part of the state, and not by whether it happens to be
/// loaded.
BlockPos takeCell(lua_State* lua, int index);

/// A table of options, of which only these may be given.
[[nodiscard]] Value takeOptions(lua_State* lua, int index, const char* known);

/// One of those that is a number, held within bounds.
[[nodiscard]] double numberOption(const Value& options, const char* name, double fallback,
                                  std::pair<double, double> bounds, const Game& game);

/// 1 if it is left out.
[[nodiscard]] int takeCount(lua_State* lua, int index);
[[nodiscard]] ItemId takeItem(lua_State* lua, int index);

} // namespace lapidary
