#include "authoring/voxels/tools/EntitySelectTool.h"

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
    return glm::distance(position, state.camera.pose().eye) * 85 / state.size().y;
}

std::optional<EntitySelectTool::DragState::Kind> EntitySelectTool::handleAt(const Vec2& point) const
{
    if (!state.chosenEntity())
        return std::nullopt;
    const Vec3 at = state.positionOf(*state.chosenEntity());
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

void EntitySelectTool::press(const Pointer& pointer)
{
    const std::optional handle = handleAt(pointer.at);
    if (!handle) {
        Handles<int> bodies(3 * gizmoReach, 0);
        for (int entity = LevelEditState::startIndex; entity < state.entityCount(); ++entity) {
            if (const std::optional seen =
                    state.camera.project(state.positionOf(entity) + Vec3(0, 0.4, 0), state.size()))
                bodies.add(entity, *seen);
        }
        state.entities.selectOnly(bodies.under(pointer.at));
    }
    if (const std::optional entity = state.chosenEntity()) {
        const LevelEditState::EntityPose stance{state.positionOf(*entity), state.yawOf(*entity)};
        m_drag = DragState{handle.value_or(DragState::Kind::Ground), pointer.at, stance, stance};
    }
}

void EntitySelectTool::drag(const Pointer& pointer)
{
    DragState& dragState = *m_drag;
    const Vec3 start = dragState.start.position;
    dragState.moved = dragState.moved || isDrag(dragState.from, pointer.at);
    const auto bearing = [&](const Vec2& point) {
        const Vec3 ray = state.camera.rayThrough(point, state.size());
        const Vec3 arm = state.camera.pose().eye +
                         ray * ((start.y - state.camera.pose().eye.y) / (ray.y == 0 ? 1e-9 : ray.y)) - start;
        return glm::degrees(std::atan2(arm.x, -arm.z));
    };
    if (dragState.kind == DragState::Kind::Turn) {
        const double step = pointer.control ? 1 : 15;
        dragState.now.yaw = wrapDegrees(
            std::round((dragState.start.yaw + bearing(pointer.at) - bearing(dragState.from)) / step) * step);
    } else if (dragState.kind == DragState::Kind::Ground) {
        dragState.now.position = state.aimed && dragState.moved ? standingPlace(*state.aimed, pointer.control)
                                                                : dragState.now.position;
    } else if (const auto from = state.camera.project(start, state.size()),
               to = state.camera.project(start + unit(static_cast<int>(dragState.kind)), state.size());
               from && to) {
        const double step = pointer.control ? 0.01 : 0.5;
        const double blocks = glm::dot(pointer.at - dragState.from, *to - *from) /
                              std::max(glm::dot(*to - *from, *to - *from), 1.0);
        dragState.now.position =
            start + unit(static_cast<int>(dragState.kind)) * (std::round(blocks / step) * step);
    }
    state.previewPose(dragState.now);
}

void EntitySelectTool::release(const Pointer& /*pointer*/)
{
    if (m_drag->moved) {
        state.changeJson(
            m_drag->kind == DragState::Kind::Turn ? "Turn an entity" : "Move an entity",
            [this](JsonText& json) {
                const JsonPath path = state.pathOf(*state.chosenEntity());
                if (m_drag->kind == DragState::Kind::Turn)
                    json.set(*state.chosenEntity() == LevelEditState::startIndex
                                 ? JsonPath{"yaw"}
                                 : path / "components" / "transform" / "yaw",
                             plainNumber(m_drag->now.yaw));
                else
                    json.set(path / (*state.chosenEntity() == LevelEditState::startIndex ? "start" : "at"),
                             positionJson(m_drag->now.position));
            });
    }
    cancel();
}

void EntitySelectTool::cancel()
{
    m_drag.reset();
    state.dropPose();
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
    if (!state.chosenEntity())
        return;

    const Vec3 at = state.positionOf(*state.chosenEntity());
    const double length = handleLength(at);
    const std::optional active = m_drag ? m_drag->kind : handleAt(state.hover ? state.hover->at : Vec2(-100));
    const auto trigger = state.game().components.indexOf("trigger");
    if (*state.chosenEntity() >= 0 && *state.chosenEntity() < std::ssize(state.level.entities) && trigger &&
        state.level.entities[*state.chosenEntity()].components.contains(*trigger)) {
        const Value& box = state.level.entities[*state.chosenEntity()].components.at(*trigger)["size"];
        const Vec3 half(box["x"].number() / 2, 0, box["z"].number() / 2);
        state.camera.drawBox(overlay, at - half, at + half + Vec3(0, box["y"].number(), 0), state.size(),
                             Overlay::Tone::Region);
    }
    for (int step = 0; step < ringPoints; ++step)
        state.camera.drawLine(
            overlay, at + lookDirection(360.0 * step / ringPoints, 0) * (length * ringShare),
            at + lookDirection(360.0 * (step + 1) / ringPoints, 0) * (length * ringShare), state.size(),
            Overlay::Tone::Selection, active == DragState::Kind::Turn ? 4 : 2);
    state.camera.drawLine(overlay, at,
                          at + lookDirection(state.yawOf(*state.chosenEntity()), 0) * (length * ringShare),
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
