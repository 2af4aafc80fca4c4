#include "storage/updates/HandleTable.h"

#include "content/Reflect.h"

namespace lapidary {

HandleTable::HandleTable(const Value& slots)
{
    EntitySlots read;
    KnownNames names(emptyGame());
    fromValue(slots, read, names);
    m_generations = std::move(read.generations);
    m_leastGeneration = read.leastGeneration;
    m_unused = {read.unused.begin(), read.unused.end()};
}

void HandleTable::release(Entity entity)
{
    if (entity.index < m_generations.size() && m_unused.insert(entity.index).second)
        m_generations[entity.index] = std::max(m_generations[entity.index] + 1, m_leastGeneration);
}

void HandleTable::reclaim(Entity entity)
{
    if (entity.index < m_generations.size() && m_generations[entity.index] == entity.generation + 1 &&
        m_unused.erase(entity.index) > 0) {
        --m_generations[entity.index];
    } else {
        // The table of a kept level is behind the world's, where only generation 0 is sure to be unused.
        m_moved[entity] = {static_cast<std::uint32_t>(m_generations.size()), 0};
        m_generations.push_back(0);
    }
}

Value HandleTable::remapped(const Value& value) const
{
    return value.withEntitiesReplaced(m_moved);
}

Value HandleTable::slots() const
{
    return toValue(EntitySlots{m_generations, {m_unused.begin(), m_unused.end()}, m_leastGeneration},
                   emptyGame());
}

} // namespace lapidary
