#include "authoring/tiles/tools/CellTool.h"

namespace lapidary {

const CellGrid& CellTool::committedCells() const
{
    return state.editsHeights ? state.map().heights() : state.layer()->node->cells;
}

TileRect CellTool::spannedBy(const Stroke& stroke) const
{
    return TileRect::between(cellAt(stroke.from), cellAt(stroke.last)).within(state.map().limits());
}

TileRect CellTool::spanTo(TilePos cell) const
{
    return TileRect::between(m_stroke ? cellAt(m_stroke->from) : cell, cell);
}

NodeRef CellTool::withCells(const CellGrid& cells) const
{
    return editNode(
        state.map().root(), state.editsHeights ? NodePath() : state.layer()->path, [&](TiledNode& node) {
            node.cells = cells;
            if (node.tag == "layer" && !node.child("data"))
                node.add({"data", {{"encoding", "csv"}}});
            // A layer may be smaller than its map, until it is painted.
            for (const char* side : {"width", "height"})
                node.setNumber(side, std::max(node.integer(side), state.map().root()->integer(side)));
        });
}

void CellTool::press(const Pointer& pointer)
{
    const bool reads = pointer.button == Pointer::Button::Right || !m_editName;
    const bool isOnTiles = state.layer() && state.layer()->node->tag == "layer";
    if (!state.editsHeights && (!reads || !isOnTiles))
        state.needLayer("layer");
    if (!reads && traits.usesStamp && state.stamp.isEmpty())
        throw Error(state.map().tilesets().empty() ? "add a tileset first, from the Map menu"
                                                   : "choose tiles in the palette first");
    const Vec2 pixel = state.view.pixelUnder(pointer.at);
    m_stroke = {pointer, pixel, pixel, committedCells()};
    drag(pointer);
}

void CellTool::drag(const Pointer& pointer)
{
    const Vec2 before = std::exchange(m_stroke->last, state.view.pixelUnder(pointer.at));
    const bool stays = pointer.kind == Pointer::Kind::Move && cellAt(m_stroke->last) == cellAt(before) &&
                       !paintsWithinCells();
    if (m_stroke->start.button == Pointer::Button::Right || stays || !m_editName)
        return;
    paint(*m_stroke, before, pointer);
    state.preview(withCells(m_stroke->cells));
}

void CellTool::release(const Pointer& pointer)
{
    if (paintsWithinCells())
        drag(pointer);
    const Stroke stroke = *std::exchange(m_stroke, std::nullopt);
    state.previewed.reset();
    stroke.start.button == Pointer::Button::Right ? pick(stroke) : finish(stroke, pointer);
}

void CellTool::finish(const Stroke& stroke, const Pointer& /*pointer*/)
{
    ++state.strokes;
    state.change(m_editName, withCells(stroke.cells));
}

void CellTool::pick(const Stroke& stroke)
{
    const TileRect cells = spannedBy(stroke);
    if (cells.isEmpty())
        return;

    // One cell gives the tile that shows in it, if this layer has none there.
    const MapLayer* from = state.layer();
    for (const MapLayer& one : state.map().layers())
        from = cells.area() == 1 && state.layer()->node->cells.at(cells.low) == 0 && !state.autoLayer() &&
                       one.visible && one.node->cells.at(cells.low) != 0
                   ? &one
                   : from;
    CellGrid taken;
    CellGrid::Writer writer(taken);
    withinCellLimit(cells).forEach([&](TilePos cell) { writer.set(cell, from->node->cells.at(cell)); });
    state.stamp = {taken, cells};
    const TileUse tile = state.map().tileOf(taken.at(cells.low));
    for (std::size_t index = 0; index < state.map().tilesets().size(); ++index)
        state.tileset = state.map().tilesets()[index].tileset.get() == tile.tileset ? index : state.tileset;
    state.tile = tile.id;
    if (!traits.usesStamp)
        state.takeTool(stampToolId);
}

void CellTool::hover(const Pointer& pointer)
{
    state.previewed.reset();
    if (pointer.kind == Pointer::Kind::Leave || !state.layer() || state.layer()->node->tag != "layer" ||
        state.layer()->locked)
        return;
    if (CellGrid cells = state.layer()->node->cells;
        sketch(cells, state.view.pixelUnder(pointer.at), pointer))
        state.preview(withCells(cells));
}

void CellTool::cancel()
{
    m_stroke.reset();
    state.previewed.reset();
}

void CellTool::draw(Overlay& overlay)
{
    if (!state.hover)
        return;
    const MapGrid& grid = state.map().grid();
    const TilePos cell = cellAt(state.view.pixelUnder(state.hover->at));
    const bool picks = m_stroke && m_stroke->start.button == Pointer::Button::Right;
    const TileRect cells = picks ? spanTo(cell) : cursorAt(cell);
    if (!m_stroke && !state.map().limits().contains(cell))
        return;
    if (cells.area() == 1)
        return overlay.shapes.push_back(state.view.cellShape(cells.low, Overlay::Tone::Cursor, 0.1F));
    const Vec2 shift = state.view.shift();
    const PixelRect box = grid.boundsOf(cells);
    Overlay::Shape shape{{box.low, {box.high.x, box.low.y}, box.high, {box.low.x, box.high.y}},
                         Overlay::Tone::Cursor,
                         true,
                         0.1F};
    if (grid.orientation() == Orientation::Isometric)
        shape.points = {grid.outlineOf(cells.low)[0], grid.outlineOf({cells.high.x, cells.low.y})[1],
                        grid.outlineOf(cells.high)[2], grid.outlineOf({cells.low.x, cells.high.y})[3]};
    std::ranges::transform(shape.points, shape.points.begin(), [&](const Vec2& point) {
        return state.view.camera().toView(grid, point + shift, state.shown().heights().at(cell));
    });
    overlay.shapes.push_back(shape);
}

} // namespace lapidary
