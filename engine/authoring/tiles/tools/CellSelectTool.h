#pragma once

#include "authoring/tiles/tools/CellPainting.h"
#include "authoring/tiles/tools/CellTool.h"

namespace lapidary {

/// Selects a rectangle of cells.
class CellSelectTool final : public CellTool {
public:
    static constexpr ToolInfo info{"tools.selectCells",
                                   "Select cells",
                                   "R",
                                   "select",
                                   "Drag to select. Shift adds and Ctrl takes away.",
                                   true};

    explicit CellSelectTool(MapEditState& shared)
        : CellTool(shared, nullptr, {.onCells = true, .transformsSelection = true})
    {
    }

private:
    void finish(const Stroke& stroke, const Pointer& pointer) override
    {
        const bool clears = !isDrag(stroke.start.at, pointer.at) && !pointer.shift && !pointer.control;
        selectCells(state, clears ? CellGrid() : maskOf(withinCellLimit(spannedBy(stroke))), stroke.start);
    }

    void pick(const Stroke& /*stroke*/) override { state.context().showMenu(); }
    [[nodiscard]] TileRect cursorAt(TilePos cell) const override { return spanTo(cell); }
};

} // namespace lapidary
