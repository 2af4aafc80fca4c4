#pragma once

#include "content/ValueType.h"
#include "ecs/Registry.h"

#include <functional>
#include <span>

namespace lapidary {

class NameResolver;

/// A new value for one field of a component.
struct FieldWrite {
    /// Its place among the component's fields.
    std::size_t field = 0;
    /// It conforms to the field's type.
    Value value;
    /// As the writer gave it, which may leave parts of a record out.
    const Value* given = nullptr;
};

/// One of the engine's components, for code that handles them all without knowing their types. A feature
/// makes one with `componentType<T>()`. A `const void*` here points to such a component.
struct ComponentType {
    using Visit = std::function<void(Entity, const void* component)>;

    /// Its pool in a registry, and its place in the state's hash.
    int id;
    /// As saves store it. The name of one that games cannot see starts with `#`.
    const char* name;
    PoolType pool;
    /// Null if games cannot see it.
    ValueType (*valueType)();

    const void* (*find)(const Registry&, Entity);
    const void* (*findFrozen)(const FrozenRegistry&, Entity);
    /// Adds or replaces it. Fields that the value lacks get their defaults.
    void (*add)(Registry&, Entity, const Value&, NameResolver&);
    Value (*toValue)(const void*, const Game&);
    /// These two are null if games cannot see it. `write` changes a component that the entity has, and
    /// returns a bit for each field that now differs. With none, the pool is not touched.
    Value (*read)(const void*, std::size_t field, const Game&);
    std::uint64_t (*write)(Registry&, Entity, std::span<const FieldWrite>, NameResolver&);
    std::size_t (*heapBytes)(const void*);
    /// Visits the entities in the pages that `now` does not share with `before`, with null for those that
    /// have lost the component. Returns the memory of those pages.
    std::size_t (*forEachChange)(const FrozenRegistry& now, const FrozenRegistry& before, const Visit&);
};

/// All component types, the kernel's and the features', by ascending id.
[[nodiscard]] std::span<const ComponentType> componentTypes();

} // namespace lapidary
