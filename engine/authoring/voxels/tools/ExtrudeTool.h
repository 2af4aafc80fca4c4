#pragma once

#include "authoring/document/Forms.h"
#include "authoring/voxels/Building.h"
#include "authoring/voxels/LevelOverlay.h"
#include "authoring/voxels/tools/BlockTool.h"

namespace lapidary {

/// Pulls a flat face of the level out, or pushes it in.
class ExtrudeTool final : public BlockTool {
public:
    static constexpr ToolInfo info{
        "tools.extrude",
        "Extrude a face",
        "Shift+E",
        "extrude",
        "Drag a face out or in. A click adds one layer, and with Shift takes one away.",
        true};

    explicit ExtrudeTool(LevelEditState& shared) : BlockTool(shared, "Extrude", Mode::Add, {}) {}

    [[nodiscard]] bool followsEachMove() const override { return isDragging(); }

    void describe(Panels& panels) override
    {
        panels.options.push_back(enumField("The face is", m_spread, {"One kind of block", "Any blocks"}));
        BlockTool::describe(panels);
    }

    void hover(const Pointer& /*pointer*/) override
    {
        constexpr int withoutSelection = 65;
        m_cells.clear();
        if (!state.aimed || !state.aimed->pos.inWorld())
            return;
        Voxels voxels = state.contents().voxels;
        BlockPen pen(*state.terrain, voxels);
        m_side = state.aimed->face;
        const BlockPos first = state.aimed->pos;
        m_cells =
            faceAround(pen, state.game().blocks, first, m_side,
                       state.selection && holds(*state.selection, first) ? *state.selection
                                                                         : cubeAt(first, withoutSelection),
                       m_spread == 0);
    }

    void press(const Pointer& pointer) override
    {
        hover(pointer);
        m_from = pointer.at;
        m_steps = 0;
        if (!m_cells.empty())
            BlockTool::press(pointer);
    }

    void draw(Overlay& overlay) override
    {
        const int axis = axisOf(m_side);
        const Vec3 out = cornerOf(BlockPos().next(m_side));
        for (const BlockPos cell : m_cells) {
            Overlay::Shape shape{{}, Overlay::Tone::Selection, true, 0.3F, 0};
            for (const Vec2& corner : {Vec2(-1, -1), Vec2(1, -1), Vec2(1, 1), Vec2(-1, 1)}) {
                Vec3 point = middleOf(cell) + out * (0.5 + (isDragging() ? m_steps : 0));
                point[(axis + 1) % 3] += corner.x / 2;
                point[(axis + 2) % 3] += corner.y / 2;
                if (const std::optional seen = state.camera.project(point, state.size()))
                    shape.points.push_back(*seen);
            }
            overlay.shapes.push_back(std::move(shape));
        }
        if (isDragging())
            overlay.status = std::to_string(m_steps) + " layers   ";
    }

private:
    void extend(const BlockHit& before, const Pointer& pointer) override
    {
        const double pulled =
            state.camera.stepsAlong(cornerOf(stroke().first.pos) + stroke().first.point,
                                    cornerOf(BlockPos().next(m_side)), pointer.at - m_from, state.size());
        const int steps =
            isDrag(m_from, pointer.at)
                ? static_cast<int>(std::clamp<double>(std::round(pulled), -worldHeight, worldHeight))
                : (pointer.shift ? -1 : 1);
        if (std::exchange(m_steps, steps) != steps)
            BlockTool::extend(before, pointer);
    }
    void apply(Brush& brush, const Pointer& /*pointer*/) override
    {
        extrudeFace(brush, m_cells, m_side, m_steps);
    }
    void finish(const Pointer& pointer) override
    {
        BlockTool::finish(pointer);
        m_cells.clear();
    }
    [[nodiscard]] bool isPreviewed() const override
    {
        return std::ssize(m_cells) * std::abs(m_steps) <= maxPreviewedCells;
    }

    std::size_t m_spread = 0;
    std::vector<BlockPos> m_cells;
    Face m_side = Face::Up;
    Vec2 m_from{0};
    int m_steps = 0;
};

} // namespace lapidary
