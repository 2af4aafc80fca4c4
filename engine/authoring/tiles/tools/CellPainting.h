#pragma once

#include "authoring/tiles/MapEditState.h"

namespace lapidary {

// How the map editor's tools set cells. Those that paint keep to the map, and to the selection if there is
// one.

/// The square that the brush covers round a cell.
[[nodiscard]] TileRect brushAt(const MapEditState& state, TilePos cell);
/// Sets that square to one value, in each cell of a line.
void brushLine(const MapEditState& state, CellGrid& cells, TilePos from, TilePos to, std::uint32_t value);
/// Puts the stamp down, or one of its tiles by chance, in each cell of a line.
void stampLine(const MapEditState& state, CellGrid& cells, TilePos from, TilePos to);
/// Fills a mask with the stamp, repeated from a corner.
void fillWithStamp(const MapEditState& state, CellGrid& cells, const CellGrid& mask, TilePos corner);
/// Makes a mask the selection, or combines the two by the keys that are held.
void selectCells(MapEditState& state, const CellGrid& mask, const Pointer& pointer);

} // namespace lapidary
