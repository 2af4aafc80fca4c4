#pragma once

#include "core/Entity.h"

#include <algorithm>
#include <vector>

namespace lapidary {

/// Entities in ascending order. It keeps its memory when it is cleared.
class EntitySet {
public:
    void insert(Entity entity)
    {
        if (const auto place = std::ranges::lower_bound(m_entities, entity);
            place == m_entities.end() || *place != entity) {
            m_entities.insert(place, entity);
            m_arrivals.push_back(entity);
        }
    }
    [[nodiscard]] bool contains(Entity entity) const
    {
        return std::ranges::binary_search(m_entities, entity);
    }
    [[nodiscard]] std::size_t size() const { return m_entities.size(); }
    void clear()
    {
        m_entities.clear();
        m_arrivals.clear();
    }
    /// Drops all but the entities that were inserted first.
    void keepFirst(std::size_t count)
    {
        m_arrivals.resize(count);
        m_entities = m_arrivals;
        std::ranges::sort(m_entities);
    }

    [[nodiscard]] auto begin() const { return m_entities.begin(); }
    [[nodiscard]] auto end() const { return m_entities.end(); }

private:
    std::vector<Entity> m_entities;
    /// The same, in the order of insertion.
    std::vector<Entity> m_arrivals;
};

} // namespace lapidary
