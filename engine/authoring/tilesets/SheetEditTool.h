#pragma once

#include "authoring/document/Tool.h"
#include "authoring/document/Toolbox.h"
#include "authoring/tiles/MapEditState.h"

namespace lapidary {

/// What the tools of the tileset editor share, besides the map on which the sheet is laid out.
struct TilesetEditState {
    explicit TilesetEditState(MapEditState& sheet) : map(sheet) {}

    [[nodiscard]] const Tileset& tileset() const { return *map.map().tilesets().front().tileset; }
    /// The same with a stroke in progress.
    [[nodiscard]] const Tileset& shown() const { return *map.shown().tilesets().front().tileset; }
    [[nodiscard]] TilePos cellAt(const Vec2& point) const
    {
        return map.map().grid().cellAt(map.view.camera().toPixel(map.map().grid(), point));
    }
    /// The id of the tile in a cell, or nothing.
    [[nodiscard]] std::optional<int> idAt(TilePos cell) const;
    /// Where a tile's picture lies on the canvas.
    [[nodiscard]] PixelRect areaOf(TilePos cell) const;
    /// Visits the tiles in view, unless they are too many to mark.
    void forEachInView(const std::function<void(TilePos, int)>& visit) const;
    /// Commits a change to the tileset, or only shows it on top of those shown so far.
    void change(const std::string& name, const NodeChange& edit);
    void preview(const NodeChange& edit);
    /// Commits what has been shown.
    void keepPreview(const std::string& name);

    MapEditState& map;
    Selection<int> tiles;
    /// The terrain in hand: its set, and its colour from 1.
    std::size_t terrainSet = 0;
    int terrain = 1;
};

/// A tool of the tileset editor. By default a drag is a stroke, and the right button opens the menu.
class SheetEditTool : public Tool {
public:
    void press(const Pointer& pointer) override;
    void drag(const Pointer& pointer) override;
    void release(const Pointer& pointer) override;
    void cancel() override;
    [[nodiscard]] bool isDragging() const override { return m_start.has_value(); }

protected:
    /// `editName` names a stroke in the history.
    SheetEditTool(TilesetEditState& shared, const char* editName) : state(shared), m_editName(editName) {}

    /// The stroke has come to a point of the canvas. It is called every few points of a fast drag.
    virtual void paint(const Vec2& /*point*/, const Pointer& /*pointer*/) {}
    /// Ends the stroke. By default it commits the preview.
    virtual void finish(const Pointer& /*start*/, const Pointer& /*pointer*/)
    {
        state.keepPreview(m_editName);
    }
    /// Null outside a drag.
    [[nodiscard]] const Pointer* strokeStart() const { return m_start ? &*m_start : nullptr; }
    /// The cells from the start of the stroke to a point.
    [[nodiscard]] TileRect spanned(const Pointer& start, const Vec2& point) const
    {
        return TileRect::between(state.cellAt(start.at), state.cellAt(point))
            .within(state.map.map().limits());
    }
    /// Those of the stroke so far, or else the one under the pointer, which must be on the canvas.
    [[nodiscard]] TileRect hoveredCells() const
    {
        return spanned(m_start.value_or(*state.map.hover), state.map.hover->at);
    }
    void outline(Overlay& overlay, const TileRect& cells, Overlay::Tone tone) const;

    TilesetEditState& state;

private:
    const char* m_editName;
    std::optional<Pointer> m_start;
    Vec2 m_last{0};
};

/// The corners of a rectangle, clockwise.
[[nodiscard]] inline std::vector<Vec2> cornersOfRect(const PixelRect& area)
{
    return {area.low, {area.high.x, area.low.y}, area.high, {area.low.x, area.high.y}};
}

} // namespace lapidary
