#include "authoring/tiles/tools/ObjectSelectTool.h"

#include "authoring/tiles/MapPhysics.h"
#include "authoring/tiles/tools/ObjectNodes.h"

namespace lapidary {

namespace {

/// How near the pointer must be to a handle, in points of the view.
constexpr double objectHandleReach = 7;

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

} // namespace

std::pair<const MapLayer*, const MapObject*> objectUnder(const MapEditState& state, const Vec2& point)
{
    const Vec2 ground = state.view.camera().groundUnder(state.map(), point);
    std::pair<const MapLayer*, const MapObject*> best;
    double least = 1e18;
    for (const MapLayer& one : state.map().layers()) {
        for (const MapObject& object :
             one.visible && !one.locked ? std::span(*one.objects) : std::span<const MapObject>()) {
            const double area = object.shape == MapObject::Shape::Polyline
                                    ? 1
                                    : object.bounds().size().x * object.bounds().size().y;
            if (isHit(object, ground - state.view.shiftOf(one), objectHandleReach / state.view.camera().zoom,
                      state.map().grid()) &&
                area <= least) {
                best = {&one, &object};
                least = area;
            }
        }
    }
    return best;
}

Handles<std::size_t> ObjectSelectTool::handles() const
{
    using Shape = MapObject::Shape;
    Handles<std::size_t> all(objectHandleReach, 4);
    const std::vector chosen = state.chosenObjects();
    if (chosen.size() != 1)
        return all;
    const MapObject& object = *chosen.front();
    const bool isBox = object.shape == Shape::Rectangle && object.outline.size() == 4 &&
                       object.node->number("rotation") == 0;
    if (isBox || object.shape == Shape::Polygon || object.shape == Shape::Polyline) {
        for (std::size_t index = 0; index < object.outline.size(); ++index)
            all.add(index, state.view.inView(object.outline[index], state.view.shift()));
    }
    return all;
}

Handles<std::size_t> ObjectSelectTool::handlesOf(const JointGizmo& gizmo) const
{
    Handles<std::size_t> all(objectHandleReach, 4);
    const MapObject& object = *state.chosenObjects().at(0);
    const Vec2 marker = state.view.inView(object.foot(), state.view.shift());
    for (std::size_t index = 0; index < gizmo.grips.size(); ++index) {
        const Vec2 at = canvasPointOf(state, gizmo.grips[index].at);
        // A point is dragged by its marker, so a handle that would cover that stands above it, clear of its
        // label.
        const bool covers =
            object.shape == MapObject::Shape::Point && glm::distance(at, marker) < objectHandleReach;
        all.add(index, covers ? marker - Vec2(0, 2.5 * objectHandleReach) : at, gizmo.grips[index].tone);
    }
    return all;
}

bool ObjectSelectTool::grabObject(const Pointer& pointer)
{
    const auto [layer, object] = objectUnder(state, pointer.at);
    if (!object)
        return false;
    state.choose(layer->path);
    state.objects.click({object->place}, pointer.shift);
    state.subject = MapEditState::Subject::Object;
    return true;
}

void ObjectSelectTool::press(const Pointer& pointer)
{
    if (pointer.button == Pointer::Button::Right) {
        grabObject(pointer);
        return state.context().showMenu();
    }
    const std::optional gizmo = jointGizmoOf(state);
    if (const std::optional grip = gizmo ? handlesOf(*gizmo).under(pointer.at) : std::nullopt) {
        m_drag = {.start = pointer, .grip = gizmo->grips[*grip]};
        return;
    }
    const std::optional handle = handles().under(pointer.at);
    const bool bands = !handle && !grabObject(pointer);
    const Vec2 pixel = state.view.pixelUnder(pointer.at);
    m_drag = {pointer, pixel, pixel, handle, bands};
}

NodeRef ObjectSelectTool::draggedObjects(const Pointer& pointer) const
{
    const MapGrid& grid = state.map().grid();
    return editNode(state.map().root(), state.layer()->path, [&](TiledNode& parent) {
        for (const MapObject* object : state.chosenObjects()) {
            TiledNode node = *object->own;
            const Vec2 place(object->node->number("x"), object->node->number("y"));
            const Vec2 by =
                state.snapped(grid.pixelAt({}) + m_drag->last - m_drag->from, pointer) - grid.pixelAt({});
            std::vector points = object->outline;
            if (m_drag->handle)
                points[*m_drag->handle] = state.snapped(m_drag->last, pointer);
            rotateAbout(points, grid.pixelOfObject(place), -object->node->number("rotation"));
            std::ranges::transform(points, points.begin(),
                                   [&](const Vec2& point) { return grid.objectOfPixel(point); });
            if (!m_drag->handle)
                setPlace(node, grid.objectOfPixel(grid.pixelOfObject(place) + by));
            else if (object->shape == MapObject::Shape::Rectangle)
                setCorners(node, points[*m_drag->handle], points[(*m_drag->handle + 2) % 4]);
            else
                node.editChild(object->shape == MapObject::Shape::Polygon ? "polygon" : "polyline",
                               [&](TiledNode& line) { line.set("points", pointsText(points, place)); });
            parent.children[object->place] = std::make_shared<const TiledNode>(std::move(node));
        }
    });
}

void ObjectSelectTool::drag(const Pointer& pointer)
{
    m_drag->last = state.view.pixelUnder(pointer.at);
    if (!m_drag->bands && (state.previewed || isDrag(m_drag->start.at, pointer.at)))
        state.preview(m_drag->grip ? withJointDragged(state, *m_drag->grip, glm::round(m_drag->last))
                                   : draggedObjects(pointer));
}

void ObjectSelectTool::selectInBand(const Drag& band, bool adds)
{
    const PixelRect area{glm::min(band.from, band.last), glm::max(band.from, band.last)};
    if (!adds)
        state.objects.clear();
    if (area.size() != Vec2(0) && std::ranges::any_of(state.map().layers(), [](const MapLayer& one) {
            return !one.objects->empty();
        })) {
        for (const MapObject& object : *state.needLayer("objectgroup").objects) {
            if (object.bounds().overlaps(area))
                state.objects.insert(object.place);
        }
    }
    state.subject = state.objects.empty() ? MapEditState::Subject::Map : MapEditState::Subject::Object;
}

void ObjectSelectTool::release(const Pointer& pointer)
{
    const Drag ended = *std::exchange(m_drag, std::nullopt);
    if (ended.bands)
        selectInBand(ended, pointer.shift);
    else if (state.previewed)
        state.change(ended.grip     ? "Drag a joint"
                     : ended.handle ? "Reshape an object"
                                    : "Move objects",
                     NodeRef(state.previewed->root()));
}

void ObjectSelectTool::cancel()
{
    m_drag.reset();
    state.previewed.reset();
}

void ObjectSelectTool::draw(Overlay& overlay)
{
    if (!state.previewed)
        handles().draw(overlay);
    if (const std::optional gizmo = jointGizmoOf(state)) {
        for (const auto& [from, to, tone] : gizmo->lines)
            overlay.rimmed({{canvasPointOf(state, from), canvasPointOf(state, to)}, tone, false});
        handlesOf(*gizmo).draw(overlay);
    }
    if (state.hover && m_drag && m_drag->bands)
        overlay.box(m_drag->start.at, state.hover->at, Overlay::Tone::Selection, 0.1F, 1);
}

} // namespace lapidary
