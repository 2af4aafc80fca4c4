#include "authoring/OrbitCamera.h"

#include "gameplay/camera/Projection.h"
#include "sim/Snapshot.h"

namespace lapidary {

namespace {

constexpr double nearest = 0.1;
constexpr double furthestOrbit = 120;

double halfHeightOf(double fieldOfView)
{
    return std::tan(glm::radians(fieldOfView / 2));
}

Projection projectionOf(const OrbitCamera& camera, const Vec2& size)
{
    return {size, {camera.pose().eye, camera.yaw, camera.pitch, camera.fieldOfView}};
}

} // namespace

glm::dmat3 OrbitCamera::axes() const
{
    return CameraPose{{}, yaw, pitch}.axes();
}

bool OrbitCamera::point(const Pointer& pointer, const Vec2& size, const std::optional<Vec3>& pivot)
{
    const Vec2 moved = pointer.at - std::exchange(m_last, pointer.at);
    const bool ours = pointer.button == Pointer::Button::Right || pointer.button == Pointer::Button::Middle;
    if (ours)
        m_held = pointer.kind == Pointer::Kind::Press ? pointer.button : Pointer::Button::None;
    if (pointer.kind == Pointer::Kind::Wheel && flies)
        move({0, 0, pointer.wheel * 3});
    else if (pointer.kind == Pointer::Kind::Wheel)
        zoom(std::pow(0.85, pointer.wheel), pivot.value_or(target));
    if (pointer.kind != Pointer::Kind::Move || m_held == Pointer::Button::None)
        return ours || pointer.kind == Pointer::Kind::Wheel;

    if (m_held == Pointer::Button::Middle || pointer.shift) {
        move(Vec3(-moved.x, moved.y, 0) * (2 * halfHeightOf(fieldOfView) * distance / size.y));
        return true;
    }
    setFieldOfView(EyePose::fieldOfView);
    const Vec3 eye = pose().eye;
    yaw = wrapDegrees(yaw + moved.x * 0.3);
    pitch = std::clamp(pitch - moved.y * 0.3, -89.9, 89.9);
    if (flies)
        target = eye + lookDirection(yaw, pitch) * distance;
    return true;
}

void OrbitCamera::zoom(double factor, const Vec3& pivot)
{
    const double before = std::exchange(distance, std::clamp(distance * factor, 1.5, furthestOrbit));
    target = pivot + (target - pivot) * (distance / before);
    move(Vec3(0));
}

void OrbitCamera::setFieldOfView(double degrees)
{
    distance =
        std::clamp(distance * halfHeightOf(std::exchange(fieldOfView, degrees)) / halfHeightOf(degrees), 1.5,
                   furthestOrbit);
}

void OrbitCamera::lookSquarely(double newYaw, double newPitch)
{
    constexpr double narrow = 24;
    yaw = newYaw;
    pitch = std::clamp(newPitch, -89.9, 89.9);
    setFieldOfView(narrow);
}

double OrbitCamera::stepsAlong(const Vec3& from, const Vec3& step, const Vec2& moved, const Vec2& size) const
{
    const std::optional start = project(from, size);
    const std::optional end = project(from + step, size);
    return start && end
               ? glm::dot(moved, *end - *start) / std::max(glm::dot(*end - *start, *end - *start), 1.0)
               : 0;
}

std::optional<Vec3> OrbitCamera::onPlane(const Vec2& point, const Vec3& on, int axis, const Vec2& size) const
{
    constexpr double furthest = 400;
    const Vec3 ray = rayThrough(point, size);
    const double along = (on[axis] - pose().eye[axis]) / ray[axis];
    return along > 0 && along < furthest ? std::optional(pose().eye + ray * along) : std::nullopt;
}

void OrbitCamera::restore(std::span<const double> numbers)
{
    if (numbers.size() < 8)
        return;
    target = {numbers[0], numbers[1], numbers[2]};
    distance = std::clamp(numbers[3], 1.5, furthestOrbit);
    yaw = wrapDegrees(std::clamp(numbers[4], -360.0, 360.0));
    pitch = std::clamp(numbers[5], -89.9, 89.9);
    flies = numbers[6] != 0;
    fieldOfView = std::clamp(numbers[7], 10.0, EyePose::fieldOfView);
    move(Vec3(0));
}

void OrbitCamera::move(const Vec3& blocks)
{
    constexpr double limit = coordinateLimit - 10'000;
    target = glm::clamp(target + axes() * blocks, {-limit, -64, -limit}, {limit, 400, limit});
}

Vec3 OrbitCamera::rayThrough(const Vec2& point, const Vec2& size) const
{
    return projectionOf(*this, size).directionThrough(point);
}

std::optional<Vec2> OrbitCamera::project(const Vec3& point, const Vec2& size) const
{
    return projectionOf(*this, size).project(point);
}

void OrbitCamera::drawLine(Overlay& overlay, const Vec3& from, const Vec3& to, const Vec2& size,
                           Overlay::Tone tone, float width) const
{
    const double a = glm::dot(from - pose().eye, axes()[2]) - nearest;
    const double b = glm::dot(to - pose().eye, axes()[2]) - nearest;
    if (a < 0 && b < 0)
        return;
    const Vec3 cut = a * b < 0 ? glm::mix(from, to, a / (a - b)) : from;
    const auto first = project(a < 0 ? cut : from, size);
    const auto second = project(b < 0 ? cut : to, size);
    if (first && second)
        overlay.line(*first, *second, tone, width);
}

void OrbitCamera::drawBox(Overlay& overlay, const Vec3& low, const Vec3& high, const Vec2& size,
                          Overlay::Tone tone) const
{
    for (int edge = 0; edge < 12; ++edge) {
        const int axis = edge / 4;
        Vec3 from = low;
        from[(axis + 1) % 3] = ((edge & 1) != 0 ? high : low)[(axis + 1) % 3];
        from[(axis + 2) % 3] = ((edge & 2) != 0 ? high : low)[(axis + 2) % 3];
        Vec3 to = from;
        to[axis] = high[axis];
        drawLine(overlay, from, to, size, tone);
    }
}

} // namespace lapidary
