#include "authoring/voxels/tools/EntitySelectTool.h"

#include "authoring/PrefabPalette.h"
#include "core/Bearings.h"
#include <glm/trigonometric.hpp>

namespace lapidary {

namespace {

/// How near the pointer must be to the gizmo, in points of the view.
constexpr double gizmoReach = 9;

constexpr int ringPoints = 48;

constexpr double ringShare = 0.75;

Vec3 unit(int axis)
{
    Vec3 vector(0);
    vector[axis] = 1;
    return vector;
}

} // namespace

double EntitySelectTool::handleLength(const Vec3& position) const
{
    return glm::distance(position, state.camera.pose().eye) * 85 / state.size().y * state.camera.fieldOfView /
           EyePose::fieldOfView;
}

std::optional<EntitySelectTool::DragState::Kind> EntitySelectTool::handleAt(const Vec2& point) const
{
    if (state.entities.empty())
        return std::nullopt;
    const Vec3 at = pivot();
    Handles<DragState::Kind> arrows(gizmoReach, 0);
    Handles<DragState::Kind> ring(gizmoReach, 0);
    const auto add = [&](Handles<DragState::Kind>& handles, DragState::Kind kind, const Vec3& offset) {
        if (const std::optional seen = state.camera.project(at + offset * handleLength(at), state.size()))
            handles.add(kind, *seen);
    };
    for (int step = 0; step < 24; ++step)
        add(arrows, static_cast<DragState::Kind>(step % 3),
            unit(step % 3) * (0.3 + 0.1 * floorDivide(step, 3)));
    for (int step = 0; step < ringPoints; ++step)
        add(ring, DragState::Kind::Turn, lookDirection(360.0 * step / ringPoints, 0) * ringShare);
    const std::optional arrow = arrows.under(point);
    return arrow ? arrow : ring.under(point);
}

Vec3 EntitySelectTool::pivot() const
{
    Vec3 sum(0);
    for (const int entity : state.entities)
        sum += state.positionOf(entity);
    return sum / static_cast<double>(state.entities.size());
}

std::optional<int> EntitySelectTool::entityAt(const Vec2& point) const
{
    Handles<int> bodies(3 * gizmoReach, 0);
    for (int entity = LevelEditState::startIndex; entity < state.entityCount(); ++entity) {
        if (const std::optional seen =
                state.camera.project(state.positionOf(entity) + Vec3(0, 0.4, 0), state.size()))
            bodies.add(entity, *seen);
    }
    return bodies.under(point);
}

void EntitySelectTool::selectForMenu(const Vec2& point)
{
    if (const std::optional entity = entityAt(point))
        state.entities.click({*entity}, false);
}

void EntitySelectTool::press(const Pointer& pointer)
{
    if (state.chosenEntity()) {
        const EntityHandles handles(state, *state.chosenEntity());
        const std::optional handle = handles.under(pointer.at);
        if (handle && pointer.isDouble)
            return state.changeJson("Remove a point", [&](JsonText& json) { handles.remove(json, *handle); });
        if (handle) {
            m_drag = DragState{DragState::Kind::Handle, pointer.at, {}, handles, *handle};
            return;
        }
    }
    if (const std::optional part = pointer.shift ? std::nullopt : handleAt(pointer.at)) {
        m_drag = DragState{*part, pointer.at, pivot()};
        return;
    }
    const std::optional entity = entityAt(pointer.at);
    state.entities.click(entity ? std::set{*entity} : std::set<int>(), pointer.shift);
    if (!entity || state.entities.contains(*entity))
        m_drag = DragState{entity ? DragState::Kind::Ground : DragState::Kind::Band, pointer.at,
                           entity ? state.positionOf(*entity) : Vec3(0)};
}

EntityMotion EntitySelectTool::motionTo(const Pointer& pointer) const
{
    const Vec3 start = m_drag->start;
    if (m_drag->kind == DragState::Kind::Ground)
        return EntityMotion::shift(state.lastAimed ? standingPlace(*state.lastAimed, pointer.control) - start
                                                   : Vec3(0));
    if (m_drag->kind == DragState::Kind::Turn) {
        const auto bearing = [&](const Vec2& point) {
            return yawAlong(state.camera.onPlane(point, start, 1, state.size()).value_or(start) - start);
        };
        const double step = pointer.control ? 1 : 15;
        return EntityMotion::rotation(
            start, std::round((bearing(pointer.at) - bearing(m_drag->from)) / step) * step);
    }
    const double step = pointer.control ? 0.01 : 0.5;
    const Vec3 way = unit(static_cast<int>(m_drag->kind));
    return EntityMotion::shift(
        way *
        (std::round(state.camera.stepsAlong(start, way, pointer.at - m_drag->from, state.size()) / step) *
         step));
}

void EntitySelectTool::drag(const Pointer& pointer)
{
    m_drag->moved = m_drag->moved || isDrag(m_drag->from, pointer.at);
    if (!m_drag->moved || m_drag->kind == DragState::Kind::Band)
        return;
    state.previewJson([&](JsonText& json) {
        m_drag->handles ? m_drag->handles->drag(json, m_drag->handle, m_drag->from, pointer)
                        : state.moveEntities(json, state.entities, motionTo(pointer));
    });
}

void EntitySelectTool::release(const Pointer& pointer)
{
    const PixelRect band{glm::min(m_drag->from, pointer.at), glm::max(m_drag->from, pointer.at)};
    for (int entity = 0; m_drag->kind == DragState::Kind::Band && entity < state.entityCount(); ++entity) {
        if (const std::optional seen = state.camera.project(state.positionOf(entity), state.size());
            seen && band.overlaps({*seen, *seen}))
            state.entities.insert(entity);
    }
    const std::string what = state.entities.size() == 1 ? "an entity" : "entities";
    state.keepJsonPreview(m_drag->handles
                              ? "Drag a handle"
                              : (m_drag->kind == DragState::Kind::Turn ? "Turn " : "Move ") + what);
    cancel();
}

void EntitySelectTool::cancel()
{
    m_drag.reset();
    state.dropJsonPreview();
}

void EntitySelectTool::describe(Panels& panels)
{
    panels.palette = prefabPalette(state.game(), state.prefab);
    panels.palette.pick = [this, pick = panels.palette.pick](int from, int to) {
        pick(from, to);
        state.takeTool(prefabToolId);
    };
}

void EntitySelectTool::draw(Overlay& overlay)
{
    if (m_drag && m_drag->kind == DragState::Kind::Band && state.hover)
        overlay.box(m_drag->from, state.hover->at, Overlay::Tone::Selection, 0.1F, 1);
    if (state.entities.empty())
        return;
    if (state.chosenEntity())
        EntityHandles(state, *state.chosenEntity()).draw(overlay);
    const Vec3 at = pivot();
    const double length = handleLength(at);
    const std::optional active = m_drag ? m_drag->kind : handleAt(state.hover ? state.hover->at : Vec2(-100));
    for (int step = 0; step < ringPoints; ++step)
        state.camera.drawLine(
            overlay, at + lookDirection(360.0 * step / ringPoints, 0) * (length * ringShare),
            at + lookDirection(360.0 * (step + 1) / ringPoints, 0) * (length * ringShare), state.size(),
            Overlay::Tone::Selection, active == DragState::Kind::Turn ? 4 : 2);
    state.camera.drawLine(overlay, at,
                          at + lookDirection(state.yawOf(*state.entities.begin()), 0) * (length * ringShare),
                          state.size(), Overlay::Tone::Selection, 2);
    for (int axis = 0; axis < 3; ++axis) {
        const auto tone = static_cast<Overlay::Tone>(static_cast<int>(Overlay::Tone::AxisX) + axis);
        state.camera.drawLine(overlay, at, at + unit(axis) * length, state.size(), tone,
                              active == static_cast<DragState::Kind>(axis) ? 5 : 2.5F);
        if (const std::optional tip = state.camera.project(at + unit(axis) * length, state.size()))
            overlay.handle(*tip, tone, 5);
    }
}

} // namespace lapidary
