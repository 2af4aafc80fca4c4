#include "authoring/timelines/ActorTool.h"

#include "authoring/data/JsonOfValue.h"
#include "authoring/document/Forms.h"
#include "content/MapLevel.h"
#include "content/Reflect.h"
#include "gameplay/camera/Projection.h"
#include "physics/Raycast.h"
#include "sim/Snapshot.h"

#include <glm/trigonometric.hpp>

namespace lapidary {

namespace {

using Tone = Overlay::Tone;

Projection projectionOf(const CanvasView& view, const Vec2& canvas)
{
    return {canvas, {view.pose.eye, view.pose.yaw, view.pose.pitch, view.fieldOfView}, view.map, view.camera};
}

} // namespace

CanvasView ActorTool::view(const Vec2& canvas, const Vec2& stage, double elapsed, bool heard)
{
    TimelinePreview& preview = m_state->preview();
    if (m_steering != Vec3(0) && !m_view.flat && !preview.map())
        setFree();
    if (m_free && !preview.map()) {
        m_flier.move(m_steering * (22 * std::min(elapsed, 0.1)));
        m_free->position = m_flier.pose().eye;
        m_free->yaw = m_flier.yaw;
        m_free->pitch = m_flier.pitch;
    }
    m_canvas = canvas;
    m_view = preview.view(canvas, stage, m_free, heard);
    m_view.moving = m_view.moving || (m_free && m_steering != Vec3(0));
    return m_view;
}

std::optional<Vec2> ActorTool::project(const Vec3& point) const
{
    return m_view.flat ? std::nullopt : projectionOf(m_view, m_canvas).project(point);
}

Vec3 ActorTool::rayThrough(const Vec2& point) const
{
    return projectionOf(m_view, m_canvas).directionThrough(point);
}

std::optional<Vec3> ActorTool::onPlane(const Vec2& point, double y) const
{
    constexpr double furthest = 200;
    if (m_view.map && m_view.map->isSideView())
        return projectionOf(m_view, m_canvas).lineOnMap(point).to;
    if (m_view.map) {
        const Vec2 ground = m_view.map->grid().groundAt(
            m_view.camera.toPixel(m_view.map->grid(), point, 2 * (y - levelOfHeight(0))));
        return Vec3(ground.x, y, ground.y);
    }
    const Vec3 ray = rayThrough(point);
    const double distance = (y - m_view.pose.eye.y) / ray.y;
    return distance > 0 && distance < furthest ? std::optional(m_view.pose.eye + ray * distance)
                                               : std::nullopt;
}

std::optional<Vec3> ActorTool::positionOf(std::size_t element)
{
    const Element* read = m_state->element(element);
    const Value transform = read && isActor(read->kind)
                                ? m_state->preview().componentOf(
                                      *read, m_state->game().components.require("transform", "component"))
                                : Value();
    return transform.isNothing() ? std::nullopt : std::optional(vectorOf(transform["position"]));
}

Handles<std::size_t> ActorTool::handles()
{
    Handles<std::size_t> all(12, 4);
    const std::set selected = m_state->selected();
    for (std::size_t index = 0; !m_view.flat && index < m_state->contents().elements.size(); ++index) {
        const std::optional position = m_state->isPickable(index) ? positionOf(index) : std::nullopt;
        if (const std::optional at = position ? project(*position) : std::nullopt)
            all.add(index, *at, selected.contains(index) ? Tone::Selection : Tone::Region);
    }
    return all;
}

void ActorTool::draw(Overlay& overlay)
{
    const Handles actors = handles();
    actors.draw(overlay);
    for (const auto& actor : actors.all())
        overlay.label(actor.at + Vec2(0, 15), m_state->contents().elements[actor.id]->name);

    if (m_free)
        overlay.label({m_canvas.x / 2, 14}, "Free view: C keys the camera from here, and 0 goes back to it");
}

void ActorTool::setFree()
{
    if (m_free)
        return;
    m_free = m_state->preview().shot();
    m_flier.flies = true;
    m_flier.distance = 12;
    m_flier.yaw = m_free->yaw;
    m_flier.pitch = m_free->pitch;
    m_flier.target = m_free->position + lookDirection(m_free->yaw, m_free->pitch) * m_flier.distance;
}

bool ActorTool::navigate(const Pointer& pointer)
{
    const Vec2 last = std::exchange(m_last, pointer.at);
    const bool ours = pointer.button == Pointer::Button::Right || pointer.button == Pointer::Button::Middle;
    m_panning = ours ? pointer.kind == Pointer::Kind::Press : m_panning;
    const bool moves =
        pointer.kind == Pointer::Kind::Wheel || (m_panning && pointer.kind == Pointer::Kind::Move);
    if (!m_view.flat && moves)
        setFree();
    if (!m_view.map) {
        m_flier.point(pointer, m_canvas);
    } else if (pointer.kind == Pointer::Kind::Wheel) {
        m_free->zoom = std::clamp(m_free->zoom * std::pow(1.15, pointer.wheel), 0.1, 16.0);
    } else if (moves) {
        m_free->position += *onPlane(last, 0) - *onPlane(pointer.at, 0);
    }
    return ours || moves;
}

Vec3 ActorTool::spotAhead(const std::optional<Vec2>& point)
{
    TimelinePreview& preview = m_state->preview();
    if (m_view.flat)
        return preview.origin() == Vec3() && !m_state->timeline().fromPlayer && m_state->game().firstLevel
                   ? m_state->game().level(*m_state->game().firstLevel).start.value_or(Vec3()) +
                         Vec3(0, 0, -3)
                   : Vec3(0, 0, -3);
    if (m_view.map)
        return placeOnMap(*m_view.map,
                          m_view.camera.groundUnder(*m_view.map, point.value_or(m_canvas / 2.0))) -
               preview.origin();
    const Vec3 ray = rayThrough(point.value_or(m_canvas * Vec2(0.5, 0.65)));
    const std::optional hit =
        castRay(*m_view.snapshot->columns, m_view.snapshot->game->blocks, m_view.pose.eye, ray, 60);
    return (hit ? cornerOf(hit->pos) + hit->point : m_view.pose.eye + ray * 6.0) - preview.origin();
}

void ActorTool::keyCamera()
{
    const CameraElement seen = m_free.value_or(m_state->preview().shot());
    const Vec3 position = seen.position - m_state->preview().origin();
    std::optional<std::size_t> camera;
    for (std::size_t index = 0; index < m_state->contents().elements.size(); ++index) {
        const Element* read = m_state->element(index);
        if (read && read->kind == ElementKind::Camera && read->start <= m_state->time + instant &&
            m_state->time <= read->end)
            camera = index;
    }
    // Of the yaws that look that way, the one that it gets to with the least turning.
    const double before = camera ? m_state->valueOf(*camera, "camera.yaw").number() : 0;
    const double yaw = before + wrapDegrees(seen.yaw - before + 180) - 180;
    const bool onMap = m_state->preview().map() != nullptr;
    m_state->change("Key the camera", [&](TimelineContents& contents) {
        const std::size_t index =
            camera ? *camera
                   : contents.addElement("        {\n            \"name\": \"camera\",\n            "
                                         "\"components\": { \"camera\": {} }\n        }");
        m_state->setKey(contents, index, "camera.position", jsonOfPoint(position));
        if (onMap) {
            m_state->setKey(contents, index, "camera.zoom", plainNumber(std::round(seen.zoom * 100) / 100));
        } else {
            m_state->setKey(contents, index, "camera.yaw", plainNumber(std::round(yaw * 10) / 10));
            m_state->setKey(contents, index, "camera.pitch", plainNumber(std::round(seen.pitch * 10) / 10));
        }
        camera = index;
    });
    m_state->choose(camera);
    m_free.reset();
}

std::optional<Vec3> ActorTool::dragged(Vec3 position, const Vec2& from, const Pointer& pointer) const
{
    const std::optional start = onPlane(from, position.y);
    const std::optional end = onPlane(pointer.at, position.y);
    const std::optional foot = project(position);
    const std::optional head = project(position + Vec3(0, 1, 0));
    if (!pointer.shift || !foot || !head)
        return start && end ? std::optional(position + *end - *start) : std::nullopt;
    position.y =
        std::max(0.0, position.y + (from.y - pointer.at.y) / std::max(4.0, glm::distance(*foot, *head)));
    return position;
}

void ActorTool::press(const Pointer& pointer)
{
    const std::optional element = actorAt(pointer.at);
    if (!element)
        return;
    if (pointer.control)
        m_state->toggle(*element);
    else if (!m_state->isSelected(*element))
        m_state->choose(element);
    m_drag = DragState{pointer.at, positionOf(*element).value()};
    for (const std::size_t index : m_state->selected()) {
        if (const std::optional position = positionOf(index))
            m_drag->actors.emplace(index, *position);
    }
}

void ActorTool::drag(const Pointer& pointer)
{
    if (!m_drag)
        return;
    m_drag->moved = m_drag->moved || isDrag(m_drag->from, pointer.at);
    const std::optional position = dragged(m_drag->position, m_drag->from, pointer);
    if (!position || !m_drag->moved)
        return;
    m_state->draft([&](TimelineContents& contents) {
        for (const auto& [index, start] : m_drag->actors)
            m_state->setField(
                contents, index, "transform.position",
                jsonOfPoint(start + *position - m_drag->position - m_state->preview().origin()));
    });
}

void ActorTool::release(const Pointer& /*pointer*/)
{
    if (std::exchange(m_drag, std::nullopt))
        m_state->commit("Move an element");
}

std::string jsonOfPoint(const Vec3& point)
{
    const Vec3 plain = glm::round(point * 100.0) / 100.0;
    return jsonOfValue(Value::List{plain.x, plain.y, plain.z});
}

} // namespace lapidary
