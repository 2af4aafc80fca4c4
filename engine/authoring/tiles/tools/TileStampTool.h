#pragma once

#include "authoring/tiles/tools/CellPainting.h"
#include "authoring/tiles/tools/CellTool.h"

namespace lapidary {

/// Paints with the stamp.
class TileStampTool final : public CellTool {
public:
    static constexpr ToolInfo info{
        stampToolId,
        "Stamp",
        "B",
        "stamp",
        "Drag to paint. Shift draws a line from the last tile. The right button picks tiles.",
        true};

    explicit TileStampTool(MapEditState& shared)
        : CellTool(shared, "Paint", {.onCells = true, .usesStamp = true})
    {
    }

private:
    void paint(Stroke& stroke, const Vec2& before, const Pointer& pointer) override
    {
        const bool joins = pointer.kind == Pointer::Kind::Press && pointer.shift && m_lastCell;
        stampLine(state, stroke.cells, joins ? *m_lastCell : cellAt(before), cellAt(stroke.last));
        m_lastCell = cellAt(stroke.last);
    }

    bool sketch(CellGrid& cells, const Vec2& pixel, const Pointer& /*pointer*/) override
    {
        stampLine(state, cells, cellAt(pixel), cellAt(pixel));
        return true;
    }

    /// Where it painted last, from which Shift draws a line.
    std::optional<TilePos> m_lastCell;
};

} // namespace lapidary
