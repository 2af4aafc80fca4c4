#pragma once

#include "core/Maths.h"
#include "sim/rules/LuaValues.h"

/// A vector is a table of `x`, `y` and `z` whose metatable gives it arithmetic and methods.

namespace lapidary {

/// Adds the global `vec`.
void openVectors(lua_State* lua);

void pushVector(lua_State* lua, const Vec3& vector);
/// Pushes a record of exactly the numbers x, y and z as a vector, and returns whether the value was one.
bool pushIfVector(lua_State* lua, const Value& value, Frozen frozen);
/// Nothing unless it is a vector, frozen or not, of three numbers.
[[nodiscard]] std::optional<Vec3> vectorAt(lua_State* lua, int index);

// For freezing one.
[[nodiscard]] bool hasVectorMetatable(lua_State* lua, int index);
void makeVector(lua_State* lua, int table);
void addVectorOperators(lua_State* lua, int metatable);

} // namespace lapidary
