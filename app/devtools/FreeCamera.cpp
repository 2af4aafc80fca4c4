#include "devtools/FreeCamera.h"

#include "core/Zones.h"
#include "gameplay/bullets/BulletSimulation.h"

namespace lapidary {

void FreeCamera::setActive(bool active)
{
    if (active == isActive())
        return;
    m_roaming = active ? std::optional(FreeCameraPose{m_context->camera}) : std::nullopt;
    m_way = {};
    if (m_roaming && !m_roaming->pose.detached) {
        // Start a little behind the player's head, so that it shows that the camera is free.
        m_roaming->pose.eye += Vec3(0, 0.3, 0) - lookDirection(m_roaming->pose.yaw, 0) * 0.2;
        m_roaming->pose.detached = true;
    }
    Q_EMIT changed();
}

void FreeCamera::drag(double across, double down)
{
    constexpr double degreesPerPixel = 0.2;
    setActive(true);
    FreeCameraPose& view = *m_roaming;
    if (isOnMap()) {
        view.pan -= Vec2(across, down) / view.zoom;
        return;
    }
    view.pose.yaw = wrapDegrees(view.pose.yaw + across * degreesPerPixel);
    view.pose.pitch = std::clamp(view.pose.pitch - down * degreesPerPixel, -90.0, 90.0);
}

void FreeCamera::approach(double notches)
{
    setActive(true);
    move(isOnMap() ? Vec3(0, -2 * notches, 0) : Vec3(0, 0, notches));
}

void FreeCamera::fly(const QVector3D& way)
{
    if (!way.isNull())
        setActive(true);
    m_way = {way.x(), way.y(), way.z()};
}

void FreeCamera::move(const Vec3& way)
{
    constexpr double pointsPerBlock = 60;
    FreeCameraPose& view = *m_roaming;
    if (isOnMap()) {
        view.pan += Vec2(way.x, -way.z) * pointsPerBlock / view.zoom;
        view.zoom = std::clamp(view.zoom * std::exp2(-way.y / 8), 0.25, 8.0);
        return;
    }
    CameraPose& pose = view.pose;
    pose.eye += lookDirection(pose.yaw + 90, 0) * way.x + Vec3(0, way.y, 0) +
                lookDirection(pose.yaw, pose.pitch) * way.z;
    pose.eye = glm::clamp(pose.eye, Vec3(-coordinateLimit, 0, -coordinateLimit),
                          Vec3(coordinateLimit, flightCeiling, coordinateLimit));
}

void FreeCamera::follow()
{
    constexpr double blocksPerSecond = 8;
    const std::int64_t now = zoneClock();
    const double seconds = std::min(0.25, static_cast<double>(now - std::exchange(m_lastFrame, now)) / 1e9);
    if (m_roaming)
        move(m_way * blocksPerSecond * seconds);
    const std::optional eye = m_roaming && !isOnMap() ? std::optional(m_roaming->pose.eye) : std::nullopt;
    const std::optional column = eye ? std::optional(blockAt(*eye).column()) : std::nullopt;
    if (std::exchange(m_told, column) != column)
        m_context->post([eye](Playhead& playhead) { playhead.machine().simulation().lookFrom(eye); });
}

} // namespace lapidary
