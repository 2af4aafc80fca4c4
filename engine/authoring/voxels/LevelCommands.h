#pragma once

#include "authoring/voxels/tools/LevelTool.h"

namespace lapidary {

/// Adds the menus Edit, Tools and View. Both must outlive the commands.
void addLevelCommands(LevelEditState& state, Toolbox<LevelTool>& tools, Panels& panels);
/// Asks for a name, and saves the selected blocks as a structure.
void askForStructure(LevelEditState& state);

} // namespace lapidary
