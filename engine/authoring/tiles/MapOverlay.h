#pragma once

#include "authoring/tiles/MapEditState.h"

namespace lapidary {

/// Draws what lies over a map whatever the tool: the grid, the selection, heights, collision shapes and
/// objects.
void drawMapOverlay(const MapEditState& state, Overlay& overlay);
/// For the status bar: the cell under the pointer, and the zoom.
[[nodiscard]] std::string mapStatus(const MapEditState& state);

} // namespace lapidary
