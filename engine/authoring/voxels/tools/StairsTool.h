#pragma once

#include "authoring/document/Forms.h"
#include "authoring/voxels/Building.h"
#include "authoring/voxels/tools/FootprintTool.h"

namespace lapidary {

/// Builds a flight of stairs.
class StairsTool final : public FootprintTool {
public:
    static constexpr ToolInfo info{
        "tools.stairs", "Stairs", "Shift+S", "stairs",
        "Drag from the lowest step the way that they climb. Blocks shaped as stairs turn to fit."};

    explicit StairsTool(LevelEditState& shared) : FootprintTool(shared, "Stairs") {}

    void describe(Panels& panels) override
    {
        panels.options.push_back(flagField(
            "Filled", m_isFilled, [this](bool on) { m_isFilled = on; }, "The room under them is filled."));
        FootprintTool::describe(panels);
    }

private:
    void apply(Brush& brush, const Pointer& /*pointer*/) override
    {
        buildStairs(brush, nearCorner(), farCorner(), m_isFilled);
    }

    bool m_isFilled = true;
};

} // namespace lapidary
