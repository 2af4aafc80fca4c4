#pragma once

#include "authoring/voxels/tools/BlockTool.h"

namespace lapidary {

/// A tool that works along the way of the pointer, with a cube of the shared width.
class FreehandTool : public BlockTool {
protected:
    FreehandTool(LevelEditState& shared, const char* editName, Mode fixedMode)
        : BlockTool(shared, editName, fixedMode,
                    {.builds = true, .erasesWithShift = true, .hasWidth = true, .hasMask = true})
    {
    }

private:
    void extend(const BlockHit& before, const Pointer& /*pointer*/) override
    {
        const BlockHit& now = stroke().last;
        const bool joins =
            before.face == now.face && glm::distance(cornerOf(before.pos), cornerOf(now.pos)) < 12;
        state.preview = painted(state.preview.value_or(state.contents().voxels), [&](Brush& brush) {
            brush.line(targetOf(joins ? before : now), targetOf(now), state.width);
        });
    }

    void finish(const Pointer& /*pointer*/) override
    {
        commit(state.preview.value_or(state.contents().voxels));
    }
};

} // namespace lapidary
