#include "ecs/Registry.h"

#include <algorithm>
#include <functional>
#include <stdexcept>

namespace lapidary {

Registry::Registry(const PoolTypes& types, EntitySlots slots)
    : m_types(&types), m_generations(std::move(slots.generations)), m_free(std::move(slots.unused))
{
    std::ranges::make_heap(m_free, std::greater());
}

FrozenRegistry Registry::freeze()
{
    FrozenRegistry frozen;
    for (const std::size_t id : m_made) {
        Pool& pool = *m_pools[id];
        if (!pool.m_thawed.empty())
            (*m_types)[id].freeze(pool);
        frozen.m_pools[id] = pool.m_frozen;
    }
    return frozen;
}

void Registry::restore(const FrozenRegistry& frozen, const EntitySlots& slots)
{
    for (std::size_t id = 0; id < maxComponentTypes; ++id) {
        if (frozen.m_pools[id] && !m_pools[id])
            makePool(id);
        if (m_pools[id])
            (*m_types)[id].restore(*m_pools[id], frozen.m_pools[id]);
    }
    m_generations = slots.generations;
    m_free = slots.unused;
}

Entity Registry::create()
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

void Registry::destroy(Entity entity)
{
    if (!isAlive(entity))
        return;
    for (const std::size_t id : m_made)
        remove(entity, id);
    ++m_generations[entity.index];
    m_free.push_back(entity.index);
    std::ranges::push_heap(m_free, std::greater());
}

std::vector<Entity> Registry::all() const
{
    std::vector<Entity> entities;
    for (std::uint32_t index = 0; index < m_generations.size(); ++index)
        entities.push_back({index, m_generations[index]});
    for (const std::uint32_t index : m_free)
        entities[index] = {};
    std::erase(entities, Entity{});
    return entities;
}

void Registry::remove(Entity entity, std::size_t id)
{
    if (Pool* pool = m_pools[id].get(); pool && pool->count() > 0)
        pool->remove(entity);
}

std::uint64_t Registry::hashOf(std::size_t id)
{
    Pool* pool = m_pools[id].get();
    if (pool && !pool->m_touched.empty())
        (*m_types)[id].hash(*pool);
    return pool ? pool->m_hash : 0;
}

void Registry::fail(const char* what)
{
    throw std::logic_error(what);
}

void Registry::makePool(std::size_t id)
{
    if (!(*m_types)[id].make)
        fail("a component was added whose type is not registered");
    m_pools[id] = (*m_types)[id].make();
    m_made.push_back(id);
}

} // namespace lapidary
