#include "sim/rules/VariableAccess.h"

#include "sim/rules/ChangeLog.h"
#include "sim/rules/LuaValues.h"

namespace lapidary {
namespace {

/// Its address is the registry's key of the borrowed tables.
constexpr char borrowedKey = 0;
constexpr std::size_t variableScope = 0;

std::size_t takeVariableName(lua_State* lua)
{
    return Sandbox::contextOf(lua).names.find(lua, 2, variableScope, [lua](std::string_view name) {
        const std::size_t index = gameOf(lua).variables.require(name, "variable");
        return std::pair(index, std::string_view(gameOf(lua).variables[index].name));
    });
}

void pushVariable(lua_State* lua, std::size_t index)
{
    RuleContext& context = Sandbox::contextOf(lua);
    const Value& value = worldToRead(lua, {Input::Kind::Variable, {}, index}).variables[index];
    if (context.readOnly || !(value.isList() || value.isRecord()))
        return pushValue(lua, value, Frozen::Copy);
    lua_rawgetp(lua, LUA_REGISTRYINDEX, &borrowedKey);
    if (std::ranges::find(context.borrowed, index) == context.borrowed.end()) {
        pushValue(lua, value);
        lua_rawseti(lua, -2, static_cast<lua_Integer>(index));
        context.borrowed.push_back(index);
    }
    lua_rawgeti(lua, -1, static_cast<lua_Integer>(index));
}

/// A table is taken when its rule has ended, so no line tells which variable an error is about.
Value takeEditOf(lua_State* lua, int from, const Variable& variable, const Value& before)
{
    try {
        return takeEdit(lua, from, before);
    } catch (const Error& error) {
        throw Error("vars." + variable.name + ": " + error.what());
    }
}

void takeVariable(lua_State* lua, std::size_t index, int from)
{
    Variables& variables = worldToChange(lua).variables;
    const Variable& variable = gameOf(lua).variables[index];
    const Value value = conformEdit(variable, takeEditOf(lua, from, variable, variables[index]),
                                    variables[index], gameOf(lua));
    if (ChangeLog* log = Sandbox::contextOf(lua).changeLog; log && value != variables[index])
        log->addVariable(variable.name, value);
    variables.set(index, value);
}

int getVariable(lua_State* lua)
{
    pushVariable(lua, takeVariableName(lua));
    return 1;
}

int setVariable(lua_State* lua)
{
    const std::size_t index = takeVariableName(lua);
    takeVariable(lua, index, 3);
    std::erase(Sandbox::contextOf(lua).borrowed, index);
    return 0;
}

int lookUp(lua_State* lua)
{
    RuleContext& context = Sandbox::contextOf(lua);
    const std::string name = takeText(lua, 2, "a name");
    if (name == "self") {
        context.hasReadSelf = true;
        pushEntity(lua, context.self);
    } else if (name == "player") {
        pushEntity(lua, worldToRead(lua, {Input::Kind::Level}).player);
    } else if (name == "event") {
        pushValue(lua, context.event ? Value(context.event->fields) : Value(), Frozen::Copy);
    } else if (name == "phase") {
        pushValue(lua, worldToRead(lua, {Input::Kind::Phase}).phase);
    } else if (name == "level") {
        pushValue(lua, worldToRead(lua, {Input::Kind::Level}).level);
    } else if (name == "seconds") {
        lua_pushnumber(lua,
                       static_cast<double>(worldToRead(lua, {Input::Kind::Clock}).played) / ticksPerSecond);
    } else if (name == "phaseSeconds") {
        const World& world = worldToRead(lua);
        lua_pushnumber(lua, static_cast<double>(world.tick - world.phaseSince) / ticksPerSecond);
    } else if (const auto variable = context.game->variables.indexOf(name)) {
        pushVariable(lua, *variable);
    } else {
        lua_getglobal(lua, name.c_str());
    }
    return 1;
}

void pushProxy(lua_State* lua, lua_CFunction get)
{
    lua_newuserdatauv(lua, 0, 0);
    lua_newtable(lua);
    lua_pushcfunction(lua, get);
    lua_setfield(lua, -2, "__index");
    lua_pushcfunction(lua, guarded<setVariable>);
    lua_setfield(lua, -2, "__newindex");
    lua_setmetatable(lua, -2);
}

} // namespace

void openVariables(lua_State* lua)
{
    lua_newtable(lua);
    lua_rawsetp(lua, LUA_REGISTRYINDEX, &borrowedKey);
    pushProxy(lua, guarded<getVariable>);
    lua_setglobal(lua, "vars");
}

void returnVariables(lua_State* lua)
{
    std::vector<std::size_t>& borrowed = Sandbox::contextOf(lua).borrowed;
    for (const std::size_t index : borrowed) {
        lua_rawgetp(lua, LUA_REGISTRYINDEX, &borrowedKey);
        lua_rawgeti(lua, -1, static_cast<lua_Integer>(index));
        takeVariable(lua, index, -1);
        lua_pop(lua, 2);
    }
    borrowed.clear();
}

void pushExpressionScope(lua_State* lua)
{
    pushProxy(lua, guarded<lookUp>);
}

} // namespace lapidary
