#include "sim/rules/LuaValues.h"

#include "core/Text.h"

#include <algorithm>
#include <bit>
#include <cmath>

namespace lapidary {
namespace {

constexpr int stepsForValue = 8;

std::string keyText(lua_State* lua, int index)
{
    return lua_type(lua, index) == LUA_TSTRING ? inQuotes(lua_tostring(lua, index)) : "an entry";
}

int refuseKept(lua_State* lua)
{
    throw Error(
        "setting " + keyText(lua, 2) +
        " would keep hidden state between events; make it local, or keep it in a variable or a component");
}

int refuseCopy(lua_State* lua)
{
    throw Error(
        "setting " + keyText(lua, 2) +
        " would change only a copy; assign the whole field, as in entity.transform.position = {y = 9}");
}

Value take(lua_State* lua, int index, int depth);

/// Takes the table on top of the stack.
Value takeTable(lua_State* lua, int depth)
{
    if (depth >= Value::maxDepth)
        throw Error("tables are nested deeper than the limit of " + std::to_string(Value::maxDepth));
    // The keys come first and in order, so that what fails, and what it costs, does not depend on Lua's
    // hashing.
    std::vector<std::string> names = namesIn(lua, -1);
    lua_Integer count = 0;
    for (lua_pushnil(lua); lua_next(lua, -2) != 0; lua_pop(lua, 1))
        ++count;
    Sandbox::spend(lua, stepsForValue * count);
    if (!names.empty() && std::ssize(names) == count) {
        Value::Record record;
        for (std::string& name : names) {
            lua_pushlstring(lua, name.data(), name.size());
            lua_rawget(lua, -2);
            record.emplace_back(std::move(name), take(lua, -1, depth + 1));
            lua_pop(lua, 1);
        }
        return record;
    }
    Value::List list;
    for (lua_Integer place = 1; place <= count; ++place) {
        if (lua_rawgeti(lua, -1, place) == LUA_TNIL)
            throw Error("a table that is kept must be a list without gaps, or have only names as its keys");
        list.push_back(take(lua, -1, depth + 1));
        lua_pop(lua, 1);
    }
    return list;
}

Value take(lua_State* lua, int index, int depth)
{
    luaL_checkstack(lua, 8, nullptr);
    if (pushContents(lua, index)) {
        Value value = takeTable(lua, depth);
        lua_pop(lua, 1);
        return value;
    }
    switch (lua_type(lua, index)) {
    case LUA_TNONE:
    case LUA_TNIL:
        return {};
    case LUA_TBOOLEAN:
        return lua_toboolean(lua, index) != 0;
    case LUA_TNUMBER:
        if (lua_isinteger(lua, index) != 0)
            return static_cast<std::int64_t>(lua_tointeger(lua, index));
        if (!std::isfinite(lua_tonumber(lua, index)))
            throw Error("a number that is kept must be finite; was something divided by zero?");
        return lua_tonumber(lua, index) + 0.0;
    case LUA_TSTRING:
        return takeText(lua, index, "");
    case LUA_TLIGHTUSERDATA:
        return takeEntity(lua, index);
    default:
        throw Error(std::string("a ") + luaL_typename(lua, index) + " cannot be kept or sent");
    }
}

void pushTable(lua_State* lua, const Value& value, Frozen frozen)
{
    Sandbox::spend(lua, stepsForValue * (std::ssize(value.list()) + std::ssize(value.record())));
    lua_createtable(lua, static_cast<int>(value.list().size()), static_cast<int>(value.record().size()));
    lua_Integer place = 0;
    for (const Value& entry : value.list()) {
        pushValue(lua, entry, frozen);
        lua_rawseti(lua, -2, ++place);
    }
    for (const auto& [name, field] : value.record()) {
        lua_pushlstring(lua, name.data(), name.size());
        pushValue(lua, field, frozen);
        lua_rawset(lua, -3);
    }
    if (frozen != Frozen::No)
        freezeTable(lua, frozen);
}

} // namespace

void pushEntity(lua_State* lua, Entity entity)
{
    static_assert(sizeof(void*) == sizeof(entity.id()));
    if (entity == Entity{})
        lua_pushnil(lua);
    else
        lua_pushlightuserdata(lua, std::bit_cast<void*>(entity.id()));
}

void pushValue(lua_State* lua, const Value& value, Frozen frozen)
{
    luaL_checkstack(lua, 8, nullptr);
    if (value.as<bool>())
        lua_pushboolean(lua, value.flag() ? 1 : 0);
    else if (value.as<std::int64_t>())
        lua_pushinteger(lua, value.integer());
    else if (value.as<double>())
        lua_pushnumber(lua, value.number());
    else if (value.as<std::string>())
        lua_pushlstring(lua, value.text().data(), value.text().size());
    else if (value.as<Value::List>() || value.as<Value::Record>())
        pushTable(lua, value, frozen);
    else
        pushEntity(lua, value.entity());
}

Value takeValue(lua_State* lua, int index)
{
    return take(lua, index, 0);
}

Entity takeEntity(lua_State* lua, int index)
{
    if (lua_type(lua, index) != LUA_TLIGHTUSERDATA)
        throw Error(std::string("an entity is needed here, not ") + luaL_typename(lua, index));
    return Entity::fromId(std::bit_cast<std::uint64_t>(lua_touserdata(lua, index)));
}

std::string takeText(lua_State* lua, int index, const char* what)
{
    if (lua_type(lua, index) != LUA_TSTRING)
        throw Error(std::string(what) + " must be text, not " + luaL_typename(lua, index));
    std::size_t length = 0;
    const char* text = lua_tolstring(lua, index, &length);
    Sandbox::spend(lua, static_cast<std::int64_t>(length / 8));
    return {text, length};
}

void freezeTable(lua_State* lua, Frozen frozen, lua_CFunction missing)
{
    const int table = lua_gettop(lua);
    lua_createtable(lua, 0, 2);
    lua_createtable(lua, static_cast<int>(std::min<lua_Unsigned>(lua_rawlen(lua, table), 1024)), 0);
    for (lua_pushnil(lua); lua_next(lua, table) != 0;) {
        lua_pushvalue(lua, -2);
        lua_insert(lua, -2);
        lua_rawset(lua, table + 2);
        lua_pushvalue(lua, -1);
        lua_pushnil(lua);
        lua_rawset(lua, table);
    }
    if (missing) {
        lua_newtable(lua);
        lua_pushcfunction(lua, missing);
        lua_setfield(lua, -2, "__index");
        lua_setmetatable(lua, -2);
    }
    lua_setfield(lua, -2, "__index");
    lua_pushcfunction(lua, frozen == Frozen::Kept ? guarded<refuseKept> : guarded<refuseCopy>);
    lua_setfield(lua, -2, "__newindex");
    lua_setmetatable(lua, table);
}

bool pushContents(lua_State* lua, int index)
{
    if (lua_type(lua, index) == LUA_TUSERDATA)
        return luaL_callmeta(lua, index, "contents") != 0;
    if (lua_type(lua, index) != LUA_TTABLE)
        return false;
    if (luaL_getmetafield(lua, index, "__index") == LUA_TNIL)
        lua_pushvalue(lua, index);
    return true;
}

std::vector<std::string> namesIn(lua_State* lua, int index)
{
    const int table = lua_absindex(lua, index);
    std::vector<std::string> names;
    for (lua_pushnil(lua); lua_next(lua, table) != 0; lua_pop(lua, 1)) {
        if (lua_type(lua, -2) == LUA_TSTRING)
            names.push_back(takeText(lua, -2, ""));
    }
    std::ranges::sort(names);
    return names;
}

} // namespace lapidary
