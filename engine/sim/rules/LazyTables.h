#pragma once

#include "sim/rules/LuaValues.h"

/// A *lazy table* stands for a list or a map that is too long to copy for each rule. It acts as a plain
/// table, but takes each entry in when that is first used. So a rule pays for the entries that it reads and
/// writes.

namespace lapidary {

void openLazyTables(lua_State* lua);

/// Pushes one for a list or a map that is long enough, and returns whether it did.
bool pushIfLazy(lua_State* lua, const Value& value, Frozen frozen);

/// The value that the lazy table of `before` has come to hold. It shares all that was not used with that.
/// Nothing for any other table, and for a list that has got gaps.
[[nodiscard]] std::optional<Value> takeIfLazy(lua_State* lua, int index, const Value& before, int depth);

/// What `#` gives for a table or a component: a border that depends on the contents alone.
[[nodiscard]] std::optional<lua_Integer> lengthOf(lua_State* lua, int index);

} // namespace lapidary
