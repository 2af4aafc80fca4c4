#pragma once

#include "authoring/tiles/tools/CellTool.h"

namespace lapidary {

/// Moves or copies the selected tiles, or the whole layer.
class MoveTilesTool final : public CellTool {
public:
    static constexpr ToolInfo info{"tools.moveTiles", "Move tiles", "M", "move",
                                   "Drag the selection, or the whole layer. Ctrl leaves a copy."};

    explicit MoveTilesTool(MapEditState& shared)
        : CellTool(shared, "Move tiles", {.onCells = true, .transformsSelection = true})
    {
    }

private:
    void paint(Stroke& stroke, const Vec2& /*before*/, const Pointer& pointer) override
    {
        stroke.cells = movedCells(offsetOf(stroke), pointer.control, nullptr);
    }

    void finish(const Stroke& stroke, const Pointer& pointer) override
    {
        movedCells(offsetOf(stroke), true, &state.selection);
        CellTool::finish(stroke, pointer);
    }

    [[nodiscard]] Vec2 offsetOf(const Stroke& stroke) const
    {
        return state.map().grid().middleOf(cellAt(stroke.last)) -
               state.map().grid().middleOf(cellAt(stroke.from));
    }

    /// The layer's cells after a move by so many pixels. `selection`, unless null, gets where the selection
    /// lands.
    CellGrid movedCells(const Vec2& by, bool copies, CellGrid* selection) const
    {
        const MapGrid& grid = state.map().grid();
        const CellGrid& before = state.layer()->node->cells;
        const CellGrid& moved = state.selection.isBlank() ? before : state.selection;
        CellGrid cells = before;
        CellGrid marks;
        CellGrid::Writer writer(cells);
        CellGrid::Writer marker(marks);
        if (!copies)
            moved.forEach([&](TilePos cell, std::uint32_t) { writer.set(cell, 0); });
        moved.forEach([&, limits = state.map().limits()](TilePos cell, std::uint32_t) {
            const TilePos to = grid.cellAt(grid.middleOf(cell) + by);
            if (limits.contains(to) && before.at(cell) != 0)
                writer.set(to, before.at(cell));
            if (limits.contains(to) && selection && !state.selection.isBlank())
                marker.set(to, 1);
        });
        if (selection)
            *selection = marks;
        return cells;
    }
};

} // namespace lapidary
