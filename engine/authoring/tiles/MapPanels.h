#pragma once

#include "authoring/tiles/MapEditState.h"

namespace lapidary {

// The lists and the palette round a map's canvas.

void listLayers(MapEditState& state, Panels& panels);
void listObjects(MapEditState& state, Panels& panels);
/// The palette of tiles. Picking some activates the stamp tool, unless `keepsTool`.
[[nodiscard]] Palette tilePalette(MapEditState& state, bool keepsTool);
/// Asks for a tileset or an image to add. The file may be empty.
void askForTileset(MapEditState& state, const std::filesystem::path& file);

} // namespace lapidary
