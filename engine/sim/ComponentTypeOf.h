#pragma once

#include "content/Reflect.h"
#include "core/HeapSize.h"
#include "sim/ComponentType.h"

namespace lapidary {

/// Describes a struct that has an `id`, a `name` and `fields()`. Games see it if it also has a `description`.
/// If it has `sanitize()`, that runs on each value that comes from a file or a rule.
///
/// All the code for hashing, freezing and converting the component is compiled in the file that calls this.
template <typename Component>
[[nodiscard]] ComponentType componentType()
{
    static_assert(componentId<Component> < maxComponentTypes);
    ComponentType type{
        Component::id,
        Component::name,
        PoolType::tracked<Component>(),
        nullptr,
        [](const Registry& from, Entity entity) -> const void* { return from.find<Component>(entity); },
        [](const FrozenRegistry& from, Entity entity) -> const void* { return from.find<Component>(entity); },
        [](Registry& to, Entity entity, const Value& value, NameResolver& names) {
            Component component;
            fromValue(value, component, names);
            if constexpr (requires { component.sanitize(); })
                component.sanitize();
            to.add(entity, std::move(component));
        },
        [](const void* component, const Game& game) {
            return toValue(*static_cast<const Component*>(component), game);
        },
        [](const void* component) { return heapOf(*static_cast<const Component*>(component)); },
        [](const FrozenRegistry& now, const FrozenRegistry& before, const ComponentType::Visit& visit) {
            return now.poolOf<Component>().forEachUnshared(
                before.poolOf<Component>(),
                [&](Entity entity, const Component*, const Component* is) { visit(entity, is); });
        }};
    if constexpr (requires { Component::description; }) {
        type.valueType = [] {
            ValueType described = typeOf(Component{});
            described.name = Component::name;
            described.description = Component::description;
            return described;
        };
    }
    return type;
}

} // namespace lapidary
