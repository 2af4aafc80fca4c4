#pragma once

#include "sim/rules/RuleContext.h"

/// Variables as Lua sees them.

namespace lapidary {

/// Adds the global `vars`.
void openVariables(lua_State* lua);

/// Writes back the lists, maps and records of variables that the running rule holds. Throws Error if one no
/// longer fits its type.
void returnVariables(lua_State* lua);

/// Pushes the environment of expressions, in which variables go by their bare names.
void pushExpressionScope(lua_State* lua);

} // namespace lapidary
