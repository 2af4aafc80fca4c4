#pragma once

#include "sim/rules/RuleContext.h"

/// Variables and components as Lua sees them.

namespace lapidary {

/// Adds the global `vars`, and gives entities their components as fields.
void openState(lua_State* lua);

/// Writes back the lists and records of variables that the running rule holds. Throws Error if one no longer
/// fits its type.
void returnVariables(lua_State* lua);

/// Pushes the environment of expressions, in which variables go by their bare names.
void pushExpressionScope(lua_State* lua);

/// Throws Error if the entity is gone.
void requireAlive(const World& world, Entity entity);

} // namespace lapidary
