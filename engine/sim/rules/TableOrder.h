#pragma once

#include "sim/rules/Sandbox.h"

/// The order in which `pairs` and `next` walk a table: booleans, entities, numbers, then text. Lua's own
/// changes from run to run.

namespace lapidary {

/// Whether all keys of a plain table are of those kinds.
[[nodiscard]] bool hasOrder(lua_State* lua, int index);

// These are Lua functions, for library.lua.

/// `sortedKeys(table, extra)` gives the table's contents, and a list of its keys. A key `extra` is listed
/// even if the table lacks it.
int sortedKeys(lua_State* lua);
/// `firstKey(table)` gives the first key and its value, without sorting the rest.
int firstKey(lua_State* lua);
/// Gives a table that lasts for this run only.
int traversals(lua_State* lua);

} // namespace lapidary
