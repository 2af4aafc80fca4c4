#pragma once

#include "tiles/TileMap.h"
#include <functional>

namespace lapidary {

// Changes to a tileset, and the map on which its editor shows it.

/// A map without a file, whose one layer has each tile of a tileset where its image has it.
[[nodiscard]] NodeRef sheetOfTileset(const NodeRef& tileset);
/// The tileset with its image cut into other tiles. Throws Error if none fits.
[[nodiscard]] TiledNode sliced(TiledNode tileset, TilePos tile, int margin, int spacing);
/// Changes a tile's node, which is added if need be and dropped if it then says nothing.
void editTileOf(TiledNode& tileset, int id, const std::function<void(TiledNode&)>& change);
void setFrames(TiledNode& tile, std::span<const Tileset::Frame> frames);

/// Changes one terrain set of a tileset, by its place among them.
void editTerrainSet(TiledNode& tileset, std::size_t set, const std::function<void(TiledNode&)>& change);
/// Adds a set with one terrain. `type` is `corner`, `edge` or `mixed`.
void addTerrainSet(TiledNode& tileset, const std::string& type, const std::string& name);
void addTerrain(TiledNode& set);
/// Removes a terrain, counted from 1, and its marks.
void removeTerrain(TiledNode& set, int colour);
/// Sets the corners and edges of some tiles, by their ids.
void markTerrains(TiledNode& set, const std::map<int, WangSet::Colours>& tiles);
[[nodiscard]] WangSet::Colours terrainsOfTile(const WangSet& set, int id);
/// The eight corners and edges of a tile, in thirds of it.
inline constexpr std::array<TilePos, 8> terrainThirds{
    {{1, 0}, {2, 0}, {2, 1}, {2, 2}, {1, 2}, {0, 2}, {0, 1}, {0, 0}}};

} // namespace lapidary
