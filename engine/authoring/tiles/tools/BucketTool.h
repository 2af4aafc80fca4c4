#pragma once

#include "authoring/tiles/tools/CellPainting.h"
#include "authoring/tiles/tools/CellTool.h"

namespace lapidary {

/// Flood fill.
class BucketTool final : public CellTool {
public:
    static constexpr ToolInfo info{"tools.bucket", "Bucket", "F", "bucket",
                                   "Click to fill the cells that are alike and join."};

    explicit BucketTool(MapEditState& shared) : CellTool(shared, "Fill", {.onCells = true, .usesStamp = true})
    {
    }

private:
    void paint(Stroke& stroke, const Vec2& /*before*/, const Pointer& pointer) override
    {
        if (const TilePos cell = cellAt(stroke.last); pointer.kind == Pointer::Kind::Press)
            fillWithStamp(state, stroke.cells,
                          floodFrom(state.map().grid(), committedCells(), cell, state.floodBounds()), cell);
    }
};

} // namespace lapidary
