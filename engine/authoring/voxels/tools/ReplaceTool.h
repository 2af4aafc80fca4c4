#pragma once

#include "authoring/voxels/tools/BlockTool.h"

namespace lapidary {

/// Replaces all nearby blocks of the kind that is clicked.
class ReplaceTool final : public BlockTool {
public:
    static constexpr ToolInfo info{
        "tools.replace", "Replace", "H", "replace",
        "Click a block to replace its kind in the selection, or within 32 blocks."};

    explicit ReplaceTool(LevelEditState& shared) : BlockTool(shared, "Replace", Mode::Paint, {.builds = true})
    {
    }

private:
    void apply(Brush& brush, const Pointer& /*pointer*/) override
    {
        brush.mask = Brush::Mask::OneBlock;
        brush.masked = state.game().blocks[stroke().first.state].block;
        brush.box(reach(), Brush::Body::Solid);
    }
};

} // namespace lapidary
