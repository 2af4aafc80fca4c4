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
            place == m_entities.end() || *place != entity)
            m_entities.insert(place, entity);
    }
    [[nodiscard]] bool contains(Entity entity) const
    {
        return std::ranges::binary_search(m_entities, entity);
    }
    void clear() { m_entities.clear(); }

    [[nodiscard]] auto begin() const { return m_entities.begin(); }
    [[nodiscard]] auto end() const { return m_entities.end(); }

private:
    std::vector<Entity> m_entities;
};

} // namespace lapidary
