#include "authoring/voxels/tools/LevelTool.h"

#include "authoring/voxels/tools/BlockPickerTool.h"
#include "authoring/voxels/tools/BlockSelectTool.h"
#include "authoring/voxels/tools/BoxTool.h"
#include "authoring/voxels/tools/EntitySelectTool.h"
#include "authoring/voxels/tools/EraseBlocksTool.h"
#include "authoring/voxels/tools/ExtrudeTool.h"
#include "authoring/voxels/tools/FloodFillTool.h"
#include "authoring/voxels/tools/LevelPrefabTool.h"
#include "authoring/voxels/tools/LevelTriggerTool.h"
#include "authoring/voxels/tools/MoveBlocksTool.h"
#include "authoring/voxels/tools/PaintBlocksTool.h"
#include "authoring/voxels/tools/PlaceBlocksTool.h"
#include "authoring/voxels/tools/ReplaceTool.h"
#include "authoring/voxels/tools/RoofTool.h"
#include "authoring/voxels/tools/ScatterTool.h"
#include "authoring/voxels/tools/SculptTool.h"
#include "authoring/voxels/tools/SphereTool.h"
#include "authoring/voxels/tools/StairsTool.h"
#include "authoring/voxels/tools/StructureTool.h"
#include "authoring/voxels/tools/SymmetryTool.h"
#include "authoring/voxels/tools/VoxelLineTool.h"

namespace lapidary {

Toolbox<LevelTool> levelTools(LevelEditState& state)
{
    Toolbox<LevelTool> tools;
    tools.add<PlaceBlocksTool>(state);
    tools.add<EraseBlocksTool>(state);
    tools.add<PaintBlocksTool>(state);
    tools.add<BoxTool>(state);
    tools.add<SphereTool>(state);
    tools.add<VoxelLineTool>(state);
    tools.add<FloodFillTool>(state);
    tools.add<ReplaceTool>(state);
    tools.add<BlockPickerTool>(state);
    tools.add<SculptTool<SculptStroke::Kind::Raise>>(state);
    tools.add<SculptTool<SculptStroke::Kind::Lower>>(state);
    tools.add<SculptTool<SculptStroke::Kind::Smooth>>(state);
    tools.add<SculptTool<SculptStroke::Kind::Flatten>>(state);
    tools.add<SculptTool<SculptStroke::Kind::Roughen>>(state);
    tools.add<ScatterTool>(state);
    tools.add<ExtrudeTool>(state);
    tools.add<StairsTool>(state);
    tools.add<RoofTool>(state);
    tools.add<SymmetryTool>(state);
    tools.add<BlockSelectTool>(state);

    tools.add<MoveBlocksTool>(state);
    tools.add<StructureTool>(state);
    if (!state.isStructure()) {
        tools.add<EntitySelectTool>(state);
        tools.add<LevelPrefabTool>(state);
        tools.add<LevelTriggerTool>(state);
    }
    return tools;
}

} // namespace lapidary
