#include "sim/rules/LoadTimeState.h"

#include "core/Error.h"
#include "sim/rules/LuaValues.h"

#include <bit>

namespace lapidary {

/// Visits all that can be reached from a value, once each.
class LoadTimeState::Walk {
public:
    /// Pops the value to start from.
    Walk(LoadTimeState& kept, lua_State* lua, bool trusting) : m_kept(kept), m_lua(lua), m_trusting(trusting)
    {
        lua_newtable(lua);
        lua_insert(lua, -2);
        m_queue = lua_absindex(lua, -2);
        lua_rawseti(lua, m_queue, ++m_queued);
        for (lua_Integer next = 1; next <= m_queued; ++next) {
            const int type = lua_rawgeti(lua, m_queue, next);
            if (type == LUA_TTABLE)
                visitTable();
            else if (type == LUA_TFUNCTION)
                visitFunction();
            else if (!trusting)
                throw Error("an iterator of string.gmatch is kept between events, and would be hidden state");
            lua_settop(lua, m_queue);
        }
        lua_pop(lua, 1);
    }

    std::vector<Capture> captures;

private:
    int keep(int index)
    {
        lua_pushvalue(m_lua, index);
        return luaL_ref(m_lua, LUA_REGISTRYINDEX);
    }

    void enqueue(int index)
    {
        const void* address = lua_topointer(m_lua, index);
        if (lua_type(m_lua, index) <= LUA_TSTRING || m_kept.m_trusted.contains(address) ||
            !(m_trusting ? m_kept.m_trusted : m_seen).insert(address).second)
            return;
        lua_pushvalue(m_lua, index);
        lua_rawseti(m_lua, m_queue, ++m_queued);
    }

    void visitTable()
    {
        const void* address = lua_topointer(m_lua, -1);
        if (!m_trusting && !m_kept.m_trusted.contains(address) && m_kept.m_noted.insert(address).second)
            m_kept.m_tables.push_back(keep(-1));
        for (lua_pushnil(m_lua); lua_next(m_lua, -2) != 0; lua_pop(m_lua, 1)) {
            Sandbox::spend(m_lua, 1);
            enqueue(-1);
            enqueue(-2);
        }
    }

    void visitFunction()
    {
        const int function = lua_gettop(m_lua);
        for (int place = 1; const char* name = lua_getupvalue(m_lua, function, place); ++place) {
            enqueue(-1);
            // No file may name _ENV, so none can assign to it.
            if (!m_trusting && std::string_view(name) != "_ENV" &&
                m_seen.insert(lua_upvalueid(m_lua, function, place)).second)
                captures.push_back({keep(function), place, keep(-1)});
            lua_pop(m_lua, 1);
        }
    }

    LoadTimeState& m_kept;
    lua_State* m_lua;
    bool m_trusting;
    int m_queue = 0;
    lua_Integer m_queued = 0;
    std::unordered_set<const void*> m_seen;
};

void LoadTimeState::trustLibrary(lua_State* lua)
{
    lua_pushglobaltable(lua);
    m_trusted.insert(lua_topointer(lua, -1));
    const Walk walk(*this, lua, true);
}

std::vector<LoadTimeState::Capture> LoadTimeState::watch(lua_State* lua)
{
    return Walk(*this, lua, false).captures;
}

std::vector<LoadTimeState::Capture> LoadTimeState::watchGlobals(lua_State* lua)
{
    lua_pushglobaltable(lua);
    return watch(lua);
}

void LoadTimeState::freeze(lua_State* lua)
{
    for (const int table : m_tables) {
        lua_rawgeti(lua, LUA_REGISTRYINDEX, table);
        freezeTable(lua, Frozen::Kept);
        lua_pop(lua, 1);
    }
    *this = {};
}

std::string LoadTimeState::restore(lua_State* lua, std::span<const Capture> captures)
{
    const auto bitsAt = [lua](int index) { return std::bit_cast<std::uint64_t>(lua_tonumber(lua, index)); };
    std::string changed;
    for (const Capture& capture : captures) {
        lua_rawgeti(lua, LUA_REGISTRYINDEX, capture.function);
        const char* name = lua_getupvalue(lua, -1, capture.place);
        if (capture.value == LUA_REFNIL)
            lua_pushnil(lua);
        else
            lua_rawgeti(lua, LUA_REGISTRYINDEX, capture.value);
        // Lua holds 1 equal to 1.0, and a NaN unequal to itself.
        const bool floats = lua_type(lua, -1) == LUA_TNUMBER && lua_type(lua, -2) == LUA_TNUMBER &&
                            lua_isinteger(lua, -1) + lua_isinteger(lua, -2) == 0;
        const bool same =
            floats ? bitsAt(-1) == bitsAt(-2)
                   : lua_rawequal(lua, -1, -2) != 0 && lua_isinteger(lua, -1) == lua_isinteger(lua, -2);
        if (!same) {
            changed = changed.empty() ? name : std::min(changed, std::string(name));
            lua_pushvalue(lua, -1);
            lua_setupvalue(lua, -4, capture.place);
        }
        lua_pop(lua, 3);
    }
    return changed;
}

} // namespace lapidary
