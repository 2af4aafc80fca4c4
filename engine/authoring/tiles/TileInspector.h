#pragma once

#include "authoring/tiles/MapEditState.h"

namespace lapidary {

/// The fields of the tile that is chosen in the palette: its collision, properties, animation and terrains.
void inspectTile(MapEditState& state, Fields& form);

} // namespace lapidary
