#pragma once

#include "ecs/ComponentPool.h"

namespace lapidary {

/// Which entities there are, and so which handles come next.
struct EntitySlots {
    /// The generation at each index: that of the entity that has it, or of the next to have it.
    std::vector<std::uint32_t> generations;
    std::vector<std::uint32_t> unused;

    static constexpr auto fields()
    {
        return fieldList(Field{"generations", &EntitySlots::generations},
                         Field{"unused", &EntitySlots::unused});
    }
};

/// By `componentId`.
using PoolTypes = std::array<PoolType, maxComponentTypes>;

/// Entities and their components. Every order is by entity index, and a new entity takes the lowest free
/// index, so nothing depends on how the state came about.
class Registry {
public:
    /// With these entities, and no components yet. The types must outlive it.
    explicit Registry(const PoolTypes& types, EntitySlots slots = {});

    [[nodiscard]] EntitySlots slots() const { return {m_generations, m_free}; }

    /// An immutable copy of the components. It costs what was written since the last call.
    [[nodiscard]] FrozenRegistry freeze();
    /// Restores the state that `freeze` and `slots` once gave.
    void restore(const FrozenRegistry& frozen, const EntitySlots& slots);

    Entity create();
    /// Does nothing to an entity that is gone.
    void destroy(Entity entity);

    [[nodiscard]] bool isAlive(Entity entity) const
    {
        return entity.index < m_generations.size() && m_generations[entity.index] == entity.generation;
    }
    [[nodiscard]] std::size_t count() const { return m_generations.size() - m_free.size(); }
    /// By ascending index.
    [[nodiscard]] std::vector<Entity> all() const;

    /// Adds or replaces a component of a living entity.
    template <typename Component>
    Component& add(Entity entity, Component component)
    {
        if (!isAlive(entity))
            fail("a component was added to an entity that is gone");
        if (!typed<Component>())
            makePool(componentId<Component>);
        return typed<Component>()->add(entity, std::move(component));
    }

    template <typename Component>
    void remove(Entity entity)
    {
        remove(entity, componentId<Component>);
    }
    void remove(Entity entity, std::size_t id);

    /// Null if the entity is gone or lacks the component.
    template <typename Component>
    [[nodiscard]] const Component* find(Entity entity) const
    {
        const auto* pool = typed<Component>();
        return pool ? pool->find(entity) : nullptr;
    }

    /// A component that the entity is known to have.
    template <typename Component>
    [[nodiscard]] const Component& get(Entity entity) const
    {
        return require(find<Component>(entity));
    }

    template <typename Component>
    [[nodiscard]] Component& edit(Entity entity)
    {
        auto* pool = typed<Component>();
        return require(pool ? pool->edit(entity) : nullptr);
    }

    /// The entities that have all these components now. The caller may create and destroy as it goes.
    template <typename First, typename... Others>
    [[nodiscard]] std::vector<Entity> with() const
    {
        const auto* pool = typed<First>();
        std::vector<Entity> entities = pool ? pool->owners() : std::vector<Entity>();
        if constexpr (sizeof...(Others) > 0)
            std::erase_if(entities, [&](Entity entity) { return (!find<Others>(entity) || ...); });
        return entities;
    }

    /// Like `with` for one component, without a list. `visit(entity, component)` may only edit.
    template <typename Component, typename Visit>
    void forEach(Visit&& visit) const
    {
        if (const auto* pool = typed<Component>())
            pool->forEach(visit);
    }

    template <typename Component>
    [[nodiscard]] std::size_t countOf() const
    {
        const auto* pool = typed<Component>();
        return pool ? pool->count() : 0;
    }

    /// The hash of every field in one pool. It costs only what was written since the last call.
    std::uint64_t hashOf(std::size_t id);

private:
    template <typename Component>
    [[nodiscard]] ComponentPool<Component>* typed() const
    {
        return static_cast<ComponentPool<Component>*>(std::get<componentId<Component>>(m_pools).get());
    }

    template <typename Component>
    static Component& require(Component* component)
    {
        if (!component)
            fail("an entity lacks a component that a system needs");
        return *component;
    }

    [[noreturn]] static void fail(const char* what);
    void makePool(std::size_t id);

    const PoolTypes* m_types;
    std::vector<std::uint32_t> m_generations;
    std::vector<std::uint32_t> m_free;
    /// A pool is made for the first component that it gets.
    std::array<std::unique_ptr<Pool>, maxComponentTypes> m_pools;
    std::vector<std::size_t> m_made;
};

} // namespace lapidary
