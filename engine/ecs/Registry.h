#pragma once

#include "ecs/ComponentPool.h"

#include <algorithm>
#include <functional>
#include <stdexcept>
#include <tuple>

namespace lapidary {

/// Entities and their components. It is a value: a copy is a keyframe. Every order is by entity index, and a
/// new entity takes the lowest free index, so nothing depends on how the state came about.
template <typename... Components>
class Registry {
public:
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

    /// Adds or replaces a component of a living entity.
    template <typename Component>
    Component& add(Entity entity, Component component)
    {
        if (!isAlive(entity))
            throw std::logic_error("a component was added to an entity that is gone");
        return std::get<ComponentPool<Component>>(m_pools).add(entity, std::move(component));
    }

    template <typename Component>
    void remove(Entity entity)
    {
        std::get<ComponentPool<Component>>(m_pools).remove(entity);
    }

    /// Null if the entity is gone or lacks the component.
    template <typename Component>
    [[nodiscard]] const Component* find(Entity entity) const
    {
        return std::get<ComponentPool<Component>>(m_pools).find(entity);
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
        return require(std::get<ComponentPool<Component>>(m_pools).edit(entity));
    }

    /// The entities that have all these components now. The caller may create and destroy as it goes.
    template <typename First, typename... Others>
    [[nodiscard]] std::vector<Entity> with() const
    {
        std::vector<Entity> entities = std::get<ComponentPool<First>>(m_pools).owners();
        std::erase_if(entities,
                      [&]([[maybe_unused]] Entity entity) { return (!find<Others>(entity) || ...); });
        return entities;
    }

    /// Covers every field of every component. It costs only what was written since the last call.
    std::uint64_t hash()
    {
        return Hasher::of(count(), std::get<ComponentPool<Components>>(m_pools).hash()...);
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
    std::tuple<ComponentPool<Components>...> m_pools;
};

} // namespace lapidary
