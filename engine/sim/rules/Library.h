#pragma once

#include "sim/rules/Sandbox.h"

namespace lapidary {

/// Fills the globals with the part of Lua's standard library that rules get, changed where it would depend on
/// the machine or escape the budget.
void openLibrary(lua_State* lua);

/// Pushes the function that gives a value as `print` shows it within a table.
void pushShowFunction(lua_State* lua);

} // namespace lapidary
