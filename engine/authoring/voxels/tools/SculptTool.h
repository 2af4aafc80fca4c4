#pragma once

#include "authoring/voxels/tools/RoundBrushTool.h"

namespace lapidary {

/// Raises, lowers, smooths, flattens or roughens the ground.
template <SculptStroke::Kind Which>
class SculptTool final : public RoundBrushTool {
public:
    static constexpr ToolInfo info = std::to_array<ToolInfo>(
        {{"tools.raise", "Raise", "U", "raise", "Drag to raise the ground. Shift lowers it.", true},
         {"tools.lower", "Lower", "J", "lower", "Drag to lower the ground. Shift raises it."},
         {"tools.smooth", "Smooth", "K", "smooth", "Drag to even out the ground."},
         {"tools.flatten", "Flatten", "N", "flatten",
          "Drag to bring the ground to the height at which you begin."},
         {"tools.roughen", "Roughen", "Shift+K", "roughen",
          "Drag to make the ground uneven."}})[static_cast<std::size_t>(Which)];

    explicit SculptTool(LevelEditState& shared) : RoundBrushTool(shared, info.title, 8) {}

    void describe(Panels& panels) override
    {
        RoundBrushTool::describe(panels);
        panels.options.push_back(numberField(
            "Strength", m_strength, {0.1, 8}, [this](double strength) { m_strength = strength; },
            "The blocks by which one dab moves the middle."));
        panels.options.push_back(
            enumField("Made of", m_material, {"The ground", "The palette"},
                      "What is added: the blocks that are there, or the block, mix or gradient in hand."));
    }

private:
    using Kind = SculptStroke::Kind;

    void begin(const Pointer& pointer) override
    {
        const Kind reversed =
            Which == Kind::Raise ? Kind::Lower : (Which == Kind::Lower ? Kind::Raise : Which);
        m_sculpting.emplace(pointer.shift ? reversed : Which, stroke().first.pos, radius, m_strength,
                            state.strokes);
    }
    void dab(Brush& brush, BlockPos middle) override
    {
        m_sculpting.value().dab(brush, middle, m_material == 0);
    }

    double m_strength = 1.5;
    std::size_t m_material = 0;
    std::optional<SculptStroke> m_sculpting;
};

} // namespace lapidary
