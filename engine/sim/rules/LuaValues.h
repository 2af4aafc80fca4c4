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

void pushValue(lua_State* lua, const Value& value, Frozen frozen = Frozen::No);
void pushEntity(lua_State* lua, Entity entity);

/// These throw Error for what is not of their kind. `what` is what the message calls it.
[[nodiscard]] Value takeValue(lua_State* lua, int index);
[[nodiscard]] Entity takeEntity(lua_State* lua, int index);
[[nodiscard]] std::string takeText(lua_State* lua, int index, const char* what);

/// Makes the table on top of the stack refuse writes. Its contents move to a hidden table. If `missing` is
/// given, it is called as `__index` for the keys that the table lacks.
void freezeTable(lua_State* lua, Frozen frozen, lua_CFunction missing = nullptr);
/// Pushes the table that holds the contents of a table, frozen or not, or a copy of a component. For any
/// other value it pushes nothing and returns false.
bool pushContents(lua_State* lua, int index);
/// The keys of a table that are text.
[[nodiscard]] std::vector<std::string> namesIn(lua_State* lua, int index);

} // namespace lapidary
