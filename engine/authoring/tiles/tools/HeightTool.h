#pragma once

#include "authoring/tiles/tools/CellPainting.h"
#include "authoring/tiles/tools/CellTool.h"

namespace lapidary {

/// Sets the height of the ground.
class HeightTool final : public CellTool {
public:
    static constexpr ToolInfo info{"tools.heights", "Heights", "H", "height",
                                   "Drag to set the height of the ground. The right button picks one."};

    explicit HeightTool(MapEditState& shared) : CellTool(shared, "Set heights") {}

    void activate() override { state.editsHeights = true; }
    void deactivate() override { state.editsHeights = false; }

    void describe(Panels& panels) override
    {
        CellTool::describe(panels);
        panels.options.push_back(countField("Height", m_height, 0, maxTileHeight,
                                            "In half tiles. A walker climbs one, and jumps two."));
        panels.options.push_back(countField("Size", state.brush, 1, 32, "In cells."));
    }

private:
    void paint(Stroke& stroke, const Vec2& before, const Pointer& /*pointer*/) override
    {
        brushLine(state, stroke.cells, cellAt(before), cellAt(stroke.last), m_height);
    }

    void pick(const Stroke& stroke) override
    {
        if (const TileRect cells = spannedBy(stroke); !cells.isEmpty())
            m_height = static_cast<int>(state.map().heights().at(cells.low));
    }

    [[nodiscard]] TileRect cursorAt(TilePos cell) const override { return brushAt(state, cell); }

    int m_height = 1;
};

} // namespace lapidary
