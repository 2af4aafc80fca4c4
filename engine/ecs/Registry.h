#pragma once

#include "ecs/ComponentPool.h"

#include <algorithm>
#include <functional>
#include <stdexcept>

namespace lapidary {

/// Which entities there are, and so which handles come next.
struct EntitySlots {
    /// By index: of the entity that has it, or of the next to have it.
    std::vector<std::uint32_t> generations;
    std::vector<std::uint32_t> unused;

    static constexpr auto fields()
    {
        return fieldList(Field{"generations", &EntitySlots::generations},
                         Field{"unused", &EntitySlots::unused});
    }
};

/// Entities and their components. It is a value. Every order is by entity index, and a
/// new entity takes the lowest free index, so nothing depends on how the state came about.
template <typename... Components>
class Registry {
public:
    Registry() = default;
    /// With these entities, and no components yet.
    explicit Registry(EntitySlots slots)
        : m_generations(std::move(slots.generations)), m_free(std::move(slots.unused))
    {
        std::ranges::make_heap(m_free, std::greater());
    }

    [[nodiscard]] EntitySlots slots() const { return {m_generations, m_free}; }

    /// The components as they are now, for good. It costs what was written since the last call.
    [[nodiscard]] FrozenRegistry<Components...> freeze()
    {
        return {{m_pools.ComponentPool<Components>::freeze()}...};
    }

    /// Makes it what it was when it gave both.
    void restore(const FrozenRegistry<Components...>& frozen, const EntitySlots& slots)
    {
        (m_pools.ComponentPool<Components>::restore(frozen.FrozenPart<Components>::pool), ...);
        m_generations = slots.generations;
        m_free = slots.unused;
    }

    Entity create()
    {
        auto index = static_cast<std::uint32_t>(m_generations.size());
        if (m_free.empty()) {
            m_generations.push_back(1);
        } else {
            std::ranges::pop_heap(m_free, std::greater());
            index = m_free.back();
            m_free.pop_back();
        }
        return {index, m_generations[index]};
    }

    /// Does nothing to an entity that is gone.
    void destroy(Entity entity)
    {
        if (!isAlive(entity))
            return;
        (remove<Components>(entity), ...);
        ++m_generations[entity.index];
        m_free.push_back(entity.index);
        std::ranges::push_heap(m_free, std::greater());
    }

    [[nodiscard]] bool isAlive(Entity entity) const
    {
        return entity.index < m_generations.size() && m_generations[entity.index] == entity.generation;
    }

    [[nodiscard]] std::size_t count() const { return m_generations.size() - m_free.size(); }

    /// By ascending index.
    [[nodiscard]] std::vector<Entity> all() const
    {
        std::vector<Entity> entities;
        for (std::uint32_t index = 0; index < m_generations.size(); ++index)
            entities.push_back({index, m_generations[index]});
        for (const std::uint32_t index : m_free)
            entities[index] = {};
        std::erase(entities, Entity{});
        return entities;
    }

    /// Adds or replaces a component of a living entity.
    template <typename Component>
    Component& add(Entity entity, Component component)
    {
        if (!isAlive(entity))
            throw std::logic_error("a component was added to an entity that is gone");
        return m_pools.ComponentPool<Component>::add(entity, std::move(component));
    }

    template <typename Component>
    void remove(Entity entity)
    {
        m_pools.ComponentPool<Component>::remove(entity);
    }

    /// Null if the entity is gone or lacks the component.
    template <typename Component>
    [[nodiscard]] const Component* find(Entity entity) const
    {
        return m_pools.ComponentPool<Component>::find(entity);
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
        return require(m_pools.ComponentPool<Component>::edit(entity));
    }

    /// The entities that have all these components now. The caller may create and destroy as it goes.
    template <typename First, typename... Others>
    [[nodiscard]] std::vector<Entity> with() const
    {
        std::vector<Entity> entities = m_pools.ComponentPool<First>::owners();
        std::erase_if(entities,
                      [&]([[maybe_unused]] Entity entity) { return (!find<Others>(entity) || ...); });
        return entities;
    }

    /// The same for one component, without a list. `visit(entity, component)` may only edit.
    template <typename Component, typename Visit>
    void forEach(Visit&& visit) const
    {
        m_pools.ComponentPool<Component>::forEach(visit);
    }

    template <typename Component>
    [[nodiscard]] std::size_t countOf() const
    {
        return m_pools.ComponentPool<Component>::count();
    }

    /// Covers every field. It costs only what was written since the last call.
    template <typename Component>
    std::uint64_t hashOf()
    {
        return m_pools.ComponentPool<Component>::hash();
    }

private:
    template <typename Component>
    static Component& require(Component* component)
    {
        if (!component)
            throw std::logic_error("an entity lacks a component that a system needs");
        return *component;
    }

    std::vector<std::uint32_t> m_generations;
    std::vector<std::uint32_t> m_free;
    /// Not a tuple, which with so many members takes seconds to compile in every file.
    struct Pools : ComponentPool<Components>... {
    } m_pools;
};

} // namespace lapidary
