#pragma once

#include "voxel/ColumnMap.h"

#include <memory>
#include <unordered_map>
#include <vector>

namespace lapidary {

/// A section as one flood of light sees it.
struct LightNode {
    SectionPos pos;
    const Section* section = nullptr;
    const LevelCube* levels = nullptr;
    /// Null until the flood first writes here.
    LevelCube* writable = nullptr;

    /// By Face: the cells, other than opaque cubes, whose shape closes that face. Only if `hasSeals`.
    std::array<CellMask, 6> seals{};
    bool hasSeals = false;
    /// The cells that dim full sky light. Only once `knowsShade`.
    CellMask shade{};
    bool knowsShade = false;

    /// The cells that the next step of the flood starts from, and the layers that hold any.
    CellMask front{};
    std::uint32_t frontLayers = 0;
    bool isListed = false;
    /// The cells that the step reaches from elsewhere, and the layers that hold any.
    CellMask reached{};
    std::uint32_t reachedLayers = 0;
    /// The cells whose light was taken away, and the layers that hold any.
    CellMask darkened{};
    std::uint32_t darkenedLayers = 0;

    std::array<LightNode*, 6> neighbours{};
    std::uint8_t knownNeighbours = 0;
};

/// The sections that a flood touches, found as it goes. It keeps its memory from one flood to the next.
class LightGraph {
public:
    explicit LightGraph(const BlockTable& blocks) : m_blocks(&blocks) {}

    /// Forgets all nodes. The previous flood must have left no front, and no reached or darkened cells.
    void reset(ColumnMap& map, LightChannel channel);

    /// Null outside the world and where nothing is loaded.
    LightNode* find(SectionPos pos);

    LightNode* neighbour(LightNode& node, Face face)
    {
        if ((node.knownNeighbours & bitOf(face)) == 0) {
            node.knownNeighbours |= bitOf(face);
            node.neighbours[indexOf(face)] = find(node.pos.next(face));
        }
        return node.neighbours[indexOf(face)];
    }

    LevelCube& edit(LightNode& node)
    {
        if (!node.writable)
            node.levels = node.writable = &m_map->editLight(m_channel, node.pos);
        return *node.writable;
    }

    const CellMask& shade(LightNode& node) const;

private:
    void findSeals(LightNode& node) const;

    const BlockTable* m_blocks;
    ColumnMap* m_map = nullptr;
    LightChannel m_channel = LightChannel::Sky;
    std::unordered_map<ColumnPos, std::array<LightNode*, sectionsPerColumn>> m_columns;
    std::vector<std::unique_ptr<LightNode>> m_pool;
    std::size_t m_used = 0;
};

} // namespace lapidary
