#include "authoring/tilesets/CollisionShapeTool.h"

#include "authoring/document/Handles.h"
#include "authoring/tiles/TilesetEdits.h"
#include "authoring/tiles/tools/ObjectNodes.h"
#include <algorithm>

namespace lapidary {
namespace {

constexpr double pointReach = 7;

std::vector<Vec2> outlineOfShape(const TiledNode& object)
{
    std::vector points = shapeOfObject(object);
    rotateAbout(points, {object.number("x"), object.number("y")}, object.number("rotation"));
    return points;
}

void editShapes(TiledNode& tileset, int id, const NodeChange& edit)
{
    editTileOf(tileset, id, [&](TiledNode& tile) {
        tile.editChild("objectgroup", edit);
        if (tile.child("objectgroup")->children.empty())
            tile.removeChildren("objectgroup");
    });
}

auto placeOfShape(TiledNode& group, std::size_t shape)
{
    return std::ranges::find(group.children, group.all("object").at(shape), &NodeRef::get);
}

} // namespace

Vec2 CollisionShapeTool::pixelIn(TilePos cell, const Vec2& point) const
{
    const PixelRect tile = state.areaOf(cell);
    const TilePos size = state.tileset().pictureOf(state.idAt(cell).value_or(0)).size;
    return glm::round(glm::clamp((point - tile.low) / tile.size(), 0.0, 1.0) * Vec2(size.x, size.y));
}

Vec2 CollisionShapeTool::inView(TilePos cell, const Vec2& pixel) const
{
    const PixelRect tile = state.areaOf(cell);
    const TilePos size = state.tileset().pictureOf(state.idAt(cell).value_or(0)).size;
    return tile.low + pixel / Vec2(size.x, size.y) * tile.size();
}

std::optional<CollisionShapeTool::ShapePoint> CollisionShapeTool::pointUnder(const Vec2& point) const
{
    const TilePos cell = state.cellAt(point);
    Handles<ShapePoint> handles(pointReach, 0);
    for (std::size_t shape = 0;
         const TiledNode* object : state.tileset().shapesOf(state.idAt(cell).value_or(-1))) {
        const bool hasPoints = object->number("rotation") == 0 && !object->child("ellipse") &&
                               !object->child("capsule") && !object->child("point");
        for (std::size_t index = 0;
             const Vec2& pixel : hasPoints ? shapeOfObject(*object) : std::vector<Vec2>())
            handles.add({cell, shape, index++}, inView(cell, pixel));
        ++shape;
    }
    return handles.under(point);
}

void CollisionShapeTool::addShape(TilePos cell, const TiledNode& object)
{
    const int id = state.idAt(cell).value();
    state.change("Add a collision shape", [&](TiledNode& tileset) {
        editShapes(tileset, id, [&](TiledNode& group) {
            TiledNode own = object;
            int last = 0;
            for (const NodeRef& other : group.children)
                last = std::max(last, other->integer("id"));
            own.setNumber("id", last + 1);
            group.add(std::move(own));
        });
    });
    state.tiles = {id};
}

void CollisionShapeTool::closePolygon()
{
    const std::vector points = std::exchange(m_points, {});
    if (points.size() < 3)
        return;
    TiledNode object{"object", {{"id", ""}}};
    setPlace(object, points.front());
    object.add({"polygon", {{"points", pointsText(points, points.front())}}});
    addShape(m_cell, object);
}

void CollisionShapeTool::removeShapeUnder(const Vec2& point)
{
    const TilePos cell = state.cellAt(point);
    const std::vector shapes = state.tileset().shapesOf(state.idAt(cell).value_or(-1));
    for (std::size_t shape = shapes.size(); shape-- > 0;) {
        std::vector points = outlineOfShape(*shapes[shape]);
        std::ranges::transform(points, points.begin(),
                               [&](const Vec2& pixel) { return inView(cell, pixel); });
        if (isInside(point, points) || shapes.size() == 1)
            return state.change("Remove a collision shape", [&](TiledNode& tileset) {
                editShapes(tileset, state.idAt(cell).value(),
                           [&](TiledNode& group) { group.children.erase(placeOfShape(group, shape)); });
            });
    }
}

void CollisionShapeTool::press(const Pointer& pointer)
{
    if (pointer.button == Pointer::Button::Right)
        return m_points.empty() ? removeShapeUnder(pointer.at) : closePolygon();
    m_held = m_points.empty() ? pointUnder(pointer.at) : std::nullopt;
    m_cell = m_points.empty() ? state.cellAt(pointer.at) : m_cell;
    if (state.idAt(m_cell))
        SheetEditTool::press(pointer);
}

void CollisionShapeTool::paint(const Vec2& point, const Pointer& pointer)
{
    if (!m_held || pointer.kind == Pointer::Kind::Press)
        return;
    const int id = state.idAt(m_cell).value();
    const TiledNode& before = *state.tileset().shapesOf(id).at(m_held->shape);
    std::vector points = shapeOfObject(before);
    points[m_held->point] = pixelIn(m_cell, point);
    TiledNode object = before;
    if (const TiledNode* line = before.child("polygon") ? before.child("polygon") : before.child("polyline"))
        object.editChild(line->tag, [&](TiledNode& own) {
            own.set("points", pointsText(points, {before.number("x"), before.number("y")}));
        });
    else
        setCorners(object, points[m_held->point], points[(m_held->point + 2) % points.size()]);
    state.preview([&](TiledNode& tileset) {
        editShapes(tileset, id, [&](TiledNode& group) {
            *placeOfShape(group, m_held->shape) = std::make_shared<const TiledNode>(object);
        });
    });
}

void CollisionShapeTool::finish(const Pointer& start, const Pointer& pointer)
{
    if (std::exchange(m_held, std::nullopt) && isDrag(start.at, pointer.at))
        return SheetEditTool::finish(start, pointer);
    state.map.previewed.reset();
    const Vec2 from = pixelIn(m_cell, start.at);
    const Vec2 to = pixelIn(m_cell, pointer.at);
    if (m_points.empty() && from.x != to.x && from.y != to.y && isDrag(start.at, pointer.at)) {
        TiledNode object{"object", {{"id", ""}}};
        setCorners(object, from, to);
        return addShape(m_cell, object);
    }
    if (!m_points.empty() &&
        (to == m_points.back() ||
         (m_points.size() > 2 && glm::distance(inView(m_cell, m_points.front()), pointer.at) < pointReach)))
        return closePolygon();
    m_points.push_back(to);
}

void CollisionShapeTool::cancel()
{
    m_points.clear();
    m_held.reset();
    SheetEditTool::cancel();
}

void CollisionShapeTool::describe(Panels& panels)
{
    if (!m_points.empty())
        panels.commands.push_back({"tools.closePolygon", "Tools", "Close the polygon", "Return Enter", "",
                                   [this] { closePolygon(); }});
}

void CollisionShapeTool::draw(Overlay& overlay)
{
    const std::optional hovered =
        state.map.hover ? std::optional(state.cellAt(state.map.hover->at)) : std::nullopt;
    state.forEachInView([&](TilePos cell, int id) {
        for (const TiledNode* object : state.shown().shapesOf(id)) {
            Overlay::Shape shape{outlineOfShape(*object), Overlay::Tone::Collision,
                                 !object->child("polyline")};
            std::ranges::transform(shape.points, shape.points.begin(),
                                   [&](const Vec2& pixel) { return inView(cell, pixel); });
            overlay.rimmed(shape);
            for (const Vec2& point :
                 cell == hovered && shape.points.size() < 24 ? shape.points : std::vector<Vec2>())
                overlay.handle(point, Overlay::Tone::Cursor, 3);
        }
    });
    if (!hovered || m_held)
        return;
    const TilePos cell = m_points.empty() && !isDragging() ? *hovered : m_cell;
    const Vec2 next = inView(cell, pixelIn(cell, state.map.hover->at));
    Overlay::Shape line{{}, Overlay::Tone::Selection, false};
    std::ranges::transform(m_points, std::back_inserter(line.points),
                           [&](const Vec2& pixel) { return inView(cell, pixel); });
    line.points.push_back(next);
    if (isDragging() && m_points.empty())
        line = {cornersOfRect({inView(cell, pixelIn(cell, strokeStart()->at)), next}),
                Overlay::Tone::Selection};
    if (state.idAt(cell)) {
        overlay.rimmed(line);
        overlay.handle(next, Overlay::Tone::Selection, 3);
    }
}

} // namespace lapidary
