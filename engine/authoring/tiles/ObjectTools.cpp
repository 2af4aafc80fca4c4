#include "authoring/tiles/MapEditor.h"

namespace lapidary {

namespace {

/// In points of the view.
constexpr double grip = 7;

double distanceToLine(const Vec2& point, std::span<const Vec2> line)
{
    double least = glm::distance(point, line.front());
    for (std::size_t index = 1; index < line.size(); ++index) {
        const Vec2 along = line[index] - line[index - 1];
        const double share = std::clamp(
            glm::dot(point - line[index - 1], along) / std::max(glm::dot(along, along), 1e-9), 0.0, 1.0);
        least = std::min(least, glm::distance(point, line[index - 1] + along * share));
    }
    return least;
}

bool isHit(const MapObject& object, const Vec2& pixel, double reach, const MapGrid& grid)
{
    // What a prefab shows stands above its point.
    if ((object.property("prefab") || object.kind() == "spawn") &&
        distanceToLine(pixel, std::array{object.foot(), object.foot() - Vec2(0, grid.cellSize().y * 0.7)}) <
            2 * reach)
        return true;
    return distanceToLine(pixel, object.outline) < reach ||
           (object.shape != MapObject::Shape::Polyline && isInside(pixel, object.outline));
}

void setPlace(TiledNode& object, const Vec2& stored)
{
    object.setNumber("x", stored.x);
    object.setNumber("y", stored.y);
}

void setBox(TiledNode& object, const Vec2& a, const Vec2& b)
{
    setPlace(object, glm::min(a, b));
    object.setNumber("width", std::abs(a.x - b.x));
    object.setNumber("height", std::abs(a.y - b.y));
}

std::string pointsText(std::span<const Vec2> points, const Vec2& origin)
{
    std::vector<std::string> pairs;
    for (const Vec2& point : points)
        pairs.push_back(plainNumber(point.x - origin.x) + ',' + plainNumber(point.y - origin.y));
    return joined(pairs, " ");
}

} // namespace

Vec2 MapEditor::snapped(const Vec2& pixel, const Pointer& pointer) const
{
    const MapGrid& grid = map().grid();
    return pointer.control ? glm::round(pixel) : grid.pixelAt(glm::round(grid.groundAt(pixel) * 2.0) / 2.0);
}

std::vector<const MapObject*> MapEditor::chosenObjects() const
{
    std::vector<const MapObject*> chosen;
    for (const MapObject& object : layer() ? std::span(*layer()->objects) : std::span<const MapObject>()) {
        if (m_objects.contains(object.place))
            chosen.push_back(&object);
    }
    return chosen;
}

std::vector<Vec2> MapEditor::handles() const
{
    using Shape = MapObject::Shape;
    const std::vector chosen = chosenObjects();
    if (chosen.size() != 1 || m_tool != Tool::Pointer)
        return {};
    const MapObject& object = *chosen.front();
    const bool isBox = object.shape == Shape::Rectangle && object.outline.size() == 4 &&
                       object.node->number("rotation") == 0;
    return isBox || object.shape == Shape::Polygon || object.shape == Shape::Polyline ? object.outline
                                                                                      : std::vector<Vec2>();
}

bool MapEditor::grabObject(const Pointer& pointer)
{
    const Vec2 ground = camera().groundUnder(map(), pointer.at);
    const MapLayer* in = nullptr;
    const MapObject* best = nullptr;
    double least = 1e18;
    for (const MapLayer& one : map().layers()) {
        for (const MapObject& object :
             one.visible && !one.locked ? std::span(*one.objects) : std::span<const MapObject>()) {
            const double area = object.shape == MapObject::Shape::Polyline
                                    ? 1
                                    : object.bounds().size().x * object.bounds().size().y;
            if (isHit(object, ground - shiftOf(one), grip / m_camera.zoom, map().grid()) && area <= least)
                std::tie(in, best, least) = std::tuple(&one, &object, area);
        }
    }
    if (!best)
        return false;
    choose(in->path);
    if (!pointer.shift && !m_objects.contains(best->place))
        m_objects.clear();
    if (!m_objects.insert(best->place).second && pointer.shift)
        m_objects.erase(best->place);
    m_subject = Subject::Object;
    return true;
}

void MapEditor::pressObjects(const Pointer& pointer)
{
    if (pointer.button == Pointer::Button::Right)
        return m_pathPoints.empty() ? takeTool(Tool::Pointer) : finishPath();
    Drag drag{pointer};
    if (m_tool == Tool::Pointer) {
        const std::vector points = handles();
        for (std::size_t index = 0; index < points.size(); ++index)
            drag.handle = glm::distance(inView(points[index], shiftOf(*layer())), pointer.at) < grip
                              ? index
                              : drag.handle;
        drag.bands = !drag.handle && !grabObject(pointer);
    } else {
        needLayer("objectgroup");
    }
    drag.from = drag.last = pixelUnder(pointer.at);
    if (m_tool != Tool::Path) {
        m_drag = drag;
        return dragObjects(pointer);
    }
    // A second click on the last point ends the path.
    if (!m_pathPoints.empty() && m_pathPoints.back() == snapped(drag.from, pointer))
        return finishPath();
    m_pathPoints.push_back(snapped(drag.from, pointer));
}

NodeRef MapEditor::draggedObjects(const Pointer& pointer) const
{
    const MapGrid& grid = map().grid();
    return editNode(map().root(), layer()->path, [&](TiledNode& parent) {
        for (const MapObject* object : chosenObjects()) {
            TiledNode node = *object->own;
            const Vec2 place(object->node->number("x"), object->node->number("y"));
            const Vec2 by =
                snapped(grid.pixelAt({}) + m_drag->last - m_drag->from, pointer) - grid.pixelAt({});
            std::vector points = object->outline;
            if (m_drag->handle)
                points[*m_drag->handle] = snapped(m_drag->last, pointer);
            rotateAbout(points, grid.pixelOfObject(place), -object->node->number("rotation"));
            std::ranges::transform(points, points.begin(),
                                   [&](const Vec2& point) { return grid.objectOfPixel(point); });
            if (!m_drag->handle)
                setPlace(node, grid.objectOfPixel(grid.pixelOfObject(place) + by));
            else if (object->shape == MapObject::Shape::Rectangle)
                setBox(node, points[*m_drag->handle], points[(*m_drag->handle + 2) % 4]);
            else
                node.editChild(object->shape == MapObject::Shape::Polygon ? "polygon" : "polyline",
                               [&](TiledNode& line) { line.set("points", pointsText(points, place)); });
            parent.children[object->place] = std::make_shared<const TiledNode>(std::move(node));
        }
    });
}

TiledNode MapEditor::newObject(const Vec2& from, const Vec2& to) const
{
    const MapGrid& grid = map().grid();
    TiledNode object{"object", {{"id", "0"}}};
    setPlace(object, grid.objectOfPixel(to));
    if (m_tool == Tool::Trigger) {
        object.set("type", "trigger");
        const Vec2 half = from.x == to.x || from.y == to.y ? grid.cellSize() / 2.0 : Vec2(0);
        setBox(object, grid.objectOfPixel(from) - half, grid.objectOfPixel(to) + half);
    } else if (m_tool == Tool::Sprite) {
        const std::uint32_t cell = m_stamp.cells().at(m_stamp.area().low);
        const TileUse tile = map().tileOf(cell);
        if (!tile.tileset)
            throw Error("choose a tile in the palette first");
        const TilePos pixels = tile.tileset->pictureOf(tile.id).size;
        object.setNumber("gid", cell & ~gid::diagonal);
        setPlace(object,
                 grid.objectOfPixel(
                     to - Vec2(grid.orientation() == Orientation::Isometric ? 0 : pixels.x / 2.0, 0)));
        object.setNumber("width", pixels.x);
        object.setNumber("height", pixels.y);
    } else if (m_tool == Tool::Spawn) {
        object.set("type", "spawn");
        object.add({"point"});
    } else if (game().prefabs.find(m_prefab)) {
        object.setProperty("prefab", "string", m_prefab);
        object.add({"point"});
    } else {
        throw Error("choose a prefab in the palette first; the File menu makes one");
    }
    return object;
}

void MapEditor::dragObjects(const Pointer& pointer)
{
    m_drag->last = pixelUnder(pointer.at);
    if (m_tool != Tool::Pointer) {
        TiledNode object = newObject(snapped(m_drag->from, pointer), snapped(m_drag->last, pointer));
        preview(
            editNode(map().root(), layer()->path, [&](TiledNode& parent) { parent.add(std::move(object)); }));
    } else if (!m_drag->bands && (m_preview || glm::distance(pointer.at, m_drag->start.at) > 3)) {
        preview(draggedObjects(pointer));
    }
}

void MapEditor::releaseObjects(const Pointer& pointer)
{
    if (m_tool != Tool::Pointer) {
        const Drag drag = *std::exchange(m_drag, std::nullopt);
        addObjects("Add an object", {newObject(snapped(drag.from, pointer), snapped(drag.last, pointer))});
    } else if (m_drag->bands) {
        const PixelRect band{glm::min(m_drag->from, m_drag->last), glm::max(m_drag->from, m_drag->last)};
        if (!pointer.shift)
            m_objects.clear();
        if (band.size() != Vec2(0) &&
            std::ranges::any_of(map().layers(), [](const MapLayer& one) { return !one.objects->empty(); })) {
            for (const MapObject& object : *needLayer("objectgroup").objects) {
                if (object.bounds().overlaps(band))
                    m_objects.insert(object.place);
            }
        }
        m_subject = m_objects.empty() ? Subject::Map : Subject::Object;
    } else if (m_preview) {
        change(m_drag->handle ? "Reshape an object" : "Move objects", NodeRef(m_preview->root()));
    }
}

void MapEditor::addObjects(const std::string& name, std::vector<TiledNode> objects)
{
    const NodePath path = needLayer("objectgroup").path;
    const NodeRef counted = editNode(map().root(), {}, [&](TiledNode& root) {
        for (TiledNode& object : objects)
            object.setNumber("id", takeId(root, map(), false));
    });
    m_objects.clear();
    m_subject = Subject::Object;
    change(name, editNode(counted, path, [&](TiledNode& parent) {
               for (TiledNode& object : objects) {
                   m_objects.insert(parent.children.size());
                   parent.add(std::move(object));
               }
           }));
}

void MapEditor::removeObjects(const std::string& name)
{
    const NodePath path = needLayer("objectgroup").path;
    const std::set places = std::exchange(m_objects, {});
    changerOf(path)(name, [&](TiledNode& parent) {
        for (const std::size_t place : places)
            parent.children[place].reset();
        std::erase(parent.children, nullptr);
    });
}

void MapEditor::finishPath()
{
    std::vector points = std::exchange(m_pathPoints, {});
    if (points.size() < 2)
        return;
    std::ranges::transform(points, points.begin(),
                           [this](const Vec2& point) { return map().grid().objectOfPixel(point); });
    TiledNode object{"object", {{"id", "0"}, {"type", "path"}}};
    setPlace(object, points.front());
    object.add({"polyline", {{"points", pointsText(points, points.front())}}});
    addObjects("Add a path", {object});
}

} // namespace lapidary
