#pragma once

#include "authoring/tiles/MapEditState.h"

namespace lapidary {

// The lists and the palette round a map's canvas.

void listLayers(MapEditState& state, Panels& panels);
void listObjects(MapEditState& state, Panels& panels);
/// The palette of tiles. Picking some activates the stamp tool, unless `keepsTool`.
[[nodiscard]] Palette tilePalette(MapEditState& state, bool keepsTool);
/// A tileset's tiles as they lie on its sheet. Those with the given gids are selected.
[[nodiscard]] Palette sheetPalette(const TileMap::UsedTileset& used, const std::set<std::uint32_t>& selected,
                                   const std::function<void(const Stamp&)>& pick);
/// A button that opens the tileset that the palette shows in its own editor.
[[nodiscard]] FormField editTilesetButton(MapEditState& state);

} // namespace lapidary
