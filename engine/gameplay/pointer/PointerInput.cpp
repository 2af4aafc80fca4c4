#include "gameplay/pointer/PointerInput.h"

#include "gameplay/character/Controls.h"
#include <glm/trigonometric.hpp>

namespace lapidary {

void PointerInput::moveTo(const std::optional<Vec2>& point)
{
    m_point = point;
    m_isSteered = false;
}

void PointerInput::press(PointerButton button, bool down)
{
    if (std::exchange(m_held[static_cast<std::size_t>(button)], down) != down)
        m_presses.push_back({m_point, button, down});
}

void PointerInput::releaseAll()
{
    for (std::size_t button = 0; button < m_held.size(); ++button)
        press(static_cast<PointerButton>(button), false);
    if (!m_isSteered)
        m_point.reset();
}

void PointerInput::follow(const CameraRig& rig, bool steers, double seconds)
{
    const ViewFrame& frame = rig.frame();
    const Snapshot& snapshot = *frame.snapshot;
    const Entity player = snapshot.playerAt(m_input->player()).entity;
    const bool points = player != Entity{} && !cameraIn(snapshot).shot.steering.looks();
    // The world forgets the pointer with its level, and a seek may bring back another.
    if (const auto* known = snapshot.entities.find<PointerLine>(player); frame.isCut)
        m_sent = known ? std::optional<Segment>(*known) : std::nullopt;

    if (points && aimsWithPointer(snapshot.entities, player, frame.projection.map != nullptr))
        aim(frame, player);
    else if (points && hearsPointer(snapshot))
        steer(frame, player, steers, seconds);
    for (const Press& press : std::exchange(m_presses, {})) {
        if (player == Entity{} || !hearsPointer(snapshot))
            continue;
        sendLine(rig, points ? press.point : std::nullopt);
        m_input->send({actions::pointerButton, press.down ? 1.0 : 0.0, static_cast<double>(press.button)});
    }
    sendLine(rig, points ? m_point : std::nullopt);
}

void PointerInput::steer(const ViewFrame& frame, Entity player, bool always, double seconds)
{
    constexpr double heightsPerSecond = 1.1;
    // The stick for moving has nothing else to do if the player cannot move.
    const Vec2 stick = m_input->lookStick() +
                       (frame.snapshot->entities.find<Controls>(player) ? Vec2(0) : m_input->moveStick());
    if (stick == Vec2(0) && !always)
        return;
    const Vec2& size = frame.projection.size;
    const Vec2 step = stick * std::min(glm::length(stick), 1 / std::max(1.0, glm::length(stick))) *
                      (heightsPerSecond * size.y * seconds);
    m_point = glm::clamp(m_point.value_or(size / 2.0) + step, Vec2(0), size - 1.0);
    m_isSteered = true;
}

void PointerInput::aim(const ViewFrame& frame, Entity player)
{
    const Projection& view = frame.projection;
    const Shot& shot = cameraIn(*frame.snapshot).shot;
    const auto* emitter = frame.snapshot->entities.find<Emitter>(player);
    // Aim from where the bullets are seen to start, so that they pass under the pointer.
    const std::optional from =
        view.project(frame.positionOf(player).value_or(Vec3()) + Vec3(0, emitter ? emitter->height : 0, 0));
    m_input->aim(m_point && from ? std::optional(*m_point - *from) : std::nullopt, [&](const Vec2& way) {
        Vec2 along = way;
        if (view.map)
            along = view.map->grid().groundAt(way / Vec2(1, view.camera.squash(view.map->grid()))) -
                    view.map->grid().groundAt(Vec2(0));
        else if (shot.view != CameraView::Side)
            along.y /= std::max(0.2, std::abs(std::sin(glm::radians(view.pose.pitch))));
        return wrapDegrees((view.map ? 0 : view.pose.yaw) + glm::degrees(std::atan2(along.x, -along.y)));
    });
    // A stick that aims takes over from the mouse.
    if (glm::length(m_input->lookStick()) >= PlayerInput::leastAim)
        m_point.reset();
}

void PointerInput::sendLine(const CameraRig& rig, const std::optional<Vec2>& point)
{
    std::optional line = point ? std::optional(rig.lineThrough(*point)) : std::nullopt;
    // It is rounded, so that a hand at rest sends nothing.
    constexpr double steps = 256;
    if (line)
        line = {glm::round(line->from * steps) / steps, glm::round(line->to * steps) / steps};
    if (std::exchange(m_sent, line) != line)
        m_input->send(pointerMoveTo(line));
}

} // namespace lapidary
