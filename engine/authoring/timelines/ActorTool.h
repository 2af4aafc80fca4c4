#pragma once

#include "authoring/OrbitCamera.h"
#include "authoring/PreviewBuilder.h"
#include "authoring/document/Handles.h"
#include "authoring/document/Tool.h"
#include "authoring/timelines/TimelineEditState.h"

namespace lapidary {

/// Looks round the level of a timeline, keys its camera from there, and moves its prefabs and entities.
class ActorTool final : public Tool {
public:
    /// The state must outlive it.
    explicit ActorTool(TimelineEditState& state) : m_state(&state) {}

    [[nodiscard]] CanvasView view(const Vec2& canvas, const Vec2& stage, double elapsed, bool heard);
    void draw(Overlay& overlay) override;

    /// The right and the middle button and the wheel leave the timeline's camera. Returns whether it has
    /// taken the input.
    bool navigate(const Pointer& pointer);
    void steer(const Vec3& way) { m_steering = way; }
    [[nodiscard]] bool isFree() const { return m_free.has_value(); }
    void lookThroughCamera() { m_free.reset(); }
    /// Gives the camera element that shows, or a new one, keys for what is seen now.
    void keyCamera();
    /// The ground under a point of the canvas, or else in the middle of the view, in the timeline's
    /// coordinates.
    [[nodiscard]] Vec3 spotAhead(const std::optional<Vec2>& point = {});
    [[nodiscard]] std::optional<Vec2> project(const Vec3& point) const;
    /// Where a drag takes a point of the world: over the ground, or with Shift upwards.
    [[nodiscard]] std::optional<Vec3> dragged(Vec3 position, const Vec2& from, const Pointer& pointer) const;
    [[nodiscard]] std::optional<std::size_t> actorAt(const Vec2& point) { return handles().under(point); }

    /// Starts to drag the actor under the pointer, if there is one.
    void press(const Pointer& pointer) override;
    void drag(const Pointer& pointer) override;
    void release(const Pointer& pointer) override;
    void cancel() override { m_drag.reset(); }
    [[nodiscard]] bool isDragging() const override { return m_drag.has_value(); }

private:
    struct DragState {
        Vec2 from{0};
        /// In the world.
        Vec3 position{};
        /// Where each selected actor was.
        std::map<std::size_t, Vec3> actors = {};
        bool moved = false;
    };

    [[nodiscard]] std::optional<Vec3> positionOf(std::size_t element);

    [[nodiscard]] Vec3 rayThrough(const Vec2& point) const;
    /// Where a point of the canvas lies at a height.
    [[nodiscard]] std::optional<Vec3> onPlane(const Vec2& point, double y) const;
    /// A handle for each actor in view, identified by its element.
    [[nodiscard]] Handles<std::size_t> handles();
    void setFree();

    TimelineEditState* m_state;
    /// The view as it was last drawn.
    CanvasView m_view{.flat = true};
    Vec2 m_canvas{1};
    std::optional<CameraElement> m_free;
    OrbitCamera m_flier;
    Vec3 m_steering{0};
    bool m_panning = false;
    Vec2 m_last{0};
    std::optional<DragState> m_drag;
};

/// A position as a timeline keeps it, to a hundredth.
[[nodiscard]] std::string jsonOfPoint(const Vec3& point);

} // namespace lapidary
