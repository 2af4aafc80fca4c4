#pragma once

#include "authoring/tiles/tools/CellPainting.h"
#include "authoring/tiles/tools/CellTool.h"

namespace lapidary {

/// Draws a straight line with the stamp.
class TileLineTool final : public CellTool {
public:
    static constexpr ToolInfo info{"tools.line", "Line", "L", "line", "Drag to draw a line."};

    explicit TileLineTool(MapEditState& shared)
        : CellTool(shared, "Line", {.onCells = true, .usesStamp = true})
    {
    }

private:
    void paint(Stroke& stroke, const Vec2& /*before*/, const Pointer& /*pointer*/) override
    {
        stroke.cells = committedCells();
        stampLine(state, stroke.cells, cellAt(stroke.from), cellAt(stroke.last));
    }

    bool sketch(CellGrid& cells, const Vec2& pixel, const Pointer& /*pointer*/) override
    {
        stampLine(state, cells, cellAt(pixel), cellAt(pixel));
        return true;
    }
};

} // namespace lapidary
