#pragma once

#include "tiles/CellGrid.h"

namespace lapidary {

class TileChoice;
class TileMap;
struct World;

// Changing the tiles of the level's map, within a Transaction. The changes are gathered, and `applyTileEdits`
// makes a new version of the map from them all. Call that before reading any collision, and before the
// transaction is committed.

/// Throws Error unless the level is a tile map.
[[nodiscard]] const TileMap& tileMapOf(const World& world);
/// What a name stands for in one of its layers. The reference lasts while the level does. Throws Error.
[[nodiscard]] const TileChoice& tileChoiceNamed(const World& world, std::size_t layer,
                                                const std::string& name);

/// The cells of a layer, with the changes so far.
[[nodiscard]] const CellGrid& tilesOf(const World& world, std::size_t layer);
void setTiles(World& world, std::size_t layer, const TileRect& cells, const TileChoice& tile);

/// Returns how many columns' collision it has changed. Throws Error past a limit.
std::size_t applyTileEdits(World& world);

} // namespace lapidary
