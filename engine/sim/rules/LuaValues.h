#pragma once

#include "core/Value.h"
#include "sim/rules/Sandbox.h"

/// Conversions between Lua's stack and Values. An entity is a light userdata, so it compares and indexes by
/// value.

namespace lapidary {

/// Why a table takes no writes.
enum class Frozen : std::uint8_t {
    No,
    /// It was made as the files loaded, so a write would be hidden state.
    Kept,
    /// It is a copy of a part of the world, so a write would be lost.
    Copy
};

/// Entities' ids leave the bits from this one on free. A light userdata that has any of them is a component.
inline constexpr unsigned entityIdBits = 32 + Entity::indexBits;
/// The steps for copying one entry into or out of a table.
inline constexpr int stepsForValue = 8;

/// A record of the numbers x, y and z becomes a vector, and a long list or map a lazy table.
void pushValue(lua_State* lua, const Value& value, Frozen frozen = Frozen::No);
void pushEntity(lua_State* lua, Entity entity);

/// These throw Error for what is not of their kind. `what` is what the message calls it.
[[nodiscard]] Value takeValue(lua_State* lua, int index);
/// Like `takeValue`, for what replaces `before`. A lazy table that still stands for a part of that costs only
/// what was used of it. Anywhere else it is copied, so that no value is larger than the steps that made it.
[[nodiscard]] Value takeEdit(lua_State* lua, int index, const Value& before, int depth = 0);
[[nodiscard]] Entity takeEntity(lua_State* lua, int index);
[[nodiscard]] std::string takeText(lua_State* lua, int index, const char* what);

/// Throws the Error for a write to a frozen table, whose key is the second argument.
[[noreturn]] void refuseWrite(lua_State* lua, Frozen frozen);

/// Makes the table on top of the stack refuse writes. Its contents move to a hidden table. If `missing` is
/// given, it is called as `__index` for the keys that the table lacks.
void freezeTable(lua_State* lua, Frozen frozen, lua_CFunction missing = nullptr);
/// Pushes a plain table that holds the contents of a table of any kind, or a copy of a component. For any
/// other value it pushes nothing and returns false. The metafield `contents` is that table, or a function
/// that gives it.
bool pushContents(lua_State* lua, int index);
/// Pushes a list or a record as a plain table, whose entries are as `pushValue` makes them.
void pushPlainTable(lua_State* lua, const Value& value, Frozen entries);
/// The keys of a table that are text.
[[nodiscard]] std::vector<std::string> namesIn(lua_State* lua, int index);

} // namespace lapidary
