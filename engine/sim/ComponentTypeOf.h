#pragma once

#include "content/Reflect.h"
#include "core/HeapSize.h"
#include "sim/ComponentType.h"

namespace lapidary {

/// Equality for what lists its `fields()`.
template <typename T>
[[nodiscard]] bool isSameByFields(const T& a, const T& b)
{
    if constexpr (Listed<T>) {
        return std::ranges::equal(a, b, isSameByFields<typename T::value_type>);
    } else if constexpr (requires { T::fields(); }) {
        bool same = true;
        forEachField<T>(
            [&](const auto& field) { same = same && isSameByFields(a.*field.member, b.*field.member); });
        return same;
    } else {
        return a == b;
    }
}

template <typename Component>
[[nodiscard]] Value readFieldOf(const void* component, std::size_t wanted, const Game& game)
{
    Value value;
    forEachField<Component>([&, index = std::size_t{0}](const auto& field) mutable {
        if (index++ == wanted)
            value = toValue(static_cast<const Component*>(component)->*field.member, game);
    });
    return value;
}

template <typename Component>
std::uint64_t writeFieldsOf(Registry& entities, Entity entity, std::span<const FieldWrite> writes,
                            NameResolver& names)
{
    const auto& before = entities.get<Component>(entity);
    Component after = before;
    for (const FieldWrite& write : writes) {
        forEachField<Component>([&, index = std::size_t{0}](const auto& field) mutable {
            if (index++ == write.field)
                fromValue(write.value, after.*field.member, names);
        });
    }
    if constexpr (requires { after.sanitize(); })
        after.sanitize();
    std::uint64_t changed = 0;
    forEachField<Component>([&, bit = std::uint64_t{1}](const auto& field) mutable {
        changed |= isSameByFields(before.*field.member, after.*field.member) ? 0 : bit;
        bit <<= 1;
    });
    if (changed != 0)
        entities.edit<Component>(entity) = std::move(after);
    return changed;
}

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
        nullptr,
        nullptr,
        [](const void* component) { return heapOf(*static_cast<const Component*>(component)); },
        [](const FrozenRegistry& now, const FrozenRegistry& before, const ComponentType::Visit& visit) {
            return now.poolOf<Component>().forEachUnshared(
                before.poolOf<Component>(),
                [&](Entity entity, const Component*, const Component* is) { visit(entity, is); });
        }};
    if constexpr (requires { Component::description; }) {
        type.read = readFieldOf<Component>;
        type.write = writeFieldsOf<Component>;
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
