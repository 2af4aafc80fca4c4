#include "sim/Entities.h"

#include "content/Reflect.h"

namespace lapidary {
namespace {

/// Calls `visit` with a default value of the engine's component at an index. Returns false for a game's own.
template <typename Visit>
bool withEngineComponent(std::size_t index, Visit&& visit)
{
    std::size_t seen = 0;
    forEachComponent([&]<typename Component>(const Component& initial) {
        if constexpr (SeenByGames<Component>) {
            if (seen++ == index)
                visit(initial);
        }
    });
    return index < seen;
}

template <typename Source>
Value readOwn(const Source& entities, Entity entity, const std::string& name)
{
    const auto* own = entities.template find<OwnComponents>(entity);
    return own ? own->values[name] : Value();
}

template <typename Source>
Value read(const Source& entities, Entity entity, std::size_t component, const Game& game)
{
    Value value;
    const auto convert = [&]<typename Component>(const Component&) {
        if (const auto* found = entities.template find<Component>(entity))
            value = toValue(*found, game);
    };
    return withEngineComponent(component, convert)
               ? value
               : readOwn(entities, entity, game.components[component].name);
}

} // namespace

bool hasComponent(const Entities& entities, Entity entity, std::size_t component, const Game& game)
{
    bool found = false;
    const auto look = [&]<typename Component>(const Component&) {
        found = entities.find<Component>(entity) != nullptr;
    };
    return withEngineComponent(component, look)
               ? found
               : !readOwn(entities, entity, game.components[component].name).isNothing();
}

Value readComponent(const Entities& entities, Entity entity, std::size_t component, const Game& game)
{
    return read(entities, entity, component, game);
}

Value readComponent(const FrozenEntities& entities, Entity entity, std::size_t component, const Game& game)
{
    return read(entities, entity, component, game);
}

void writeComponent(Entities& entities, Entity entity, std::size_t component, const Value& value,
                    const Game& game)
{
    const auto write = [&]<typename Component>(Component fields) {
        if (value.isNothing())
            return entities.remove<Component>(entity);
        KnownNames names{game};
        fromValue(value, fields, names);
        mend(fields);
        entities.add(entity, std::move(fields));
    };
    if (!withEngineComponent(component, write)) {
        const auto* own = entities.find<OwnComponents>(entity);
        entities.add(entity, OwnComponents{
                                 (own ? own->values : Value()).with(game.components[component].name, value)});
    }
    if (entities.find<Walker>(entity) && !entities.find<Controls>(entity))
        entities.add(entity, Controls{});
}

void changeComponent(Entities& entities, Entity entity, std::size_t component, const Value& given,
                     const Game& game)
{
    const ValueType& type = game.components[component];
    const Value before = readComponent(entities, entity, component, game);
    const Value after = conform(type, given, before.isNothing() ? type.initial : before, game);
    if (after == before)
        return;
    writeComponent(entities, entity, component, after, game);
    if ((type.name == Transform::name || (type.name == Body::name && given["asleep"].isNothing())) &&
        entities.find<Body>(entity))
        entities.edit<Body>(entity).wake();
    // Being put somewhere else is no fall.
    if (type.name == Transform::name && after["position"] != before["position"] &&
        entities.find<Walker>(entity))
        entities.edit<Walker>(entity).fallFrom = entities.get<Transform>(entity).position.y;
}

} // namespace lapidary
