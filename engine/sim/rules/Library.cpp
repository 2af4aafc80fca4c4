#include "sim/rules/Library.h"

#include "core/Powers.h"
#include "sim/rules/Api.h"
#include "sim/rules/EntityAccess.h"
#include "sim/rules/LazyTables.h"
#include "sim/rules/LuaValues.h"
#include "sim/rules/LuaVectors.h"
#include "sim/rules/RuleContext.h"
#include "sim/rules/TableOrder.h"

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

/// The length operator, for the last argument. Like Lua's it gives a border, but which border depends on the
/// table's contents alone.
int length(lua_State* lua)
{
    const int given = lua_gettop(lua);
    if (lua_type(lua, given) == LUA_TSTRING) {
        lua_len(lua, given);
        return 1;
    }
    const std::optional border = lengthOf(lua, given);
    if (!border)
        throw Error(std::string("a list or a text is needed here, not ") + luaL_typename(lua, given));
    lua_pushinteger(lua, *border);
    return 1;
}

/// What `print` takes a value for: `entity`, `vector`, `table`, which a component is too, or nothing.
int shapeOf(lua_State* lua)
{
    if (vectorAt(lua, 1))
        lua_pushliteral(lua, "vector");
    else if (pushContents(lua, 1))
        lua_pushstring(lua, hasOrder(lua, -1) ? "table" : nullptr);
    else
        lua_pushstring(lua, lua_islightuserdata(lua, 1) ? "entity" : nullptr);
    return 1;
}

int entityText(lua_State* lua)
{
    const Entity entity = takeEntity(lua, 1);
    pushValue(lua, describeEntity(worldToRead(lua, {Input::Kind::Existence, entity}), entity));
    return 1;
}

/// A `tostring` that never shows an address.
int toText(lua_State* lua)
{
    luaL_checkany(lua, 1);
    const int type = lua_type(lua, 1);
    if (const std::optional vector = vectorAt(lua, 1))
        pushValue(lua, "vec(" + numberText(vector->x) + ", " + numberText(vector->y) + ", " +
                           numberText(vector->z) + ')');
    else if (type > LUA_TSTRING || (type == LUA_TLIGHTUSERDATA && pushContents(lua, 1)))
        lua_pushstring(lua, lua_typename(lua, type));
    else if (type == LUA_TLIGHTUSERDATA)
        lua_pushfstring(lua, "entity %I", static_cast<lua_Integer>(takeEntity(lua, 1).id()));
    else if (type == LUA_TNUMBER && std::isnan(lua_tonumber(lua, 1)))
        lua_pushliteral(lua, "nan"); // its sign differs between processors
    else
        luaL_tolstring(lua, 1, nullptr);
    return 1;
}

/// Takes a position in a list as Lua's own functions do: as a whole number, or as text that spells one.
int toPlace(lua_State* lua)
{
    int isWhole = 0;
    const lua_Integer place = lua_tointegerx(lua, 1, &isWhole);
    if (isWhole == 0)
        throw Error("a place in a list must be a whole number");
    lua_pushinteger(lua, place);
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
    if (given > 2)
        throw Error("math.random takes at most two arguments");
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
                                                             {LUA_MATHLIBNAME, luaopen_math},
                                                             {LUA_UTF8LIBNAME, luaopen_utf8}})) {
        luaL_requiref(lua, name, open, 1);
        lua_pop(lua, 1);
    }
    openLazyTables(lua);
    openVectors(lua);
    addOperator(lua, "__power", guarded<raise>);
    addOperator(lua, "__length", guarded<length>);

    static constexpr auto natives =
        std::to_array<luaL_Reg>({{"spend", spend},
                                 {"sortedKeys", guarded<sortedKeys>},
                                 {"firstKey", guarded<firstKey>},
                                 {"traversals", traversals},
                                 {"shapeOf", guarded<shapeOf>},
                                 {"entityText", guarded<entityText>},
                                 {"toPlace", guarded<toPlace>},
                                 {"declareSequence", guarded<declareSequence>},
                                 {"isSequenceStopped", guarded<isSequenceStopped>},
                                 {"suspendSequence", guarded<suspendSequence>},
                                 {"length", guarded<length>},
                                 {"toText", guarded<toText>},
                                 {"log", guarded<log>},
                                 {"random", guarded<random>},
                                 {"sin", ofNumbers<sine>},
                                 {"cos", ofNumbers<cosine>},
                                 {"exp", ofNumbers<exp>},
                                 {"ln", ofNumbers<ln>},
                                 {"power", ofNumbers<power>},
                                 {"atan", ofNumbers<arcTangent>},
                                 {nullptr, nullptr}});
    if (luaL_loadbufferx(lua, librarySource.data(), librarySource.size(), "=library", "t") != LUA_OK)
        lua_error(lua);
    lua_newtable(lua);
    luaL_setfuncs(lua, natives.data(), 0);
    lua_call(lua, 1, 1);
    lua_setfield(lua, LUA_REGISTRYINDEX, "show");
}

void pushShowFunction(lua_State* lua)
{
    lua_getfield(lua, LUA_REGISTRYINDEX, "show");
}

} // namespace lapidary
