#include "core/SpatialHash.h"

#include <utility>

namespace lapidary {

void SpatialHash::link(std::uint32_t id)
{
    Node& node = m_nodes[id];
    node.previous = none;
    node.next = std::exchange(m_heads[bucketOf(node.cell)], id);
    if (node.next != none)
        m_nodes[node.next].previous = id;
}

void SpatialHash::remove(std::uint32_t id)
{
    if (!m_members.contains(id))
        return;
    const Node& node = m_nodes[id];
    (node.previous == none ? m_heads[bucketOf(node.cell)] : m_nodes[node.previous].next) = node.next;
    if (node.next != none)
        m_nodes[node.next].previous = node.previous;
    m_members.erase(id);
}

void SpatialHash::move(std::uint32_t id, Cell cell)
{
    remove(id);
    if (2 * size() >= m_heads.size()) {
        m_heads.assign(2 * m_heads.size(), none);
        m_members.forEach([this](std::uint32_t member) { link(member); });
    }
    m_nodes.resize(std::max<std::size_t>(m_nodes.size(), id + 1));
    m_nodes[id].cell = cell;
    m_members.insert(id);
    link(id);
}

} // namespace lapidary
