#pragma once

#include "authoring/tiles/MapEditState.h"

namespace lapidary {

/// The tileset whose tiles stand for an auto-layer's values. Null if the map has none.
[[nodiscard]] const TileMap::UsedTileset* valueTilesetOf(const TileMap& map, const AutoLayer& layer);
/// The values that can be painted, by the ids of their tiles, with the names that their classes give them.
[[nodiscard]] std::map<int, AutoRules::GridValue> valuesOf(const TileMap& map, const AutoLayer& layer);

/// Asks for a new auto-layer, with new rules or with those of another map.
void askForAutoLayer(MapEditState& state);
/// These change the rules of the active auto-layer, for all the maps that use them.
void changeRules(MapEditState& state, const std::string& name, const std::function<void(AutoRules&)>& edit);
void addValue(MapEditState& state);
/// A uid that no rule and no group has.
[[nodiscard]] int freshUid(const AutoRules& rules);
/// The id by which rules know a tile of their tileset. It makes them count by its columns first.
[[nodiscard]] int ruleIdOfTile(AutoRules& rules, const Tileset& tileset, int id);
/// Adds a group of rules that draw a value as a terrain of their tileset does.
void addTerrainRules(AutoRules& rules, const Tileset& tileset, const WangSet& set, int colour, int value);

} // namespace lapidary
