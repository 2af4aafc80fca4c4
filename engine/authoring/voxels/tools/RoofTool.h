#pragma once

#include "authoring/document/Forms.h"
#include "authoring/voxels/Building.h"
#include "authoring/voxels/tools/FootprintTool.h"

namespace lapidary {

/// Builds a roof.
class RoofTool final : public FootprintTool {
public:
    static constexpr ToolInfo info{
        "tools.roof", "Roof", "Shift+R", "roof",
        "Drag over the top of the walls, from corner to corner. Blocks shaped as stairs turn to fit."};

    explicit RoofTool(LevelEditState& shared) : FootprintTool(shared, "Roof") {}

    void describe(Panels& panels) override
    {
        panels.options = {enumField("Kind", m_kind, {"Gable", "Hip", "Shed"}),
                          countField("Overhang", m_overhang, 0, 8)};
        FootprintTool::describe(panels);
    }

private:
    void apply(Brush& brush, const Pointer& /*pointer*/) override
    {
        buildRoof(brush, nearCorner(), farCorner(), m_kind, m_overhang);
    }

    RoofKind m_kind = RoofKind::Gable;
    int m_overhang = 1;
};

} // namespace lapidary
