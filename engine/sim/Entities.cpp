#include "sim/Entities.h"

#include "content/Reflect.h"
#include "sim/Feature.h"

namespace lapidary {

namespace {

const PoolTypes& poolTypes()
{
    static const PoolTypes all = [] {
        PoolTypes types{};
        types[Action::id] = PoolType::tracked<Action>();
        for (const ComponentType& type : componentTypes())
            types.at(type.id) = type.pool;
        return types;
    }();
    return all;
}

/// By its index in `Game::components`. Null for one of the game's own.
const ComponentType* engineComponentAt(std::size_t index)
{
    static const std::vector<const ComponentType*> visible = [] {
        std::vector<const ComponentType*> types;
        for (const ComponentType& type : componentTypes()) {
            if (type.valueType)
                types.push_back(&type);
        }
        return types;
    }();
    return index < visible.size() ? visible[index] : nullptr;
}

Value valueOfComponent(const ComponentType& type, const void* component, const Game& game)
{
    return component ? type.toValue(component, game) : Value();
}

template <typename Source>
Value readOwn(const Source& entities, Entity entity, const std::string& name)
{
    const auto* own = entities.template find<OwnComponents>(entity);
    return own ? own->values[name] : Value();
}

} // namespace

Entities::Entities(EntitySlots slots) : Registry(poolTypes(), std::move(slots)) {}

bool hasComponent(const Entities& entities, Entity entity, std::size_t component, const Game& game)
{
    const ComponentType* type = engineComponentAt(component);
    return type ? type->find(entities, entity) != nullptr
                : !readOwn(entities, entity, game.components[component].name).isNothing();
}

Value readComponent(const Entities& entities, Entity entity, std::size_t component, const Game& game)
{
    const ComponentType* type = engineComponentAt(component);
    return type ? valueOfComponent(*type, type->find(entities, entity), game)
                : readOwn(entities, entity, game.components[component].name);
}

Value readComponent(const FrozenEntities& entities, Entity entity, std::size_t component, const Game& game)
{
    const ComponentType* type = engineComponentAt(component);
    return type ? valueOfComponent(*type, type->findFrozen(entities, entity), game)
                : readOwn(entities, entity, game.components[component].name);
}

void writeComponent(Entities& entities, Entity entity, std::size_t component, const Value& value,
                    const Game& game)
{
    const ComponentType* type = engineComponentAt(component);
    if (!type) {
        const auto* own = entities.find<OwnComponents>(entity);
        entities.add(entity, OwnComponents{
                                 (own ? own->values : Value()).with(game.components[component].name, value)});
    } else if (value.isNothing()) {
        entities.remove(entity, type->id);
    } else {
        KnownNames names(game);
        type->add(entities, entity, value, names);
    }
    notify(&Hooks::componentWritten, entities, entity);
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
    notify(&Hooks::componentChanged, entities, entity, ComponentChange{type, given, before, after});
}

} // namespace lapidary
