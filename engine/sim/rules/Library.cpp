#include "sim/rules/Library.h"

#include "core/Powers.h"
#include "sim/rules/LuaValues.h"
#include "sim/rules/RuleContext.h"

#include <lualib.h>

#include <numbers>

namespace lapidary {
namespace {

constexpr std::string_view librarySource =
#include "LibrarySource.inc"
    ;

int spend(lua_State* lua)
{
    Sandbox::spend(
        lua, static_cast<std::int64_t>(std::fmin(std::fmax(luaL_checknumber(lua, 1), 0), maxSafeInteger)));
    return 0;
}

/// Gives a table's contents, and its keys in order: booleans, entities, numbers, then text.
int sortedKeys(lua_State* lua)
{
    if (!pushContents(lua, 1))
        throw Error(std::string("a table is needed here, not ") + luaL_typename(lua, 1));
    const int table = lua_gettop(lua);
    std::vector<std::tuple<int, double, std::int64_t, std::string_view, int>> keys;
    lua_newtable(lua);
    for (lua_pushnil(lua); lua_next(lua, table) != 0;) {
        lua_pop(lua, 1);
        const int type = lua_type(lua, -1);
        if (type > LUA_TSTRING)
            throw Error("a table whose keys are tables or functions has no order");
        auto& [kind, number, exact, text, place] = keys.emplace_back(type, 0, 0, "", keys.size() + 1);
        if (type == LUA_TSTRING) {
            text = {lua_tostring(lua, -1), lua_rawlen(lua, -1)};
        } else if (type == LUA_TNUMBER) {
            number = lua_tonumber(lua, -1);
            exact = lua_tointeger(lua, -1);
        } else {
            exact = type == LUA_TBOOLEAN ? lua_toboolean(lua, -1)
                                         : static_cast<std::int64_t>(takeEntity(lua, -1).id());
        }
        lua_pushvalue(lua, -1);
        lua_rawseti(lua, table + 1, place);
    }
    Sandbox::spend(lua, 8 * std::ssize(keys));
    std::ranges::sort(keys);
    lua_createtable(lua, static_cast<int>(keys.size()), 0);
    for (std::size_t index = 0; index < keys.size(); ++index) {
        lua_rawgeti(lua, table + 1, std::get<4>(keys[index]));
        lua_rawseti(lua, -2, static_cast<lua_Integer>(index) + 1);
    }
    lua_remove(lua, -2);
    return 2;
}

/// The length operator, for the last argument. Like Lua's it gives a border, but which border depends on the
/// table's contents alone.
int length(lua_State* lua)
{
    const int given = lua_gettop(lua);
    if (lua_type(lua, given) == LUA_TSTRING) {
        lua_len(lua, given);
        return 1;
    }
    if (!pushContents(lua, given))
        throw Error(std::string("a list or a text is needed here, not ") + luaL_typename(lua, given));
    const auto isFilled = [lua](lua_Integer place) {
        const int type = lua_rawgeti(lua, -1, place);
        lua_pop(lua, 1);
        return type != LUA_TNIL;
    };
    lua_Integer filled = 0;
    lua_Integer gap = 1;
    for (; gap < LUA_MAXINTEGER / 2 && isFilled(gap); gap *= 2)
        filled = gap;
    while (gap - filled > 1) {
        const lua_Integer middle = filled + (gap - filled) / 2;
        (isFilled(middle) ? filled : gap) = middle;
    }
    lua_pushinteger(lua, filled);
    return 1;
}

/// A `tostring` that never shows an address.
int toText(lua_State* lua)
{
    const int type = lua_type(lua, 1);
    if (type == LUA_TLIGHTUSERDATA)
        lua_pushfstring(lua, "entity %I", static_cast<lua_Integer>(takeEntity(lua, 1).id()));
    else if (type > LUA_TSTRING)
        lua_pushstring(lua, lua_typename(lua, type));
    else if (type == LUA_TNUMBER && std::isnan(lua_tonumber(lua, 1)))
        lua_pushliteral(lua, "nan"); // its sign differs between processors
    else
        luaL_tolstring(lua, 1, nullptr);
    return 1;
}

int log(lua_State* lua)
{
    Sandbox::spend(lua, 2000);
    if (World* world = Sandbox::contextOf(lua).world)
        world->effects.push_back({Effect::Kind::Log, takeText(lua, 1, "")});
    return 0;
}

int random(lua_State* lua)
{
    const int given = lua_gettop(lua);
    const lua_Integer low = given > 1 ? luaL_checkinteger(lua, 1) : 1;
    const lua_Integer high = given > 0 ? luaL_checkinteger(lua, std::min(given, 2)) : 1;
    if (low > high)
        throw Error("math.random was given an empty range");
    const std::uint64_t bits = worldToRead(lua).draw();
    const std::uint64_t count = static_cast<std::uint64_t>(high) - static_cast<std::uint64_t>(low) + 1;
    const std::uint64_t drawn = static_cast<std::uint64_t>(low) + (count == 0 ? bits : bits % count);
    if (given == 0)
        lua_pushnumber(lua, static_cast<double>(bits >> 11) * 0x1p-53);
    else
        lua_pushinteger(lua, static_cast<lua_Integer>(drawn));
    return 1;
}

template <double (*Function)(double, double)>
int ofNumbers(lua_State* lua)
{
    lua_pushnumber(lua, Function(luaL_checknumber(lua, 1), luaL_optnumber(lua, 2, 1)));
    return 1;
}

SineCosine ofRadians(double angle)
{
    const double degrees = angle * (180 / std::numbers::pi);
    return std::isfinite(degrees) ? sineCosine(degrees) : SineCosine{std::nan(""), std::nan("")};
}

double sine(double angle, double /*unused*/)
{
    return ofRadians(angle).sine;
}
double cosine(double angle, double /*unused*/)
{
    return ofRadians(angle).cosine;
}
double exp(double x, double /*unused*/)
{
    return exponential(x);
}
double ln(double x, double /*unused*/)
{
    return logarithm(x);
}

/// `a ^ __power ^ b` is `a ^ (__power ^ b)`: the first call wraps b, and the second has both numbers.
int raise(lua_State* lua)
{
    const bool wraps = lua_type(lua, 1) == LUA_TUSERDATA;
    int isNumber = 0;
    const double number = lua_tonumberx(lua, wraps ? 2 : 1, &isNumber);
    const auto* exponent = static_cast<const double*>(luaL_testudata(lua, wraps ? 1 : 2, "__power"));
    if (isNumber == 0 || !exponent)
        throw Error("both sides of ^ must be numbers");
    if (wraps) {
        *static_cast<double*>(lua_newuserdatauv(lua, sizeof(double), 0)) = number;
        luaL_setmetatable(lua, "__power");
    } else {
        lua_pushnumber(lua, power(number, *exponent));
    }
    return 1;
}

/// See `withOwnOperators`.
void addOperator(lua_State* lua, const char* name, lua_CFunction function)
{
    *static_cast<double*>(lua_newuserdatauv(lua, sizeof(double), 0)) = 0;
    luaL_newmetatable(lua, name);
    lua_pushcfunction(lua, function);
    lua_setfield(lua, -2, "__pow");
    lua_setmetatable(lua, -2);
    lua_setglobal(lua, name);
}

} // namespace

void openLibrary(lua_State* lua)
{
    for (const auto& [name, open] : std::to_array<luaL_Reg>({{LUA_GNAME, luaopen_base},
                                                             {LUA_STRLIBNAME, luaopen_string},
                                                             {LUA_TABLIBNAME, luaopen_table},
                                                             {LUA_MATHLIBNAME, luaopen_math}})) {
        luaL_requiref(lua, name, open, 1);
        lua_pop(lua, 1);
    }
    addOperator(lua, "__power", guarded<raise>);
    addOperator(lua, "__length", guarded<length>);

    static constexpr auto natives = std::to_array<luaL_Reg>({{"spend", spend},
                                                             {"sortedKeys", guarded<sortedKeys>},
                                                             {"length", guarded<length>},
                                                             {"toText", guarded<toText>},
                                                             {"log", guarded<log>},
                                                             {"random", guarded<random>},
                                                             {"sin", ofNumbers<sine>},
                                                             {"cos", ofNumbers<cosine>},
                                                             {"exp", ofNumbers<exp>},
                                                             {"ln", ofNumbers<ln>},
                                                             {"atan", ofNumbers<arcTangent>},
                                                             {nullptr, nullptr}});
    if (luaL_loadbufferx(lua, librarySource.data(), librarySource.size(), "=library", "t") != LUA_OK)
        lua_error(lua);
    lua_newtable(lua);
    luaL_setfuncs(lua, natives.data(), 0);
    lua_call(lua, 1, 0);
}

} // namespace lapidary
