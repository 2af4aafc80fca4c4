#pragma once

#include "authoring/tilesets/SheetEditTool.h"

namespace lapidary {

// What the two terrain tools of the tileset editor share.

/// The set in hand, or null if the tileset has none.
[[nodiscard]] const WangSet* heldTerrainSet(const TilesetEditState& state);
/// Marks the corners and edges of a tile with their terrains' colours.
void drawTerrainMarks(Overlay& overlay, const PixelRect& tile, const WangSet::Colours& points,
                      std::span<const std::uint32_t> colours);
/// Marks all the tiles in view, for the set in hand.
void drawTerrains(const TilesetEditState& state, Overlay& overlay);
/// Adds the list of the sets and their terrains, and the fields of the one in hand.
void describeTerrains(TilesetEditState& state, Panels& panels);

} // namespace lapidary
