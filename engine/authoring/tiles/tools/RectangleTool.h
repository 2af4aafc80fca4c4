#pragma once

#include "authoring/tiles/tools/CellPainting.h"
#include "authoring/tiles/tools/CellTool.h"

namespace lapidary {

/// Fills a rectangle with the stamp.
class RectangleTool final : public CellTool {
public:
    static constexpr ToolInfo info{"tools.rectangle", "Rectangle", "P", "rectangle",
                                   "Drag to fill a rectangle."};

    explicit RectangleTool(MapEditState& shared)
        : CellTool(shared, "Rectangle", {.onCells = true, .usesStamp = true})
    {
    }

private:
    void paint(Stroke& stroke, const Vec2& /*before*/, const Pointer& /*pointer*/) override
    {
        stroke.cells = committedCells();
        fillWithStamp(state, stroke.cells, maskOf(withinCellLimit(spannedBy(stroke))),
                      spanTo(cellAt(stroke.last)).low);
    }

    [[nodiscard]] TileRect cursorAt(TilePos cell) const override { return spanTo(cell); }
};

} // namespace lapidary
