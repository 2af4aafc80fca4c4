#pragma once

#include "authoring/tiles/tools/CellPainting.h"
#include "authoring/tiles/tools/CellTool.h"

namespace lapidary {

/// Selects the joined cells that hold the same tile.
class WandTool final : public CellTool {
public:
    static constexpr ToolInfo info{
        "tools.wand", "Wand", "W", "wand",
        "Click to select the cells that are alike and join. Shift adds and Ctrl takes away."};

    explicit WandTool(MapEditState& shared)
        : CellTool(shared, nullptr, {.onCells = true, .transformsSelection = true})
    {
    }

private:
    void finish(const Stroke& stroke, const Pointer& /*pointer*/) override
    {
        selectCells(state,
                    floodFrom(state.map().grid(), committedCells(), cellAt(stroke.from), state.floodBounds()),
                    stroke.start);
    }

    void pick(const Stroke& /*stroke*/) override { state.context().showMenu(); }
};

} // namespace lapidary
