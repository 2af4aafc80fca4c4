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

/// Takes a cell's position, and charges steps by its distance. That is a part of the state, unlike whether
/// the cell happens to be loaded.
BlockPos takeCell(lua_State* lua, int index);

/// A table of options, of which only these may be given.
[[nodiscard]] Value takeOptions(lua_State* lua, int index, const char* known);

/// An option that is a number, clamped to its bounds.
[[nodiscard]] double numberOption(const Value& options, const char* name, double fallback,
                                  std::pair<double, double> bounds, const Game& game);

/// Takes a count, which is 1 if it is left out.
[[nodiscard]] int takeCount(lua_State* lua, int index);
[[nodiscard]] ItemId takeItem(lua_State* lua, int index);

} // namespace lapidary
