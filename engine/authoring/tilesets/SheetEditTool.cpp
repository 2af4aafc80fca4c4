#include "authoring/tilesets/SheetEditTool.h"

#include "authoring/tiles/TilesetEdits.h"
#include "tiles/Gid.h"

namespace lapidary {

std::optional<int> TilesetEditState::idAt(TilePos cell) const
{
    const std::uint32_t tile = map.map().layers().front().node->cells.at(cell);
    return tile == 0 ? std::nullopt : std::optional(static_cast<int>(tile) - 1);
}

PixelRect TilesetEditState::areaOf(TilePos cell) const
{
    const MapGrid& grid = map.map().grid();
    const std::optional id = idAt(cell);
    const TilePos pixels = tileset().pictureOf(id.value_or(-1)).size;
    const Vec2 size = id && !tileset().fillsCell() ? Vec2(pixels.x, pixels.y) : grid.cellSize();
    const Vec2 corner = grid.cornerOf(cell) + Vec2(0, grid.cellSize().y - size.y);
    return {map.view.camera().toView(grid, corner), map.view.camera().toView(grid, corner + size)};
}

void TilesetEditState::forEachInView(const std::function<void(TilePos, int)>& visit) const
{
    constexpr std::int64_t maxMarked = 6000;
    if (const TileRect cells = map.view.cellsInView(); cells.area() <= maxMarked)
        map.map().layers().front().node->cells.forEachIn(
            cells, [&](TilePos cell, std::uint32_t tile) { visit(cell, static_cast<int>(tile) - 1); });
}

void TilesetEditState::change(const std::string& name, const NodeChange& edit)
{
    map.change(name, sheetOfTileset(editNode(tileset().node(), {}, edit)));
}

void TilesetEditState::preview(const NodeChange& edit)
{
    map.preview(editNode(map.shown().root(), NodePath{0}, edit));
}

void TilesetEditState::keepPreview(const std::string& name)
{
    map.change(name, NodeRef(map.shown().root()));
}

void SheetEditTool::press(const Pointer& pointer)
{
    if (pointer.button == Pointer::Button::Right) {
        if (const std::optional id = state.idAt(state.cellAt(pointer.at)))
            state.tiles.click({*id}, false);
        return state.map.context().showMenu();
    }
    m_start = pointer;
    m_last = pointer.at;
    paint(pointer.at, pointer);
}

void SheetEditTool::drag(const Pointer& pointer)
{
    constexpr double stride = 3;
    const Vec2 before = std::exchange(m_last, pointer.at);
    const int steps = std::min(2000, static_cast<int>(glm::distance(before, pointer.at) / stride) + 1);
    for (int step = 1; step <= steps; ++step)
        paint(glm::mix(before, pointer.at, static_cast<double>(step) / steps), pointer);
}

void SheetEditTool::release(const Pointer& pointer)
{
    finish(std::exchange(m_start, std::nullopt).value(), pointer);
}

void SheetEditTool::cancel()
{
    m_start.reset();
    state.map.previewed.reset();
}

void SheetEditTool::outline(Overlay& overlay, const TileRect& cells, Overlay::Tone tone) const
{
    const MapGrid& grid = state.map.map().grid();
    const PixelRect pixels = grid.boundsOf(cells);
    if (!cells.isEmpty())
        overlay.rimmed({cornersOfRect({state.map.view.camera().toView(grid, pixels.low),
                                       state.map.view.camera().toView(grid, pixels.high)}),
                        tone});
}

} // namespace lapidary
