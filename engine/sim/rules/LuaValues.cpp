#include "sim/rules/LuaValues.h"

#include "core/Text.h"
#include "sim/rules/LazyTables.h"
#include "sim/rules/LuaVectors.h"

#include <algorithm>
#include <bit>
#include <cmath>

namespace lapidary {
namespace {

template <Frozen Why>
int refuse(lua_State* lua)
{
    refuseWrite(lua, Why);
}

bool isComponent(lua_State* lua, int index)
{
    return lua_type(lua, index) == LUA_TLIGHTUSERDATA &&
           std::bit_cast<std::uint64_t>(lua_touserdata(lua, index)) >> entityIdBits != 0;
}

/// Takes the table on top of the stack.
Value takeTable(lua_State* lua, const Value& before, int depth)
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
            Value value = takeEdit(lua, -1, before.entry(name), depth + 1);
            record.emplace_back(std::move(name), std::move(value));
            lua_pop(lua, 1);
        }
        return record;
    }
    Value::List list;
    for (lua_Integer place = 1; place <= count; ++place) {
        if (lua_rawgeti(lua, -1, place) == LUA_TNIL)
            throw Error("a table that is kept must be a list without gaps, or have only texts as its keys; "
                        "tostring makes a number one");
        list.push_back(takeEdit(lua, -1, before.at(list.size()), depth + 1));
        lua_pop(lua, 1);
    }
    return list;
}

} // namespace

void refuseWrite(lua_State* lua, Frozen frozen)
{
    throw Error("setting " + (lua_type(lua, 2) == LUA_TSTRING ? inQuotes(lua_tostring(lua, 2)) : "an entry") +
                (frozen == Frozen::Kept
                     ? " would keep hidden state between events; make it local, or keep it in a "
                       "variable or a component"
                     : " would change only a copy; assign the whole field, as in "
                       "entity.transform.position = {y = 9}"));
}

void pushPlainTable(lua_State* lua, const Value& value, Frozen entries)
{
    const auto size = static_cast<int>(value.size());
    Sandbox::spend(lua, std::int64_t{stepsForValue} * size);
    lua_createtable(lua, value.isList() ? size : 0, value.isList() ? 0 : size);
    for (int place = 0; value.isList() && place < size; ++place) {
        pushValue(lua, value.at(place), entries);
        lua_rawseti(lua, -2, place + 1);
    }
    if (value.isList())
        return;
    for (const auto& [name, field] : value.record()) {
        lua_pushlstring(lua, name.data(), name.size());
        pushValue(lua, field, entries);
        lua_rawset(lua, -3);
    }
}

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
    if (const auto* number = value.as<double>())
        return lua_pushnumber(lua, *number);
    if (const auto* integer = value.as<std::int64_t>())
        return lua_pushinteger(lua, *integer);
    if (const auto* flag = value.as<bool>())
        return lua_pushboolean(lua, *flag ? 1 : 0);
    if (const auto* text = value.as<std::string>()) {
        lua_pushlstring(lua, text->data(), text->size());
        return;
    }
    if (!value.isList() && !value.isRecord())
        return pushEntity(lua, value.entity());
    luaL_checkstack(lua, 8, nullptr);
    if (pushIfVector(lua, value, frozen) || pushIfLazy(lua, value, frozen))
        return;
    pushPlainTable(lua, value, frozen);
    if (frozen != Frozen::No)
        freezeTable(lua, frozen);
}

Value takeValue(lua_State* lua, int index)
{
    return takeEdit(lua, index, {});
}

Value takeEdit(lua_State* lua, int index, const Value& before, int depth)
{
    switch (lua_type(lua, index)) {
    case LUA_TNONE:
    case LUA_TNIL:
        return {};
    case LUA_TBOOLEAN:
        return lua_toboolean(lua, index) != 0;
    case LUA_TNUMBER:
        if (lua_isinteger(lua, index) != 0)
            return static_cast<std::int64_t>(lua_tointeger(lua, index));
        if (const double number = lua_tonumber(lua, index); std::isfinite(number))
            return number + 0.0;
        throw Error("a number that is kept must be finite; was something divided by zero?");
    case LUA_TSTRING:
        return takeText(lua, index, "");
    default:
        break;
    }
    luaL_checkstack(lua, 8, nullptr);
    if (std::optional lazy = takeIfLazy(lua, index, before, depth))
        return std::move(*lazy);
    if (pushContents(lua, index)) {
        Value value = takeTable(lua, before, depth);
        lua_pop(lua, 1);
        return value;
    }
    if (lua_isfunction(lua, index))
        throw Error(
            R"(a function cannot be kept or sent; give a name, and answer it with a rule such as on("timer", name, function))");
    if (lua_type(lua, index) != LUA_TLIGHTUSERDATA)
        throw Error(std::string("a ") + luaL_typename(lua, index) + " cannot be kept or sent");
    return takeEntity(lua, index);
}

Entity takeEntity(lua_State* lua, int index)
{
    if (lua_type(lua, index) != LUA_TLIGHTUSERDATA || isComponent(lua, index))
        throw Error(std::string("an entity is needed here, not ") +
                    (isComponent(lua, index) ? "one of its components" : luaL_typename(lua, index)));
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
    const bool isVector = hasVectorMetatable(lua, table);
    lua_createtable(lua, 0, 3);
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
    if (isVector) {
        makeVector(lua, table + 2);
        addVectorOperators(lua, table + 1);
    }
    lua_pushvalue(lua, -1);
    lua_setfield(lua, table + 1, "contents");
    lua_setfield(lua, -2, "__index");
    lua_pushcfunction(lua,
                      frozen == Frozen::Kept ? guarded<refuse<Frozen::Kept>> : guarded<refuse<Frozen::Copy>>);
    lua_setfield(lua, -2, "__newindex");
    lua_setmetatable(lua, table);
}

bool pushContents(lua_State* lua, int index)
{
    const int given = lua_absindex(lua, index);
    if (lua_type(lua, given) != LUA_TTABLE && !isComponent(lua, given))
        return false;
    const int type = luaL_getmetafield(lua, given, "contents");
    if (type != LUA_TTABLE)
        lua_pushvalue(lua, given);
    if (type == LUA_TFUNCTION)
        lua_call(lua, 1, 1);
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
