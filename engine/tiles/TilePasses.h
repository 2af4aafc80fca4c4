#pragma once

#include "tiles/TiledNode.h"
#include <map>
#include <span>

namespace lapidary {

/// One of the plain tile layers in which an auto-layer keeps its tiles, so that any program can show them. A
/// cell holds one tile, so a stack takes several, and so do tiles that are faint or off the grid.
struct TilePass {
    /// The `order` of the passes for the lowest tiles on the grid, and the step to the next. Those between
    /// are for tiles off the grid.
    static constexpr int orderStep = 16;
    static constexpr int firstOnGrid = orderStep - 1;

    int order = firstOnGrid;
    /// In pixels.
    TilePos offset = {};
    int percent = 100;

    auto operator<=>(const TilePass&) const = default;
};

using TilePasses = std::map<TilePass, CellGrid>;

/// The most passes of one auto-layer. Past it, a tile goes into the most similar one.
inline constexpr std::size_t maxAutoPasses = 64;

/// A tile anywhere on a layer, by the pixel of the top left corner of the cell that it would fill.
struct LooseTile {
    TilePos at;
    std::uint32_t gid = 0;
    double alpha = 1;
};

/// Lays loose tiles into passes. A tile's pass depends only on the tiles round it.
class PassWriter {
public:
    /// The passes must outlive it. Without `mayAdd`, it uses only those that there are.
    PassWriter(TilePasses& passes, const TileRect& limits, TilePos cellSize, bool mayAdd)
        : m_passes(&passes), m_limits(limits), m_cellSize(cellSize), m_mayAdd(mayAdd)
    {
    }

    /// Replaces what some cells hold. `tiles`, from the lowest up, must have all that lies within a cell of
    /// them.
    void replace(const TileRect& cells, std::span<const LooseTile> tiles);
    /// The cell that holds a tile at a pixel, and how far from it the tile lies.
    [[nodiscard]] std::pair<TilePos, TilePos> anchorOf(TilePos pixel) const;

private:
    TilePasses* m_passes;
    TileRect m_limits;
    TilePos m_cellSize;
    bool m_mayAdd;
};

/// The pass that a layer is, or nothing.
[[nodiscard]] std::optional<TilePass> passOf(const TiledNode& layer);
[[nodiscard]] TilePasses passesOfGroup(const TiledNode& group);
/// Makes these the passes of a group, under its other layers. A new one gets `nextId`, which then counts on.
void setPassesOfGroup(TiledNode& group, const TilePasses& passes, TilePos mapSize, int& nextId);

} // namespace lapidary
