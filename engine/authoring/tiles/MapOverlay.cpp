#include "authoring/tiles/MapEditor.h"
#include "tiles/Footprints.h"
#include "tiles/TerrainBrush.h"

namespace lapidary {

namespace {

using Tone = Overlay::Tone;

/// With more in view, nothing is drawn for each one.
constexpr std::int64_t mostCells = 12'000;

Tone toneOf(const MapObject& object)
{
    if (object.kind() == "trigger")
        return Tone::Region;
    return object.shape == MapObject::Shape::Polyline ? Tone::Path : Tone::Object;
}

} // namespace

Vec2 MapEditor::inView(const Vec2& pixel, const Vec2& shift) const
{
    return camera().toView(map().grid(), pixel + shift, shown().heightAt(pixel + shift));
}

Overlay::Shape MapEditor::cellShape(TilePos cell, Tone tone, float fill) const
{
    Overlay::Shape shape{map().grid().outlineOf(cell), tone, true, fill};
    const Vec2 shift = layer() && m_tool != Tool::Height ? shiftOf(*layer()) : Vec2(0);
    for (Vec2& point : shape.points)
        point = camera().toView(map().grid(), point + shift, shown().heights().at(cell));
    return shape;
}

TileRect MapEditor::cellsInView() const
{
    const MapGrid& grid = map().grid();
    const PixelRect pixels{camera().toPixel(grid, Vec2(0)),
                           camera().toPixel(grid, size(), shown().heights().isBlank() ? 0 : 16)};
    return grid.cellsIn(pixels.moved(layer() ? -shiftOf(*layer()) : Vec2(0))).within(map().limits());
}

void MapEditor::drawGrid(Overlay& overlay) const
{
    const MapGrid& grid = map().grid();
    const auto corner = [&](int x, int y) { return camera().toView(grid, grid.pixelAt({x, y})); };
    const TileRect cells = cellsInView();
    const bool square = grid.orientation() < Orientation::Staggered;
    if (const TilePos end = map().limits().high + TilePos{1, 1}; square && !map().isInfinite())
        overlay.shapes.push_back({{corner(0, 0), corner(end.x, 0), corner(end.x, end.y), corner(0, end.y)},
                                  Tone::Border,
                                  true,
                                  0,
                                  1});
    if (!m_showsGrid || cells.isEmpty() || grid.cellSize().x * m_camera.zoom < 10)
        return;
    if (square && (!m_camera.tilted || shown().heights().isBlank())) {
        for (int x = cells.low.x; x <= cells.high.x + 1; ++x)
            overlay.line(corner(x, cells.low.y), corner(x, cells.high.y + 1), Tone::Grid, 1);
        for (int y = cells.low.y; y <= cells.high.y + 1; ++y)
            overlay.line(corner(cells.low.x, y), corner(cells.high.x + 1, y), Tone::Grid, 1);
    } else if (cells.area() < mostCells) {
        cells.forEach([&](TilePos cell) {
            Overlay::Shape shape = cellShape(cell, Tone::Grid, 0);
            shape.points.resize(shape.points.size() / 2 + 1);
            overlay.shapes.push_back({shape.points, Tone::Grid, false, 0, 1});
        });
    }
}

void MapEditor::drawSelected(Overlay& overlay, TilePos cell, bool fills) const
{
    const Overlay::Shape shape = cellShape(cell, Tone::Selection, 0.22F);
    if (fills)
        overlay.shapes.push_back({shape.points, shape.tone, true, shape.fill, 0});
    // The sides of a cell come in the order of its neighbours.
    const std::vector around = map().grid().neighboursOf(cell);
    for (std::size_t side = 0; side < around.size(); ++side) {
        if (m_selection.at(around[side]) == 0)
            overlay.line(shape.points[side], shape.points[(side + 1) % around.size()], Tone::Selection);
    }
}

void MapEditor::drawCollision(Overlay& overlay, TilePos cell) const
{
    for (const MapLayer& one : shown().layers()) {
        const TileUse tile = shown().tileOf(one.node->cells.at(cell));
        for (std::vector<Vec2> points : tile.tileset&& one.node->propertyText("solid") == "true"
                                            ? std::vector<std::vector<Vec2>>(1, map().grid().outlineOf(cell))
                                            : collisionOf(shown(), tile, cell)) {
            std::ranges::transform(points, points.begin(), [&](const Vec2& point) {
                return camera().toView(map().grid(), point + one.offset, shown().heights().at(cell));
            });
            overlay.shapes.push_back({points, Tone::Collision, true, 0.35F, 1});
        }
    }
}

void MapEditor::drawCells(Overlay& overlay) const
{
    const TileRect cells = cellsInView();
    const bool few = cells.area() < mostCells;
    if (m_selection.isBlank() && m_tool != Tool::Height && !m_showsCollision)
        return;
    cells.forEach([&](TilePos cell) {
        if (m_selection.at(cell) != 0)
            drawSelected(overlay, cell, few);
        if (const std::uint32_t height = few && m_tool == Tool::Height ? shown().heights().at(cell) : 0;
            height > 0) {
            overlay.shapes.push_back({cellShape(cell, Tone::Region, 0).points, Tone::Region, true,
                                      std::min(0.55F, 0.14F + 0.05F * static_cast<float>(height)), 0});
            if (map().grid().cellSize().x * m_camera.zoom >= 18)
                overlay.label(inView(map().grid().middleOf(cell), {}), std::to_string(height));
        }
        if (few && m_showsCollision)
            drawCollision(overlay, cell);
    });
}

void MapEditor::drawObject(Overlay& overlay, const MapObject& object, const Vec2& shift, bool chosen) const
{
    Overlay::Shape shape{object.outline, chosen ? Tone::Selection : toneOf(object),
                         object.shape != MapObject::Shape::Polyline, object.kind() == "trigger" ? 0.16F : 0,
                         2.5F};
    PixelRect bounds;
    for (Vec2& point : shape.points)
        bounds.include(point = inView(point, shift));
    if (!bounds.overlaps({Vec2(-40), size() + 40.0}) || (object.shape == MapObject::Shape::Tile && !chosen))
        return;
    if (shape.points.size() == 1)
        overlay.handle(shape.points.front(), shape.tone, 3);
    else
        overlay.shapes.push_back(shape);
    const TiledNode* text = object.node->child("text");
    const std::string name = object.name().empty() && (chosen || !object.property("prefab"))
                                 ? object.property("prefab").value_or(object.kind())
                                 : object.name();
    overlay.label(inView(object.foot(), shift) + Vec2(0, shape.points.size() == 1 ? 15 : 0),
                  text ? std::string(cutText(text->text, 80)) : name);
}

void MapEditor::drawObjects(Overlay& overlay) const
{
    for (const MapLayer& one : shown().layers()) {
        for (const MapObject& object : one.visible ? std::span(*one.objects) : std::span<const MapObject>())
            drawObject(overlay, object, shiftOf(one),
                       layer() && one.path == layer()->path && m_objects.contains(object.place));
    }
    for (const Vec2& point : m_preview ? std::vector<Vec2>() : handles())
        overlay.handle(inView(point, shiftOf(*layer())), Tone::Selection);
}

void MapEditor::drawCursor(Overlay& overlay) const
{
    const MapGrid& grid = map().grid();
    const Vec2 pixel = pixelUnder(m_hover->at);
    const TilePos cell = grid.cellAt(pixel);
    const Vec2 shift = layer() ? shiftOf(*layer()) : Vec2(0);
    const auto outline = [&](const TileRect& cells) {
        PixelRect box = grid.boundsOf(cells);
        Overlay::Shape shape{
            {box.low, {box.high.x, box.low.y}, box.high, {box.low.x, box.high.y}}, Tone::Cursor, true, 0.1F};
        if (grid.orientation() == Orientation::Isometric)
            shape.points = {grid.outlineOf(cells.low)[0], grid.outlineOf({cells.high.x, cells.low.y})[1],
                            grid.outlineOf(cells.high)[2], grid.outlineOf({cells.low.x, cells.high.y})[3]};
        std::ranges::transform(shape.points, shape.points.begin(), [&](const Vec2& point) {
            return camera().toView(grid, point + shift, shown().heights().at(cell));
        });
        overlay.shapes.push_back(cells.area() == 1 ? cellShape(cells.low, Tone::Cursor, 0.1F) : shape);
    };
    if (m_tool == Tool::Path) {
        Overlay::Shape line{m_pathPoints, Tone::Path, false};
        line.points.push_back(snapped(pixel, *m_hover));
        std::ranges::transform(line.points, line.points.begin(),
                               [&](const Vec2& point) { return inView(point, shift); });
        overlay.shapes.push_back(line);
    }
    if (m_drag && m_drag->bands)
        overlay.shapes.push_back({{m_drag->start.at,
                                   {m_hover->at.x, m_drag->start.at.y},
                                   m_hover->at,
                                   {m_drag->start.at.x, m_hover->at.y}},
                                  Tone::Selection,
                                  true,
                                  0.1F,
                                  1});
    else if (m_tool > Tool::Pointer)
        overlay.handle(inView(snapped(pixel, *m_hover), shift), Tone::Cursor, 3);
    else if (m_drag && (m_drag->start.button == Pointer::Button::Right || m_tool == Tool::Select ||
                        m_tool == Tool::Picker || m_tool == Tool::Rectangle))
        outline(TileRect::between(grid.cellAt(m_drag->from), cell));
    else if (m_tool != Tool::Pointer && map().limits().contains(cell))
        outline(m_tool == Tool::Eraser || m_tool == Tool::Height || m_tool == Tool::Terrain
                    ? brushAt(cell)
                    : TileRect{cell, cell});

    const TileUse tile = layer() ? map().tileOf(layer()->node->cells.at(cell)) : TileUse();
    overlay.status =
        std::to_string(cell.x) + ", " + std::to_string(cell.y) +
        (tile.tileset ? "   tile " + std::to_string(tile.id) : "") +
        (map().heights().at(cell) > 0 ? "   height " + std::to_string(map().heights().at(cell)) : "") + "   ";
}

Overlay MapEditor::overlay()
{
    Overlay overlay;
    drawGrid(overlay);
    drawCells(overlay);
    drawObjects(overlay);
    if (m_hover)
        drawCursor(overlay);
    overlay.status += std::to_string(std::lround(m_camera.zoom * 100)) + '%';
    return overlay;
}

} // namespace lapidary
