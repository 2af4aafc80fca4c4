#pragma once

#include "authoring/voxels/tools/BlockTool.h"

namespace lapidary {

/// Picks a block of the level to build with.
class BlockPickerTool final : public BlockTool {
public:
    static constexpr ToolInfo info{"tools.picker", "Picker", "I", "picker",
                                   "Click a block to build with it."};

    explicit BlockPickerTool(LevelEditState& shared) : BlockTool(shared, "", Mode::Paint, {}) {}

    void press(const Pointer& /*pointer*/) override
    {
        if (!state.aimed)
            return;
        pickBlock(*state.aimed);
        state.takeTool(placeToolId);
    }

private:
    [[nodiscard]] bool yieldsToPalette() const override { return true; }
};

} // namespace lapidary
