#pragma once

#include "tiles/TileMap.h"

namespace lapidary {

/// Paints the colours of a Wang set onto corners and edges, and gives each cell that meets them the tile that
/// fits. Among tiles that fit equally, the cell's place decides. So with a complete set, the result depends
/// only on which points have which colour, and not on the order of painting.
class TerrainBrush {
public:
    /// One of the eight points round a cell, numbered as in WangSet::Colours.
    struct Point {
        TilePos cell;
        int index = 0;
    };

    /// All must outlive it. `limits` are the cells that it may change.
    TerrainBrush(const MapGrid& grid, const WangSet& set, std::uint32_t firstGid, const TileRect& limits)
        : m_grid(&grid), m_set(&set), m_firstGid(firstGid), m_limits(limits)
    {
    }

    /// The corner or edge of the set's kind that is nearest to a pixel.
    Point pointAt(const Vec2& pixel) const;
    Vec2 pixelOf(const Point& point) const;
    /// The corners or edges of a cell that the set uses.
    std::vector<Point> pointsOf(TilePos cell) const;

    /// Colour 0 takes the terrain away.
    void paint(CellGrid& cells, std::span<const Point> points, std::uint8_t colour) const;

    /// Zeros for a tile that is not in the set.
    WangSet::Colours coloursOf(std::uint32_t cell) const;

private:
    struct Constraint {
        WangSet::Colours colours{};
        /// One bit for each point that must have its colour.
        unsigned fixed = 0;
    };
    using Constraints = std::map<TilePos, Constraint>;

    bool uses(int index) const { return index % 2 == 0 ? m_set->hasEdges : m_set->hasCorners; }
    /// Sets a point in every cell that shares it, and adds those to `due`.
    void constrain(const CellGrid& cells, const Point& point, std::uint8_t colour, Constraints& constraints,
                   std::vector<TilePos>& due) const;
    const WangSet::Tile* choose(TilePos cell, const Constraint& wanted) const;

    const MapGrid* m_grid;
    const WangSet* m_set;
    std::uint32_t m_firstGid;
    TileRect m_limits;
};

} // namespace lapidary
