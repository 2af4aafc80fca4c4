#include "authoring/tiles/tools/MapTool.h"

#include "authoring/tiles/MapPanels.h"
#include "authoring/tiles/autolayers/RulesTool.h"
#include "authoring/tiles/tools/BucketTool.h"
#include "authoring/tiles/tools/CellSelectTool.h"
#include "authoring/tiles/tools/HeightTool.h"
#include "authoring/tiles/tools/LinkTool.h"
#include "authoring/tiles/tools/MapPrefabTool.h"
#include "authoring/tiles/tools/MapSpriteTool.h"
#include "authoring/tiles/tools/MoveTilesTool.h"
#include "authoring/tiles/tools/ObjectSelectTool.h"
#include "authoring/tiles/tools/PathTool.h"
#include "authoring/tiles/tools/RectangleTool.h"
#include "authoring/tiles/tools/SpawnPointTool.h"
#include "authoring/tiles/tools/TerrainTool.h"
#include "authoring/tiles/tools/TileEraserTool.h"
#include "authoring/tiles/tools/TileLineTool.h"
#include "authoring/tiles/tools/TilePickerTool.h"
#include "authoring/tiles/tools/TileStampTool.h"
#include "authoring/tiles/tools/TriggerTool.h"
#include "authoring/tiles/tools/WandTool.h"

namespace lapidary {

void MapTool::describe(Panels& panels)
{
    panels.palette = tilePalette(state, traits.usesStamp);
}

Toolbox<MapTool> mapTools(MapEditState& state)
{
    Toolbox<MapTool> tools;
    tools.add<TileStampTool>(state);
    tools.add<TerrainTool>(state);
    tools.add<BucketTool>(state);
    tools.add<RectangleTool>(state);
    tools.add<TileLineTool>(state);
    tools.add<TileEraserTool>(state);
    tools.add<TilePickerTool>(state);
    tools.add<HeightTool>(state);
    tools.add<RulesTool>(state);
    tools.add<CellSelectTool>(state);
    tools.add<WandTool>(state);
    tools.add<MoveTilesTool>(state);
    tools.add<ObjectSelectTool>(state);
    tools.add<MapPrefabTool>(state);
    tools.add<SpawnPointTool>(state);
    tools.add<TriggerTool>(state);
    tools.add<PathTool>(state);
    tools.add<MapSpriteTool>(state);
    tools.add<LinkTool>(state);
    return tools;
}

} // namespace lapidary
