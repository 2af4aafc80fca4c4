#include "sim/rules/NameCache.h"

#include "core/Error.h"

#include <utility>

namespace lapidary {

std::string_view NameCache::nameAt(lua_State* lua, int index)
{
    if (lua_type(lua, index) != LUA_TSTRING)
        throw Error(std::string("a name must be text, not ") + luaL_typename(lua, index));
    return {lua_tostring(lua, index), lua_rawlen(lua, index)};
}

void NameCache::add(lua_State* lua, int index, const Slot& slot)
{
    // Lua 5.4 shares texts of up to this length.
    constexpr std::size_t longestShared = 40;
    if (lua_rawlen(lua, index) > longestShared)
        return;
    lua_pushvalue(lua, index);
    luaL_ref(lua, LUA_REGISTRYINDEX);
    if (4 * ++m_count > m_slots.size()) {
        for (const Slot& old : std::exchange(m_slots, std::vector<Slot>(2 * m_slots.size()))) {
            if (old.text)
                m_slots[placeOf(old.text, old.scope)] = old;
        }
    }
    m_slots[placeOf(slot.text, slot.scope)] = slot;
}

} // namespace lapidary
