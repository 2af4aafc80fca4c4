#pragma once

#include "authoring/tiles/tools/CellPainting.h"
#include "authoring/tiles/tools/CellTool.h"

namespace lapidary {

/// Empties cells.
class TileEraserTool final : public CellTool {
public:
    static constexpr ToolInfo info{"tools.eraser", "Eraser", "E", "eraser", "Drag to erase."};

    explicit TileEraserTool(MapEditState& shared) : CellTool(shared, "Erase") {}

    void describe(Panels& panels) override
    {
        CellTool::describe(panels);
        panels.options.push_back(countField("Size", state.brush, 1, 32, "In cells."));
    }

private:
    void paint(Stroke& stroke, const Vec2& before, const Pointer& /*pointer*/) override
    {
        brushLine(state, stroke.cells, cellAt(before), cellAt(stroke.last), 0);
    }

    [[nodiscard]] TileRect cursorAt(TilePos cell) const override { return brushAt(state, cell); }
};

} // namespace lapidary
