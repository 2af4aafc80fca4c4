#pragma once

#include "core/Value.h"
#include "ecs/Registry.h"

#include <map>
#include <set>

namespace lapidary {

/// The entity slots of a stored state, while an update takes entities out of it and brings others back.
class HandleTable {
public:
    explicit HandleTable(const Value& slots);

    void release(Entity entity);
    /// Makes room for an entity that was released. If its slot has been used since, it gets another handle.
    void reclaim(Entity entity);

    /// A value with the new handles of the entities that have been reclaimed.
    [[nodiscard]] Value remapped(const Value& value) const;
    [[nodiscard]] Value slots() const;

private:
    std::vector<std::uint32_t> m_generations;
    std::set<std::uint32_t> m_unused;
    std::uint32_t m_leastGeneration = 0;
    std::map<Entity, Entity> m_moved;
};

} // namespace lapidary
