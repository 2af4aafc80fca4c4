#pragma once

#include "authoring/tiles/tools/MapTool.h"

namespace lapidary {

/// Adds the menus Edit, Tools, View, Map and Layer. Both must outlive the commands.
void addMapCommands(MapEditState& state, Toolbox<MapTool>& tools, Panels& panels);

void addZoomCommands(MapEditState& state, Panels& panels);

} // namespace lapidary
