#pragma once

#include "authoring/tiles/MapEditState.h"

namespace lapidary {

/// The fields of what is selected: objects, a tile, a layer, or else the map.
[[nodiscard]] Fields inspectMapSubject(MapEditState& state);

} // namespace lapidary
