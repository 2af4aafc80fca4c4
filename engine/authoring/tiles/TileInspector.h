#pragma once

#include "authoring/tiles/MapEditState.h"

namespace lapidary {

/// The fields of a tile of one of the map's tilesets: its properties, its animation and its collision.
[[nodiscard]] Fields inspectTile(MapEditState& state, std::size_t index, int id);

} // namespace lapidary
