#include "lighting/LightGraph.h"

#include <algorithm>

namespace lapidary {

void LightGraph::reset(ColumnMap& map, LightChannel channel)
{
    m_map = &map;
    m_channel = channel;
    m_columns.clear();
    m_used = 0;
}

LightNode* LightGraph::find(SectionPos pos)
{
    const Column* column = pos.inWorld() ? m_map->find(pos.column()) : nullptr;
    if (!column)
        return nullptr;
    LightNode*& node = m_columns[pos.column()][pos.y];
    if (node)
        return node;

    if (m_used == m_pool.size())
        m_pool.push_back(std::make_unique<LightNode>());
    node = m_pool[m_used++].get();
    node->pos = pos;
    node->section = &column->section(pos.y);
    node->levels = &column->light(m_channel, pos.y).read();
    node->writable = nullptr;
    node->knowsShade = false;
    node->knownNeighbours = 0;
    findSeals(*node);
    return node;
}

void LightGraph::findSeals(LightNode& node) const
{
    const auto sealsOf = [this](BlockState state) {
        const StateInfo& info = (*m_blocks)[state];
        return info.opaque ? 0 : info.sealedFaces;
    };
    node.hasSeals = std::ranges::any_of(node.section->palette(), sealsOf);
    if (!node.hasSeals)
        return;
    for (const Face face : allFaces) {
        CellMask& seals = node.seals[indexOf(face)];
        seals = {};
        node.section->select(seals, [&](BlockState state) { return (sealsOf(state) & bitOf(face)) != 0; });
    }
}

const CellMask& LightGraph::shade(LightNode& node) const
{
    if (!std::exchange(node.knowsShade, true)) {
        node.shade = {};
        node.section->select(node.shade, [this](BlockState state) { return (*m_blocks)[state].shades; });
    }
    return node.shade;
}

} // namespace lapidary
