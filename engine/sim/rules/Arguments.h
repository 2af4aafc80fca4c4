#pragma once

#include "content/Game.h"
#include "sim/AwakeArea.h"
#include "sim/rules/LuaValues.h"
#include "sim/rules/RuleContext.h"

namespace lapidary {

/// What the functions of the table `game` share. Those that take an argument throw Error if it does not fit.

inline constexpr int stepsForEffect = 2000;

/// Pushes a result, and returns how many that is.
int answer(lua_State* lua, const Value& value);

[[nodiscard]] Vec3 vectorOf(const Value& value, const Game& game, const char* what = "position");
[[nodiscard]] Vec3 takeVector(lua_State* lua, int index, const char* what = "position");

/// The world, once its blocks and its map have followed the tiles that this rule has set.
World& groundToRead(lua_State* lua);
/// Charges for the columns beyond the awake area that this run has not yet used, under Terrain::Unlit.
void spendOnColumns(lua_State* lua, const ColumnRange& columns);
/// Takes the position of a cell that is used under Terrain::Unlit.
[[nodiscard]] BlockPos takeUnlitCell(lua_State* lua, int index);
/// Takes a cell's position, and charges steps by its distance. That is a part of the state, unlike whether
/// the cell happens to be loaded.
BlockPos takeCell(lua_State* lua, int index);

/// A table with names, which may be empty or left out. `what` is what a message calls it.
[[nodiscard]] Value takeRecord(lua_State* lua, int index, const char* what);
/// A table of options. `known` has those that may be given, each as `name:type`, with spaces between.
[[nodiscard]] Value takeOptions(lua_State* lua, int index, const char* known);

/// An option that is a number, clamped to its bounds.
[[nodiscard]] double numberOption(const Value& options, const char* name, double fallback,
                                  std::pair<double, double> bounds, const Game& game);

/// Throws Error if the entity is gone.
void requireAlive(const World& world, Entity entity);
/// Takes a time from 0 to `most`.
[[nodiscard]] double takeSeconds(lua_State* lua, int index, double most, const char* whose);

/// Takes a count, which is 1 if it is left out.
[[nodiscard]] int takeCount(lua_State* lua, int index);
[[nodiscard]] ItemId takeItem(lua_State* lua, int index);
/// Takes the number of a player that the game can have, which is 1 if it is left out.
[[nodiscard]] int takePlayer(lua_State* lua, int index);
/// Throws Error, which tells a field's name from a misspelt one.
[[nodiscard]] std::size_t componentNamed(std::string_view name, const Game& game);

} // namespace lapidary
