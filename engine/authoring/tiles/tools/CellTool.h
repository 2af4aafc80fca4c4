#pragma once

#include "authoring/tiles/tools/MapTool.h"

namespace lapidary {

/// A tool that is dragged over the cells of a tile layer. The right button picks tiles.
class CellTool : public MapTool {
public:
    void press(const Pointer& pointer) override;
    void drag(const Pointer& pointer) override;
    void release(const Pointer& pointer) override;
    void hover(const Pointer& pointer) override;
    void cancel() override;
    [[nodiscard]] bool isDragging() const override { return m_stroke.has_value(); }
    void draw(Overlay& overlay) override;

protected:
    struct Stroke {
        Pointer start;
        /// In the pixels of the layer.
        Vec2 from{0};
        Vec2 last{0};
        /// What it has made of the cells so far.
        CellGrid cells = {};
    };

    /// `editName` names the edit in the history. It is null for a tool that changes nothing.
    CellTool(MapEditState& shared, const char* editName, Traits given = {.onCells = true})
        : MapTool(shared, given), m_editName(editName)
    {
    }

    /// Changes the stroke's cells as the left button goes down, and as the pointer comes into another cell.
    /// It was at the pixel `before`, and is now at `stroke.last`.
    virtual void paint(Stroke& /*stroke*/, const Vec2& /*before*/, const Pointer& /*pointer*/) {}
    /// Ends a stroke of the left button. By default it commits the stroke's cells.
    virtual void finish(const Stroke& stroke, const Pointer& pointer);
    /// Ends a stroke of the right button. By default it takes the tiles that the stroke spans as the stamp.
    virtual void pick(const Stroke& stroke);
    /// Changes the cells as a click at a pixel would, for a preview. Returns false if it has none.
    virtual bool sketch(CellGrid& /*cells*/, const Vec2& /*pixel*/, const Pointer& /*pointer*/)
    {
        return false;
    }
    /// The cells that the cursor outlines over a cell.
    [[nodiscard]] virtual TileRect cursorAt(TilePos cell) const { return {cell, cell}; }
    /// Whether it paints on each move, and not only on entering a cell.
    [[nodiscard]] virtual bool paintsWithinCells() const { return false; }

    /// Null outside a drag.
    [[nodiscard]] const Stroke* activeStroke() const { return m_stroke ? &*m_stroke : nullptr; }
    [[nodiscard]] TilePos cellAt(const Vec2& pixel) const { return state.map().grid().cellAt(pixel); }
    /// The cells as the document has them: those of the active layer, or the heights.
    [[nodiscard]] const CellGrid& committedCells() const;
    /// The rectangle of the map between the two ends of a stroke.
    [[nodiscard]] TileRect spannedBy(const Stroke& stroke) const;
    /// The rectangle from the start of the stroke in progress to a cell, or else that cell alone.
    [[nodiscard]] TileRect spanTo(TilePos cell) const;

private:
    [[nodiscard]] NodeRef withCells(const CellGrid& cells) const;

    const char* m_editName;
    std::optional<Stroke> m_stroke;
};

} // namespace lapidary
