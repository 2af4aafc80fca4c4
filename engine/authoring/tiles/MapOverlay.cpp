#include "authoring/tiles/MapOverlay.h"

#include "authoring/tiles/MapGuides.h"
#include "authoring/tiles/ObjectLinks.h"
#include "tiles/Footprints.h"
#include "tiles/TerrainBrush.h"

namespace lapidary {

namespace {

using Tone = Overlay::Tone;

/// With more cells than this in view, nothing is drawn for each one.
constexpr std::int64_t maxCells = 12'000;

Tone toneOf(const MapObject& object)
{
    if (object.kind() == "trigger")
        return Tone::Region;
    return object.shape == MapObject::Shape::Polyline ? Tone::Path : Tone::Object;
}

void drawGrid(const MapEditState& state, Overlay& overlay)
{
    const MapGrid& grid = state.map().grid();
    const auto corner = [&](int x, int y) { return state.view.camera().toView(grid, grid.pixelAt({x, y})); };
    const TileRect cells = state.view.cellsInView();
    const bool square = grid.orientation() < Orientation::Staggered;
    if (const TilePos end = state.map().limits().high + TilePos{1, 1}; square && !state.map().isInfinite())
        overlay.shapes.push_back({{corner(0, 0), corner(end.x, 0), corner(end.x, end.y), corner(0, end.y)},
                                  Tone::Border,
                                  true,
                                  0,
                                  1});
    if (!state.view.showsGrid || cells.isEmpty() || grid.cellSize().x * state.view.camera().zoom < 10)
        return;
    if (square && (!state.view.camera().tilted || state.shown().heights().isBlank())) {
        for (int x = cells.low.x; x <= cells.high.x + 1; ++x)
            overlay.line(corner(x, cells.low.y), corner(x, cells.high.y + 1), Tone::Grid, 1);
        for (int y = cells.low.y; y <= cells.high.y + 1; ++y)
            overlay.line(corner(cells.low.x, y), corner(cells.high.x + 1, y), Tone::Grid, 1);
    } else if (cells.area() < maxCells) {
        cells.forEach([&](TilePos cell) {
            Overlay::Shape shape = state.view.cellShape(cell, Tone::Grid, 0);
            shape.points.resize(shape.points.size() / 2 + 1);
            overlay.shapes.push_back({shape.points, Tone::Grid, false, 0, 1});
        });
    }
}

void drawSelected(const MapEditState& state, Overlay& overlay, TilePos cell, bool fills)
{
    const Overlay::Shape shape = state.view.cellShape(cell, Tone::Selection, 0.22F);
    if (fills)
        overlay.shapes.push_back({shape.points, shape.tone, true, shape.fill, 0});
    // The sides of a cell come in the order of its neighbours.
    const std::vector around = state.map().grid().neighboursOf(cell);
    for (std::size_t side = 0; side < around.size(); ++side) {
        if (state.selection.at(around[side]) == 0)
            overlay.line(shape.points[side], shape.points[(side + 1) % around.size()], Tone::Selection);
    }
}

void drawCollision(const MapEditState& state, Overlay& overlay, TilePos cell)
{
    for (const MapLayer& one : state.shown().layers()) {
        const TileUse tile = state.shown().tileOf(one.node->cells.at(cell));
        if (!tile.tileset)
            continue;
        for (std::vector<Vec2> points : collisionOf(state.shown(), one, tile, cell)) {
            std::ranges::transform(points, points.begin(), [&](const Vec2& point) {
                return state.view.camera().toView(state.map().grid(), point + one.offset,
                                                  state.shown().heights().at(cell));
            });
            overlay.shapes.push_back({points, Tone::Collision, true, 0.35F, 1});
        }
    }
}

void drawCells(const MapEditState& state, Overlay& overlay)
{
    const TileRect cells = state.view.cellsInView();
    const bool few = cells.area() < maxCells;
    if (state.selection.isBlank() && !state.editsHeights && !state.view.showsCollision)
        return;
    cells.forEach([&](TilePos cell) {
        if (state.selection.at(cell) != 0)
            drawSelected(state, overlay, cell, few);
        if (const std::uint32_t height = few && state.editsHeights ? state.shown().heights().at(cell) : 0;
            height > 0) {
            overlay.shapes.push_back({state.view.cellShape(cell, Tone::Region, 0).points, Tone::Region, true,
                                      std::min(0.55F, 0.14F + 0.05F * static_cast<float>(height)), 0});
            if (state.map().grid().cellSize().x * state.view.camera().zoom >= 18)
                overlay.label(state.view.inView(state.map().grid().middleOf(cell), {}),
                              std::to_string(height));
        }
        if (few && state.view.showsCollision)
            drawCollision(state, overlay, cell);
    });
}

void drawObject(const MapEditState& state, Overlay& overlay, const MapObject& object, const Vec2& shift,
                bool chosen)
{
    Overlay::Shape shape{object.outline, chosen ? Tone::Selection : toneOf(object),
                         object.shape != MapObject::Shape::Polyline, object.kind() == "trigger" ? 0.16F : 0,
                         2.5F};
    PixelRect bounds;
    for (Vec2& point : shape.points)
        bounds.include(point = state.view.inView(point, shift));
    if (!bounds.overlaps({Vec2(-40), state.size() + 40.0}))
        return;
    for (std::vector<Vec2>& points :
         state.view.showsCollision ? collisionOf(state.shown(), object) : std::vector<std::vector<Vec2>>()) {
        for (Vec2& point : points)
            point = state.view.inView(point, shift);
        overlay.shapes.push_back({points, Tone::Collision, true, 0.35F, 1});
    }
    if (object.shape == MapObject::Shape::Tile && !chosen)
        return;
    if (shape.points.size() == 1)
        overlay.handle(shape.points.front(), shape.tone, 3);
    else
        overlay.shapes.push_back(shape);
    const std::string name = object.name().empty() && (chosen || !object.property("prefab"))
                                 ? object.property("prefab").value_or(object.kind())
                                 : object.name();
    // A door without a name is labelled with where it leads.
    if (!object.name().empty() || !object.property("portal.level"))
        overlay.label(state.view.inView(object.foot(), shift) + Vec2(0, shape.points.size() == 1 ? 15 : 0),
                      name);
}

void drawObjects(const MapEditState& state, Overlay& overlay)
{
    for (const MapLayer& one : state.shown().layers()) {
        for (const MapObject& object : one.visible ? std::span(*one.objects) : std::span<const MapObject>())
            drawObject(state, overlay, object, state.view.shiftOf(one),
                       state.layer() && one.path == state.layer()->path &&
                           state.objects.contains(object.place));
    }
}

} // namespace

void drawMapOverlay(const MapEditState& state, Overlay& overlay)
{
    drawGrid(state, overlay);
    drawMapGuides(state, overlay);
    drawCells(state, overlay);
    drawObjects(state, overlay);
    drawLinks(state, overlay);
}

std::string mapStatus(const MapEditState& state)
{
    std::string status;
    if (state.hover) {
        const TilePos cell = state.map().grid().cellAt(state.view.pixelUnder(state.hover->at));
        const TileUse tile =
            state.layer() ? state.map().tileOf(state.layer()->node->cells.at(cell)) : TileUse();
        status = std::to_string(cell.x) + ", " + std::to_string(cell.y) +
                 (tile.tileset ? "   tile " + std::to_string(tile.id) : "") +
                 (state.map().heights().at(cell) > 0
                      ? "   height " + std::to_string(state.map().heights().at(cell))
                      : "") +
                 "   ";
    }
    return status + std::to_string(std::lround(state.view.camera().zoom * 100)) + '%';
}

} // namespace lapidary
