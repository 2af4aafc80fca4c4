#include "sim/PlaceIndex.h"

namespace lapidary {

PlaceIndex& PlaceIndex::update(const Entities& entities)
{
    static const Watcher watcher = Watcher::make();
    entities.collectChanges<Transform>(watcher, m_changed);
    m_changed.forEach([&](std::uint32_t index) {
        const auto* transform = entities.find<Transform>(entities.at(index));
        if (!transform) {
            m_fine.remove(index);
            m_coarse.remove(index);
            m_inArea.erase(index);
        } else if (m_fine.put(index, transform->position)) {
            m_coarse.put(index, transform->position);
            m_inArea.set(index, m_area && m_area->contains(transform->position));
        }
    });
    m_changed.clear();
    return *this;
}

const IndexSet& PlaceIndex::within(const std::shared_ptr<const AwakeArea>& area)
{
    if (m_area != area) {
        m_area = area;
        m_inArea.clear();
        for (const ColumnRange& range : area->ranges())
            m_fine.forEachIn(cornerOf(range.cells().low), cornerOf(range.cells().high),
                             [this](std::uint32_t index) { m_inArea.insert(index); });
    }
    return m_inArea;
}

void PlaceIndex::collectNear(const Vec3& centre, double distance, IndexSet& found) const
{
    constexpr double widestFineSearch = 24;
    (distance > widestFineSearch ? m_coarse : m_fine)
        .forEachIn(centre - distance, centre + distance, [&](std::uint32_t index) { found.insert(index); });
}

} // namespace lapidary
