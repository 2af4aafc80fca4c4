#pragma once

#include "authoring/voxels/tools/BlockTool.h"

namespace lapidary {

/// Stamps a structure, or what was pasted.
class StructureTool final : public BlockTool {
public:
    static constexpr ToolInfo info{structureToolId, "Stamp a structure", "T", "structure",
                                   "Click to stamp. Z turns it, and X mirrors it."};

    explicit StructureTool(LevelEditState& shared) : BlockTool(shared, "Stamp", Mode::Add, {.hasMask = true})
    {
    }

    [[nodiscard]] bool holdsStamp() const override { return true; }

    void hover(const Pointer& /*pointer*/) override
    {
        state.preview.reset();
        if (state.aimed && std::ssize(state.stamp.blocks) <= maxPreviewedCells)
            state.preview = state.brushed(state.contents().voxels, mode(), [this](Brush& brush) {
                brush.stamp(state.stamp, stampCorner(*state.aimed));
            });
    }

    void describe(Panels& panels) override
    {
        BlockTool::describe(panels);
        panels.palette = structurePalette();
    }

private:
    void apply(Brush& brush, const Pointer& /*pointer*/) override
    {
        brush.stamp(state.stamp, stampCorner(stroke().last));
    }
    [[nodiscard]] bool isPreviewed() const override
    {
        return std::ssize(state.stamp.blocks) <= maxPreviewedCells;
    }

    [[nodiscard]] std::optional<CellRange> cursorAt(const BlockHit& hit) const override
    {
        return state.stamp.blocks.empty() ? BlockTool::cursorAt(hit)
                                          : boxFrom(stampCorner(hit), state.stamp.size);
    }

    BlockPos stampCorner(const BlockHit& hit) const
    {
        return targetOf(hit).offset(-state.stamp.size.x / 2,
                                    hit.face == Face::Down ? 1 - state.stamp.size.y : 0,
                                    -state.stamp.size.z / 2);
    }

    Palette structurePalette()
    {
        Palette palette{.title = "Structures", .showsNames = true};
        for (const Structure& structure : state.game().structures)
            palette.swatches.push_back({"icon:structure", structure.name, structure.name == state.structure});
        if (palette.swatches.empty())
            palette.form = {
                noteField("Select some blocks and save them as a structure, from the Edit menu; or "
                          "import a .vox or .schem file.")};
        palette.pick = [this](int, int index) {
            state.structure = state.game().structures[index].name;
            state.stamp = VoxelBuffer::of(state.game().structures[index]);
        };
        return palette;
    }
};

} // namespace lapidary
