#include "ecs/Registry.h"

#include <algorithm>
#include <functional>
#include <map>
#include <ranges>
#include <stdexcept>

namespace lapidary {

Registry::Registry(const PoolTypes& types, EntitySlots slots)
    : m_types(&types), m_generations(std::move(slots.generations)), m_free(std::move(slots.unused)),
      m_leastGeneration(slots.leastGeneration)
{
    std::ranges::make_heap(m_free, std::greater());
}

FrozenRegistry Registry::freeze()
{
    FrozenRegistry frozen;
    frozen.m_pools.resize(m_pools.size());
    for (const std::size_t id : m_made) {
        Pool& pool = *m_pools[id];
        if (!pool.m_logs[Pool::freezeLog].empty())
            typeOf(id).freeze(pool);
        frozen.m_pools[id] = pool.m_frozen;
    }
    return frozen;
}

void Registry::restore(const FrozenRegistry& frozen, const EntitySlots& slots)
{
    for (std::size_t id = 0; id < std::max(m_pools.size(), frozen.m_pools.size()); ++id) {
        if (frozen.poolAt(id) || (id < m_pools.size() && m_pools[id]))
            typeOf(id).restore(pool(id), frozen.poolAt(id));
    }
    m_generations = slots.generations;
    m_free = slots.unused;
    m_leastGeneration = slots.leastGeneration;
}

void Registry::endTransaction(bool keeps)
{
    m_journal->isOpen = false;
    for (Pool* pool : m_journal->pools)
        pool->endTransaction(keeps);
    m_journal->pools.clear();
    m_slotChanges.clear();
}

void Registry::rollBack()
{
    // By index: how many more times it was freed than taken.
    std::map<std::uint32_t, int> freed;
    for (const auto [kind, index, generation] : std::views::reverse(m_slotChanges)) {
        if (kind == SlotChange::Kind::Appended)
            m_generations.pop_back();
        else
            freed[index] += kind == SlotChange::Kind::Destroyed ? 1 : -1;
        if (kind == SlotChange::Kind::Destroyed)
            m_generations[index] = generation;
    }
    if (!freed.empty()) {
        std::erase_if(m_free, [&](std::uint32_t index) { return freed.contains(index) && freed[index] > 0; });
        for (const auto& [index, count] : freed) {
            if (count < 0)
                m_free.push_back(index);
        }
        std::ranges::make_heap(m_free, std::greater());
    }
    endTransaction(false);
}

Entity Registry::create()
{
    auto index = static_cast<std::uint32_t>(m_generations.size());
    const bool appends = m_free.empty();
    if (appends) {
        m_generations.push_back(1);
    } else {
        std::ranges::pop_heap(m_free, std::greater());
        index = m_free.back();
        m_free.pop_back();
    }
    if (m_journal->isOpen)
        m_slotChanges.push_back({appends ? SlotChange::Kind::Appended : SlotChange::Kind::Reused, index});
    return {index, m_generations[index]};
}

std::vector<Entity> Registry::revive(std::span<const Entity> entities)
{
    std::vector<bool> isFree(m_generations.size());
    for (const std::uint32_t index : m_free) {
        isFree[index] = true;
        m_leastGeneration = std::max(m_leastGeneration, m_generations[index]);
    }
    std::vector<Entity> handles(entities.begin(), entities.end());
    for (Entity& entity : handles) {
        if (entity.index < isFree.size() && isFree[entity.index]) {
            isFree[entity.index] = false;
            m_generations[entity.index] = entity.generation;
        } else {
            entity = {};
        }
    }
    std::erase_if(m_free, [&](std::uint32_t index) { return !isFree[index]; });
    std::ranges::make_heap(m_free, std::greater());
    for (Entity& entity : handles)
        entity = entity == Entity{} ? create() : entity;
    return handles;
}

void Registry::destroy(Entity entity)
{
    if (!isAlive(entity))
        return;
    for (const std::size_t id : m_made)
        remove(entity, id);
    m_generations[entity.index] = std::max(entity.generation + 1, m_leastGeneration);
    m_free.push_back(entity.index);
    std::ranges::push_heap(m_free, std::greater());
    if (m_journal->isOpen)
        m_slotChanges.push_back({SlotChange::Kind::Destroyed, entity.index, entity.generation});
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

const IndexSet& Registry::ownersOf(std::size_t id) const
{
    static const IndexSet none;
    return id < m_pools.size() && m_pools[id] ? m_pools[id]->owners() : none;
}

void Registry::remove(Entity entity, std::size_t id)
{
    if (ownersOf(id).contains(entity.index))
        m_pools[id]->remove(entity);
}

std::uint64_t Registry::hashOf(std::size_t id)
{
    Pool* pool = id < m_pools.size() ? m_pools[id].get() : nullptr;
    if (pool && !pool->m_logs[Pool::hashLog].empty())
        typeOf(id).hash(*pool);
    return pool ? pool->m_hash : 0;
}

void Registry::fail(const char* what)
{
    throw std::logic_error(what);
}

Pool& Registry::makePool(std::size_t id) const
{
    if (!typeOf(id).make)
        fail("a component was used whose type is not registered");
    m_pools.resize(std::max(m_pools.size(), id + 1));
    m_pools[id] = typeOf(id).make();
    m_pools[id]->m_journal = m_journal.get();
    m_made.push_back(id);
    return *m_pools[id];
}

} // namespace lapidary
