#include "sim/rules/TableOrder.h"

#include "sim/rules/LuaValues.h"
#include "sim/rules/RuleContext.h"

namespace lapidary {
namespace {

/// Its address is a key in the registry.
constexpr char traversalsKey = 0;

/// It compares as the key on top of the stack should. Its text lives as long as that key does.
using KeyRank = std::tuple<int, double, std::int64_t, std::string_view>;

KeyRank rankOfKey(lua_State* lua)
{
    switch (const int type = lua_type(lua, -1)) {
    case LUA_TSTRING:
        return {type, 0, 0, {lua_tostring(lua, -1), lua_rawlen(lua, -1)}};
    case LUA_TNUMBER:
        return {type, lua_tonumber(lua, -1), lua_tointeger(lua, -1), {}};
    case LUA_TBOOLEAN:
        return {type, 0, lua_toboolean(lua, -1), {}};
    case LUA_TLIGHTUSERDATA:
        return {type, 0, static_cast<std::int64_t>(takeEntity(lua, -1).id()), {}};
    default:
        throw Error("a table whose keys are tables or functions has no order");
    }
}

/// Returns its place on the stack.
int pushTableArgument(lua_State* lua)
{
    if (!pushContents(lua, 1))
        throw Error(std::string("a table is needed here, not ") + luaL_typename(lua, 1));
    return lua_gettop(lua);
}

} // namespace

bool hasOrder(lua_State* lua, int index)
{
    const int table = lua_absindex(lua, index);
    bool isOrdered = true;
    std::int64_t count = 0;
    for (lua_pushnil(lua); lua_next(lua, table) != 0; lua_pop(lua, 1), ++count)
        isOrdered = isOrdered && lua_type(lua, -2) <= LUA_TSTRING;
    Sandbox::spend(lua, count);
    return isOrdered;
}

int sortedKeys(lua_State* lua)
{
    lua_settop(lua, 2);
    const int table = pushTableArgument(lua);
    std::vector<std::pair<KeyRank, lua_Integer>> keys;
    lua_newtable(lua);
    const auto addTop = [&] {
        keys.emplace_back(rankOfKey(lua), std::ssize(keys) + 1);
        lua_pushvalue(lua, -1);
        lua_rawseti(lua, table + 1, std::ssize(keys));
    };
    for (lua_pushnil(lua); lua_next(lua, table) != 0; addTop())
        lua_pop(lua, 1);
    lua_pushvalue(lua, 2);
    if (!lua_isnil(lua, 2) && lua_rawget(lua, table) == LUA_TNIL) {
        lua_pushvalue(lua, 2);
        addTop();
    }
    lua_settop(lua, table + 1);

    Sandbox::spend(lua, stepsForValue * std::ssize(keys));
    std::ranges::sort(keys);
    lua_createtable(lua, static_cast<int>(keys.size()), 0);
    for (lua_Integer place = 0; const auto& key : keys) {
        lua_rawgeti(lua, table + 1, key.second);
        lua_rawseti(lua, -2, ++place);
    }
    lua_remove(lua, -2);
    return 2;
}

int firstKey(lua_State* lua)
{
    const int table = pushTableArgument(lua);
    std::optional<KeyRank> first;
    std::int64_t count = 0;
    lua_pushnil(lua);
    for (lua_pushnil(lua); lua_next(lua, table) != 0; ++count) {
        lua_pop(lua, 1);
        if (const KeyRank rank = rankOfKey(lua); !first || rank < *first) {
            first = rank;
            lua_copy(lua, -1, table + 1);
        }
    }
    Sandbox::spend(lua, 2 * count);
    if (!first)
        return 1;
    lua_pushvalue(lua, -1);
    lua_rawget(lua, table);
    return 2;
}

int traversals(lua_State* lua)
{
    if (!std::exchange(Sandbox::contextOf(lua).hasTraversals, true)) {
        lua_newtable(lua);
        lua_rawsetp(lua, LUA_REGISTRYINDEX, &traversalsKey);
    }
    lua_rawgetp(lua, LUA_REGISTRYINDEX, &traversalsKey);
    return 1;
}

} // namespace lapidary
