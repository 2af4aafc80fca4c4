#pragma once

#include "authoring/voxels/LevelPanels.h"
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
                brush.symmetry = state.symmetry;
                brush.stamp(state.stamp, stampCorner(*state.aimed));
            });
    }

    void describe(Panels& panels) override
    {
        BlockTool::describe(panels);
        panels.palette = structurePalette(state);
    }

private:
    void apply(Brush& brush, const Pointer& /*pointer*/) override
    {
        brush.stamp(state.stamp, stampCorner(stroke().last));
    }
    void finish(const Pointer& pointer) override
    {
        std::vector<std::string> entities;
        for (const std::string& entity :
             state.isStructure() ? std::vector<std::string>() : state.stampEntities)
            std::ranges::move(state.mirrored(movedEntity(
                                  entity, EntityMotion::shift(cornerOf(stampCorner(stroke().last))))),
                              std::back_inserter(entities));
        state.editor().batch("Stamp", [&] {
            commit(applied(pointer));
            state.addEntities({}, entities);
        });
        state.entities.clear();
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
};

} // namespace lapidary
