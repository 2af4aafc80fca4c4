#pragma once

#include "authoring/document/Editor.h"

namespace lapidary {

/// A camera that orbits a point or flies, for a canvas with voxels.
class OrbitCamera {
public:
    Vec3 target{0};
    double distance = 28;
    double yaw = 25;
    double pitch = -35;
    /// Whether turning keeps the eye in its place, and not the target.
    bool flies = false;
    /// In degrees. It is narrow while the camera looks along an axis.
    double fieldOfView = EyePose::fieldOfView;

    EyePose pose() const { return {target - lookDirection(yaw, pitch) * distance, yaw, pitch}; }
    /// The right button turns, the middle one pans and the wheel zooms. Returns whether it has taken the
    /// input. Zooming keeps `pivot` in its place on the canvas.
    bool point(const Pointer& pointer, const Vec2& size, const std::optional<Vec3>& pivot = {});
    /// Looks along an axis with little perspective, until it is next turned.
    void lookSquarely(double newYaw, double newPitch);
    /// How many times a step from a point a move of the pointer is, as both are seen on the canvas.
    double stepsAlong(const Vec3& from, const Vec3& step, const Vec2& moved, const Vec2& size) const;
    /// Where a point of the canvas lies on the plane through `on` across an axis. Nothing if it misses that.
    std::optional<Vec3> onPlane(const Vec2& point, const Vec3& on, int axis, const Vec2& size) const;
    /// Its place, as an EditorView has it.
    std::vector<double> numbers() const
    {
        return {target.x, target.y, target.z, distance, yaw, pitch, flies ? 1.0 : 0.0, fieldOfView};
    }
    void restore(std::span<const double> numbers);
    /// Moves the camera right, up and forward, in blocks.
    void move(const Vec3& blocks);

    /// The unit vector through a point of the canvas.
    Vec3 rayThrough(const Vec2& point, const Vec2& size) const;
    /// A point of the world on the canvas. Nothing if it is behind the eye.
    std::optional<Vec2> project(const Vec3& point, const Vec2& size) const;
    void drawLine(Overlay& overlay, const Vec3& from, const Vec3& to, const Vec2& size, Overlay::Tone tone,
                  float width = 1.5F) const;
    void drawBox(Overlay& overlay, const Vec3& low, const Vec3& high, const Vec2& size,
                 Overlay::Tone tone) const;

private:
    /// Right, up and forward, as columns.
    glm::dmat3 axes() const;
    void zoom(double factor, const Vec3& pivot);
    /// Keeps the size of what is at the target.
    void setFieldOfView(double degrees);

    Pointer::Button m_held = Pointer::Button::None;
    Vec2 m_last{0};
};

} // namespace lapidary
