#pragma once

#include "tiles/TileMap.h"

namespace lapidary {

/// Tiles to paint with. Its empty cells leave the map as it is.
class Stamp {
public:
    Stamp() = default;
    /// The cells keep the coordinates that they were taken at, on which a staggered map's shapes depend.
    Stamp(CellGrid cells, const TileRect& area) : m_cells(std::move(cells)), m_area(area) {}
    static Stamp of(std::uint32_t tile);

    bool isEmpty() const { return m_cells.isBlank(); }
    const TileRect& area() const { return m_area; }
    const CellGrid& cells() const { return m_cells; }

    /// Calls `put` for each tile, with the stamp's middle at a cell.
    void forEachAt(const MapGrid& grid, TilePos middle,
                   const std::function<void(TilePos, std::uint32_t)>& put) const;
    /// The tile that a cell gets when the stamp is repeated from a corner.
    std::uint32_t repeatedAt(TilePos cell, TilePos corner) const;

    Stamp flipped(bool sideways) const;
    Stamp turned(const MapGrid& grid, bool clockwise) const;
    /// The stamp with another map's gids for its tiles. Throws Error if that map lacks a tileset.
    Stamp carried(const TileMap& from, const TileMap& to) const;

private:
    Stamp
    mapped(const TileRect& area,
           const std::function<std::pair<TilePos, std::uint32_t>(TilePos, std::uint32_t)>& change) const;

    CellGrid m_cells;
    TileRect m_area;
};

/// The number that another map has for a tile. Throws Error if that lacks its tileset.
std::uint32_t carryTile(std::uint32_t cell, const TileMap& from, const TileMap& to);

/// Each cell from one to another, with no two alike.
std::vector<TilePos> cellsOnLine(const MapGrid& grid, TilePos from, TilePos to);

/// Flood fill: a mask of the cells within the bounds that are connected to `start` through cells of its
/// value.
CellGrid floodFrom(const MapGrid& grid, const CellGrid& cells, TilePos start, const TileRect& bounds);

/// The mask of a rectangle.
CellGrid maskOf(const TileRect& cells);

} // namespace lapidary
