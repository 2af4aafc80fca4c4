#include "sim/rules/LuaVectors.h"

#include "sim/rules/Api.h"
#include "sim/rules/Arguments.h"

#include <glm/geometric.hpp>

namespace lapidary {
namespace {

constexpr std::array axisNames{"x", "y", "z"};
/// Their addresses are keys: of the two metatables in the registry, and of the numbers in a vector that is a
/// copy of a part of the world. That must not hold them by name, or Lua would let a rule overwrite them.
constexpr char vectorTypeKey = 0;
constexpr char copyTypeKey = 0;
constexpr std::array<char, 3> axisKeys{};

/// A vector, or any table that a function of `game` would take for one.
Vec3 operand(lua_State* lua, int index)
{
    if (const std::optional vector = vectorAt(lua, index))
        return *vector;
    if (lua_type(lua, index) == LUA_TNUMBER)
        throw Error("a vector is needed here, not a number; only * and / take one");
    return takeVector(lua, index, "vector");
}

Vec3 factor(lua_State* lua, int index)
{
    return lua_type(lua, index) == LUA_TNUMBER ? Vec3(lua_tonumber(lua, index)) : operand(lua, index);
}

int give(lua_State* lua, const Vec3& vector)
{
    pushVector(lua, vector);
    return 1;
}

int give(lua_State* lua, double number)
{
    lua_pushnumber(lua, number);
    return 1;
}

int make(lua_State* lua)
{
    if (lua_gettop(lua) == 1 && lua_istable(lua, 1))
        return give(lua, operand(lua, 1));
    if (lua_gettop(lua) != 3 && lua_gettop(lua) != 0)
        throw Error("write vec(x, y, z), or vec(table) for a copy");
    return give(lua, Vec3(luaL_optnumber(lua, 1, 0), luaL_optnumber(lua, 2, 0), luaL_optnumber(lua, 3, 0)));
}

int add(lua_State* lua)
{
    return give(lua, operand(lua, 1) + operand(lua, 2));
}

int subtract(lua_State* lua)
{
    return give(lua, operand(lua, 1) - operand(lua, 2));
}

int multiply(lua_State* lua)
{
    return give(lua, factor(lua, 1) * factor(lua, 2));
}

int divide(lua_State* lua)
{
    return give(lua, factor(lua, 1) / factor(lua, 2));
}

int negate(lua_State* lua)
{
    return give(lua, Vec3() - operand(lua, 1));
}

int equals(lua_State* lua)
{
    const std::optional left = vectorAt(lua, 1);
    lua_pushboolean(lua, left && left == vectorAt(lua, 2) ? 1 : 0);
    return 1;
}

/// A method that takes a number of arguments after the vector itself.
template <int Count, auto Function>
int method(lua_State* lua)
{
    if (lua_gettop(lua) != Count + 1)
        throw Error("this method of a vector takes " + std::to_string(Count) + " argument" +
                    (Count == 1 ? "" : "s") + ", and is called with a colon, as in v:length() or v:dot(w)");
    return give(lua, Function(lua, operand(lua, 1)));
}

double lengthOfVector(lua_State* /*lua*/, const Vec3& vector)
{
    return glm::length(vector);
}

Vec3 normalized(lua_State* /*lua*/, const Vec3& vector)
{
    return directionOf(vector);
}

double dot(lua_State* lua, const Vec3& vector)
{
    return glm::dot(vector, operand(lua, 2));
}

Vec3 cross(lua_State* lua, const Vec3& vector)
{
    return glm::cross(vector, operand(lua, 2));
}

double distance(lua_State* lua, const Vec3& vector)
{
    return glm::distance(vector, operand(lua, 2));
}

Vec3 lerp(lua_State* lua, const Vec3& vector)
{
    const double share = luaL_checknumber(lua, 3);
    return vector * (1 - share) + operand(lua, 2) * share;
}

/// `__index` of a copy. Its upvalue is the table of methods.
int readCopy(lua_State* lua)
{
    const char* key = lua_type(lua, 2) == LUA_TSTRING && lua_rawlen(lua, 2) == 1 ? lua_tostring(lua, 2) : "";
    if (*key >= 'x' && *key <= 'z')
        lua_rawgetp(lua, 1, &axisKeys[*key - 'x']);
    else
        lua_rawget(lua, lua_upvalueindex(1));
    return 1;
}

int writeCopy(lua_State* lua)
{
    refuseWrite(lua, Frozen::Copy);
}

int contentsOfCopy(lua_State* lua)
{
    lua_createtable(lua, 0, 3);
    for (std::size_t axis = 0; axis < 3; ++axis) {
        lua_rawgetp(lua, 1, &axisKeys[axis]);
        lua_setfield(lua, -2, axisNames[axis]);
    }
    return 1;
}

} // namespace

void addVectorOperators(lua_State* lua, int metatable)
{
    static constexpr auto operators = std::to_array<luaL_Reg>({{"__add", guarded<add>},
                                                               {"__sub", guarded<subtract>},
                                                               {"__mul", guarded<multiply>},
                                                               {"__div", guarded<divide>},
                                                               {"__unm", guarded<negate>},
                                                               {"__eq", guarded<equals>},
                                                               {nullptr, nullptr}});
    lua_pushvalue(lua, metatable);
    luaL_setfuncs(lua, operators.data(), 0);
    lua_pop(lua, 1);
}

void openVectors(lua_State* lua)
{
    static constexpr auto ofCopies = std::to_array<luaL_Reg>({{"__index", readCopy},
                                                              {"__newindex", guarded<writeCopy>},
                                                              {"contents", contentsOfCopy},
                                                              {nullptr, nullptr}});
    lua_newtable(lua);
    for (const VectorMethod& one : vectorMethods()) {
        lua_pushcfunction(lua, one.call);
        lua_setfield(lua, -2, one.name);
    }
    for (const char* key : {&vectorTypeKey, &copyTypeKey}) {
        lua_newtable(lua);
        addVectorOperators(lua, -1);
        lua_pushvalue(lua, -2);
        if (key == &vectorTypeKey)
            lua_setfield(lua, -2, "__index");
        else
            luaL_setfuncs(lua, ofCopies.data(), 1);
        lua_rawsetp(lua, LUA_REGISTRYINDEX, key);
    }
    lua_pop(lua, 1);
    lua_register(lua, "vec", guarded<make>);
}

std::span<const VectorMethod> vectorMethods()
{
    static constexpr auto all = std::to_array<VectorMethod>({
        {"length", guarded<method<0, lengthOfVector>>, "()  Its length."},
        {"normalized", guarded<method<0, normalized>>, "()  The same direction, with a length of 1."},
        {"dot", guarded<method<1, dot>>, "(v)  The dot product."},
        {"cross", guarded<method<1, cross>>, "(v)  The cross product."},
        {"distance", guarded<method<1, distance>>, "(v)  How far it is to another."},
        {"lerp", guarded<method<2, lerp>>, "(v, share)  The point that share of the way to another."},
    });
    return all;
}

void makeVector(lua_State* lua, int table)
{
    const int target = lua_absindex(lua, table);
    lua_rawgetp(lua, LUA_REGISTRYINDEX, &vectorTypeKey);
    lua_setmetatable(lua, target);
}

bool hasVectorMetatable(lua_State* lua, int index)
{
    if (!lua_istable(lua, index) || luaL_getmetafield(lua, index, "__unm") == LUA_TNIL)
        return false;
    lua_pop(lua, 1);
    return true;
}

void pushVector(lua_State* lua, const Vec3& vector)
{
    Sandbox::spend(lua, stepsForValue);
    lua_createtable(lua, 0, 3);
    for (const int axis : {0, 1, 2}) {
        lua_pushnumber(lua, vector[axis] + 0.0);
        lua_setfield(lua, -2, axisNames[axis]);
    }
    makeVector(lua, -1);
}

bool pushIfVector(lua_State* lua, const Value& value, Frozen frozen)
{
    const auto isAxis = [](const auto& field, const char* name) {
        return field.first == name &&
               (field.second.template as<double>() || field.second.template as<std::int64_t>());
    };
    if (!value.isRecord() || value.size() != 3 || !std::ranges::equal(value.record(), axisNames, isAxis))
        return false;
    Sandbox::spend(lua, stepsForValue);
    lua_createtable(lua, 0, 3);
    for (std::size_t axis = 0; axis < 3; ++axis) {
        pushValue(lua, value.record()[axis].second);
        if (frozen == Frozen::No)
            lua_setfield(lua, -2, axisNames[axis]);
        else
            lua_rawsetp(lua, -2, &axisKeys[axis]);
    }
    lua_rawgetp(lua, LUA_REGISTRYINDEX, frozen == Frozen::No ? &vectorTypeKey : &copyTypeKey);
    lua_setmetatable(lua, -2);
    return true;
}

std::optional<Vec3> vectorAt(lua_State* lua, int index)
{
    if (!hasVectorMetatable(lua, index))
        return std::nullopt;
    Vec3 vector;
    bool isWhole = true;
    for (const int axis : {0, 1, 2}) {
        isWhole = lua_getfield(lua, index, axisNames[axis]) == LUA_TNUMBER && isWhole;
        vector[axis] = lua_tonumber(lua, -1);
        lua_pop(lua, 1);
    }
    return isWhole ? std::optional(vector) : std::nullopt;
}

} // namespace lapidary
