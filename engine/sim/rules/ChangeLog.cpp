#include "sim/rules/ChangeLog.h"

#include "sim/rules/LuaValues.h"
#include "sim/rules/RuleContext.h"

namespace lapidary {
namespace {

void applyCall(lua_State* lua, const Value& entry)
{
    const ApiFunction* function = findApiFunction(entry["call"].text());
    const Value::List& arguments = entry["arguments"].list();
    if (!function || arguments.size() > LUA_MINSTACK)
        throw Error("there is no function of game called " + inQuotes(entry["call"].text()));
    luaL_checkstack(lua, 2 * LUA_MINSTACK, nullptr);
    lua_pushcfunction(lua, function->call);
    for (const Value& argument : arguments)
        pushValue(lua, argument);
    lua_call(lua, static_cast<int>(arguments.size()), 0);
}

void applyWrite(lua_State* lua, const Value& entry)
{
    const bool isOfField = !entry["field"].isNothing();
    pushEntity(lua, entry["entity"].entity());
    if (isOfField)
        lua_getfield(lua, -1, entry["component"].text().c_str());
    pushValue(lua, entry["value"]);
    lua_setfield(lua, -2, entry[isOfField ? "field" : "component"].text().c_str());
    lua_pop(lua, isOfField ? 2 : 1);
}

} // namespace

void ChangeLog::addCall(const ApiFunction& function, Value::List arguments, std::uint64_t random)
{
    addRandom(random);
    m_entries.emplace_back(Value::Record{{"call", function.name}, {"arguments", std::move(arguments)}});
}

void ChangeLog::addVariable(const std::string& name, const Value& value)
{
    m_entries.emplace_back(Value::Record{{"variable", name}, {"value", value}});
}

void ChangeLog::addWrite(Entity entity, const std::string& component, const Value& field, const Value& value)
{
    m_entries.emplace_back(
        Value::Record{{"entity", entity}, {"component", component}, {"field", field}, {"value", value}});
}

void ChangeLog::addRandom(std::uint64_t random)
{
    m_entries.emplace_back(Value::Record{{"random", static_cast<std::int64_t>(random)}});
}

Value ChangeLog::take()
{
    return m_entries.empty() ? Value() : std::exchange(m_entries, {});
}

void ChangeLog::apply(lua_State* lua, const Value& changes)
{
    World& world = worldToChange(lua);
    const Game& game = *world.game;
    for (const Value& entry : changes.list()) {
        if (!entry["random"].isNothing()) {
            world.random = static_cast<std::uint64_t>(entry["random"].integer());
        } else if (!entry["call"].isNothing()) {
            applyCall(lua, entry);
        } else if (!entry["variable"].isNothing()) {
            const std::size_t index = game.variables.require(entry["variable"].text(), "variable");
            world.variables.set(
                index, conformEdit(game.variables[index], entry["value"], world.variables[index], game));
        } else {
            applyWrite(lua, entry);
        }
    }
}

} // namespace lapidary
