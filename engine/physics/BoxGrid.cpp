#include "physics/BoxGrid.h"

namespace lapidary {

void BoxGrid::put(std::uint32_t id, const Box& box)
{
    std::size_t level = 0;
    while (std::max(box.high.x - box.low.x, box.high.z - box.low.z) > widestAt(level))
        ++level;
    while (m_levels.size() <= level)
        m_levels.emplace_back(widestAt(m_levels.size()) * 1.6);
    m_entries.resize(std::max<std::size_t>(m_entries.size(), id + 1));
    if (m_entries[id].level != level)
        remove(id);
    m_entries[id] = {box, level};
    m_levels[level].put(id, box.low);
}

void BoxGrid::remove(std::uint32_t id)
{
    if (id < m_entries.size())
        m_levels[m_entries[id].level].remove(id);
}

} // namespace lapidary
