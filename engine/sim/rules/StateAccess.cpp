#include "sim/rules/StateAccess.h"

#include "sim/rules/LuaValues.h"

namespace lapidary {
namespace {

constexpr auto borrowedKey = "borrowed";
constexpr auto componentKey = "component";
constexpr int stepsForComponent = 60;

struct ComponentRef {
    Entity entity;
    std::size_t component = 0;
};

const Game& gameOf(lua_State* lua)
{
    return *Sandbox::contextOf(lua).game;
}

void pushVariable(lua_State* lua, std::size_t index)
{
    RuleContext& context = Sandbox::contextOf(lua);
    const Value& value = worldToRead(lua).variables[index];
    if (context.readOnly || !(value.as<Value::List>() || value.as<Value::Record>()))
        return pushValue(lua, value, Frozen::Copy);
    lua_getfield(lua, LUA_REGISTRYINDEX, borrowedKey);
    if (std::ranges::find(context.borrowed, index) == context.borrowed.end()) {
        pushValue(lua, value);
        lua_rawseti(lua, -2, static_cast<lua_Integer>(index));
        context.borrowed.push_back(index);
    }
    lua_rawgeti(lua, -1, static_cast<lua_Integer>(index));
}

void takeVariable(lua_State* lua, std::size_t index, int from)
{
    const Variable& variable = gameOf(lua).variables[index];
    worldToChange(lua).variables.set(index,
                                     conform(variable, takeValue(lua, from), variable.initial, gameOf(lua)));
}

int getVariable(lua_State* lua)
{
    pushVariable(lua, gameOf(lua).variables.require(takeText(lua, 2, "a variable's name"), "variable"));
    return 1;
}

int setVariable(lua_State* lua)
{
    const std::size_t index =
        gameOf(lua).variables.require(takeText(lua, 2, "a variable's name"), "variable");
    takeVariable(lua, index, 3);
    std::erase(Sandbox::contextOf(lua).borrowed, index);
    return 0;
}

int getPart(lua_State* lua)
{
    const World& world = worldToRead(lua);
    const Entity entity = takeEntity(lua, 1);
    const std::string name = takeText(lua, 2, "a component's name");
    const auto* identity = world.entities.find<Identity>(entity);
    if (name == "id") {
        lua_pushinteger(lua, static_cast<lua_Integer>(entity.id()));
    } else if (name == "name" || name == "prefab") {
        pushValue(lua, identity ? Value(name == "name" ? identity->given : identity->prefab) : Value());
    } else if (const std::size_t component = gameOf(lua).components.require(name, "component");
               hasComponent(world.entities, entity, component, *world.game)) {
        new (lua_newuserdatauv(lua, sizeof(ComponentRef), 0)) ComponentRef{entity, component};
        luaL_setmetatable(lua, componentKey);
    } else {
        lua_pushnil(lua);
    }
    return 1;
}

int setPart(lua_State* lua)
{
    World& world = worldToChange(lua);
    const Entity entity = takeEntity(lua, 1);
    const std::size_t component =
        world.game->components.require(takeText(lua, 2, "a component's name"), "component");
    requireAlive(world, entity);
    Sandbox::spend(lua, stepsForComponent);
    if (!lua_isnil(lua, 3)) {
        changeComponent(world.entities, entity, component, takeValue(lua, 3), *world.game);
        return 0;
    }
    const std::string& name = world.game->components[component].name;
    if (name == Transform::name || (entity == world.player && name == playerComponent))
        throw Error("this entity cannot do without its " + name);
    writeComponent(world.entities, entity, component, {}, *world.game);
    return 0;
}

const ComponentRef& refAt(lua_State* lua, int index)
{
    return *static_cast<const ComponentRef*>(luaL_checkudata(lua, index, componentKey));
}

Value valueOf(lua_State* lua, const ComponentRef& ref)
{
    Value value = readComponent(worldToRead(lua).entities, ref.entity, ref.component, gameOf(lua));
    Sandbox::spend(lua, stepsForComponent + 8 * std::ssize(value["stacks"].list()));
    return value;
}

int getField(lua_State* lua)
{
    const ComponentRef& ref = refAt(lua, 1);
    const ValueType& field = gameOf(lua).components[ref.component].field(takeText(lua, 2, "a field's name"));
    pushValue(lua, valueOf(lua, ref)[field.name], Frozen::Copy);
    return 1;
}

int setField(lua_State* lua)
{
    World& world = worldToChange(lua);
    const ComponentRef& ref = refAt(lua, 1);
    const ValueType& field = world.game->components[ref.component].field(takeText(lua, 2, "a field's name"));
    if (valueOf(lua, ref).isNothing())
        throw Error("the entity no longer has this component");
    if (lua_isnil(lua, 3) && field.kind != ValueType::Kind::Entity)
        throw Error(inQuotes(field.name) + " cannot be nil");
    const Value::Record change{{field.name, lua_isnil(lua, 3) ? false : takeValue(lua, 3)}};
    changeComponent(world.entities, ref.entity, ref.component, change, *world.game);
    return 0;
}

int contentsOf(lua_State* lua)
{
    const Value value = valueOf(lua, refAt(lua, 1));
    pushValue(lua, value.isNothing() ? Value::Record() : value);
    return 1;
}

int lookUp(lua_State* lua)
{
    const World& world = worldToRead(lua);
    const std::string name = takeText(lua, 2, "a name");
    if (name == "self" || name == "player")
        pushEntity(lua, name == "self" ? Sandbox::contextOf(lua).self : world.player);
    else if (const Event* event = Sandbox::contextOf(lua).event; name == "event")
        pushValue(lua, event ? Value(event->fields) : Value(), Frozen::Copy);
    else if (name == "phase" || name == "level")
        pushValue(lua, name == "phase" ? world.phase : world.level);
    else if (name == "seconds" || name == "phaseSeconds")
        lua_pushnumber(lua,
                       static_cast<double>(name == "seconds" ? world.played : world.tick - world.phaseSince) /
                           ticksPerSecond);
    else if (const auto variable = world.game->variables.indexOf(name))
        pushVariable(lua, *variable);
    else
        lua_getglobal(lua, name.c_str());
    return 1;
}

void setAccessors(lua_State* lua, lua_CFunction get, lua_CFunction set)
{
    lua_pushcfunction(lua, get);
    lua_setfield(lua, -2, "__index");
    lua_pushcfunction(lua, set);
    lua_setfield(lua, -2, "__newindex");
}

void pushProxy(lua_State* lua, lua_CFunction get, lua_CFunction set)
{
    lua_newuserdatauv(lua, 0, 0);
    lua_newtable(lua);
    setAccessors(lua, get, set);
    lua_setmetatable(lua, -2);
}

} // namespace

void requireAlive(const World& world, Entity entity)
{
    if (!world.entities.find<Identity>(entity))
        throw Error("this entity is gone; game.exists tells whether one still is there");
}

void openState(lua_State* lua)
{
    const int top = lua_gettop(lua);
    lua_newtable(lua);
    lua_setfield(lua, LUA_REGISTRYINDEX, borrowedKey);
    pushProxy(lua, guarded<getVariable>, guarded<setVariable>);
    lua_setglobal(lua, "vars");

    pushEntity(lua, {0, 1});
    lua_newtable(lua);
    setAccessors(lua, guarded<getPart>, guarded<setPart>);
    lua_setmetatable(lua, -2);

    luaL_newmetatable(lua, componentKey);
    setAccessors(lua, guarded<getField>, guarded<setField>);
    lua_pushcfunction(lua, guarded<contentsOf>);
    lua_setfield(lua, -2, "contents");
    lua_settop(lua, top);
}

void returnVariables(lua_State* lua)
{
    for (const std::size_t index : std::exchange(Sandbox::contextOf(lua).borrowed, {})) {
        lua_getfield(lua, LUA_REGISTRYINDEX, borrowedKey);
        lua_rawgeti(lua, -1, static_cast<lua_Integer>(index));
        takeVariable(lua, index, -1);
        lua_pop(lua, 2);
    }
}

void pushExpressionScope(lua_State* lua)
{
    pushProxy(lua, guarded<lookUp>, guarded<setVariable>);
}

} // namespace lapidary
