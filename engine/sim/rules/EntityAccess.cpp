#include "sim/rules/EntityAccess.h"

#include "sim/rules/Arguments.h"
#include "sim/rules/ChangeLog.h"

#include <bit>

namespace lapidary {
namespace {

constexpr int stepsToRead = 8;
constexpr int stepsToWrite = 20;
constexpr int stepsForComponent = 60;

/// The scopes of the NameCache. Each component has one for its fields, from the second on.
constexpr std::size_t entityScope = 1;
constexpr std::size_t firstComponentScope = 2;
/// What an entity has beside its components. Their numbers come before those of the components.
constexpr std::array<std::string_view, 3> ownParts{"id", "name", "prefab"};

/// What a light userdata stands for: an entity, or one of its components. So using either allocates nothing.
struct Handle {
    explicit Handle(lua_State* lua) : bits(std::bit_cast<std::uint64_t>(lua_touserdata(lua, 1))) {}

    [[nodiscard]] Entity entity() const
    {
        return Entity::fromId(bits & ((std::uint64_t{1} << entityIdBits) - 1));
    }
    [[nodiscard]] bool isComponent() const { return bits >> entityIdBits != 0; }
    [[nodiscard]] std::size_t component() const { return (bits >> entityIdBits) - 1; }
    void pushComponent(lua_State* lua, std::size_t index) const
    {
        lua_pushlightuserdata(lua, std::bit_cast<void*>(bits | std::uint64_t{index + 1} << entityIdBits));
    }

    std::uint64_t bits;
};

std::size_t takePart(lua_State* lua)
{
    return Sandbox::contextOf(lua).names.find(lua, 2, entityScope, [lua](std::string_view name) {
        if (const auto* own = std::ranges::find(ownParts, name); own != ownParts.end())
            return std::pair(static_cast<std::size_t>(own - ownParts.begin()), *own);
        const std::size_t index = componentNamed(name, gameOf(lua));
        return std::pair(ownParts.size() + index, std::string_view(gameOf(lua).components[index].name));
    });
}

std::size_t takeField(lua_State* lua, std::size_t component)
{
    return Sandbox::contextOf(lua).names.find(
        lua, 2, firstComponentScope + component, [&](std::string_view name) {
            const ValueType& type = gameOf(lua).components[component];
            const std::size_t index = type.indexOf(name);
            return std::pair(index, std::string_view(type.parts[index].name));
        });
}

void pushPart(lua_State* lua, const Handle& handle)
{
    const Entity entity = handle.entity();
    const std::size_t part = takePart(lua);
    if (part >= ownParts.size()) {
        const std::size_t component = part - ownParts.size();
        if (hasComponent(worldToRead(lua, {Input::Kind::Presence, entity, component}).entities, entity,
                         component))
            handle.pushComponent(lua, component);
        else
            lua_pushnil(lua);
    } else if (ownParts[part] == "id") {
        lua_pushinteger(lua, static_cast<lua_Integer>(entity.id()));
    } else {
        const auto* identity =
            worldToRead(lua, {Input::Kind::Existence, entity}).entities.find<Identity>(entity);
        pushValue(lua,
                  identity ? Value(ownParts[part] == "name" ? identity->given : identity->prefab) : Value());
    }
}

void setPart(lua_State* lua, Entity entity)
{
    World& world = worldToChange(lua);
    const std::size_t part = takePart(lua);
    if (part < ownParts.size())
        throw Error("an entity's " + std::string(ownParts[part]) + " cannot be changed");
    const std::size_t component = part - ownParts.size();
    requireAlive(world, entity);
    Sandbox::spend(lua, stepsForComponent);
    const std::string& name = world.game->components[component].name;
    const Value given = takeValue(lua, 3);
    if (ChangeLog* log = Sandbox::contextOf(lua).changeLog)
        log->addWrite(entity, name, {}, given);
    if (!given.isNothing())
        return changeComponent(world.entities, entity, component, given, *world.game);
    if (name == Transform::name)
        throw Error("this entity cannot do without its " + name);
    writeComponent(world.entities, entity, component, {}, *world.game);
}

/// A field of the engine's that is a list is converted as a whole.
void spendOnList(lua_State* lua, std::size_t component, const Value& value)
{
    if (value.isList() && component < engineComponentTypes().size())
        Sandbox::spend(lua, stepsForValue * static_cast<std::int64_t>(value.size()));
}

int get(lua_State* lua)
{
    const Handle handle(lua);
    if (!handle.isComponent()) {
        pushPart(lua, handle);
        return 1;
    }
    const Input input{Input::Kind::Field, handle.entity(), handle.component(),
                      takeField(lua, handle.component())};
    const World& world = worldToRead(lua, input);
    const Value value = readField(world.entities, input.entity, input.index, input.field, *world.game);
    Sandbox::spend(lua, stepsToRead);
    spendOnList(lua, input.index, value);
    pushValue(lua, value, Frozen::Copy);
    return 1;
}

int set(lua_State* lua)
{
    const Handle handle(lua);
    if (!handle.isComponent()) {
        setPart(lua, handle.entity());
        return 0;
    }
    World& world = worldToChange(lua);
    const std::size_t component = handle.component();
    const std::size_t field = takeField(lua, component);
    if (!hasComponent(world.entities, handle.entity(), component))
        throw Error("the entity no longer has this component");
    const Value given = takeValue(lua, 3);
    if (const ValueType& type = world.game->components[component].parts[field];
        given.isNothing() && type.kind != ValueType::Kind::Entity)
        throw Error(inQuotes(type.name) + " cannot be nil");
    Sandbox::spend(lua, stepsToWrite);
    if (ChangeLog* log = Sandbox::contextOf(lua).changeLog)
        log->addWrite(handle.entity(), world.game->components[component].name, takeValue(lua, 2), given);
    changeField(world.entities, handle.entity(), component, field, given, *world.game);
    return 0;
}

int contentsOf(lua_State* lua)
{
    const Handle handle(lua);
    const World& world = worldToRead(lua, Input::ofComponent(handle.entity(), handle.component()));
    const Value value = readComponent(world.entities, handle.entity(), handle.component(), *world.game);
    Sandbox::spend(lua, stepsForComponent);
    for (const auto& field : value.record())
        spendOnList(lua, handle.component(), field.second);
    pushPlainTable(lua, value, Frozen::No);
    return 1;
}

} // namespace

std::string describeEntity(const World& world, Entity entity)
{
    const auto* identity = world.entities.find<Identity>(entity);
    const std::string number = " #" + std::to_string(entity.index);
    if (!identity)
        return "gone entity" + number;
    return identity->prefab + (identity->given.empty() ? "" : ' ' + inQuotes(identity->given)) + number;
}

void openEntities(lua_State* lua)
{
    static constexpr auto methods = std::to_array<luaL_Reg>({{"__index", guarded<get>},
                                                             {"__newindex", guarded<set>},
                                                             {"contents", guarded<contentsOf>},
                                                             {nullptr, nullptr}});
    pushEntity(lua, {0, 1});
    lua_newtable(lua);
    luaL_setfuncs(lua, methods.data(), 0);
    lua_setmetatable(lua, -2);
    lua_pop(lua, 1);
}

} // namespace lapidary
