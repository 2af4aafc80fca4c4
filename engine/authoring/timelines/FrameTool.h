#pragma once

#include "authoring/document/Handles.h"
#include "authoring/document/Tool.h"
#include "authoring/timelines/TimelineEditState.h"

namespace lapidary {

/// Chooses, moves, resizes and turns the flat elements on a timeline's stage, with guides and snapping.
class FrameTool final : public Tool {
public:
    /// Both must outlive it.
    FrameTool(TimelineEditState& state, const Vec2& canvas) : m_state(&state), m_canvas(&canvas) {}

    /// The size of the stage, in the points of the canvas.
    [[nodiscard]] Vec2 stageSize() const;
    [[nodiscard]] Vec2 toCanvas(const Vec2& point) const;
    [[nodiscard]] Vec2 toStage(const Vec2& point) const;

    /// The wheel zooms the stage, and the right and the middle button pan it. In 3D only the wheel with Ctrl
    /// does. Returns whether it has taken the input.
    bool navigate(const Pointer& pointer, bool in3d);
    void fit();

    void draw(Overlay& overlay) override;
    /// Whether a handle of the chosen element is at a point of the canvas.
    [[nodiscard]] bool hasHandleAt(const Vec2& point) const { return handles().under(point).has_value(); }
    /// The element in front at a point of the stage.
    [[nodiscard]] std::optional<std::size_t> elementAt(const Vec2& point) const;
    /// Starts to drag the handle, guide or element under the pointer, if there is one.
    void press(const Pointer& pointer) override;
    void drag(const Pointer& pointer) override;
    void release(const Pointer& pointer) override;
    void cancel() override { m_drag.reset(); }
    [[nodiscard]] bool isDragging() const override { return m_drag.has_value(); }

private:
    enum class DragKind : std::uint8_t { Move, Resize, Turn, Point, Guide };
    struct Handle {
        DragKind dragKind = DragKind::Move;
        /// Where it is in its frame, from -1 to 1.
        Vec2 side{0};
        /// The index of a path's point or of a guide.
        std::size_t index = 0;
    };
    struct DragState {
        Handle handle;
        Vec2 from{0};
        ElementFrame frame = {};
        bool moved = false;
        /// The lines that it has snapped to.
        std::array<std::optional<double>, 2> snapped{};
    };

    /// An element's frame. Nothing unless it is flat and shows at the playhead.
    [[nodiscard]] std::optional<ElementFrame> frameOf(std::optional<std::size_t> element) const;
    [[nodiscard]] Handles<Handle> handles() const;
    [[nodiscard]] const std::vector<double>& guides(int axis) const;
    /// How far to shift so that the nearest of some places along an axis lies on a line.
    [[nodiscard]] double snap(int axis, std::initializer_list<double> places, const Pointer& pointer);
    [[nodiscard]] ElementFrame dragged(const Pointer& pointer);
    [[nodiscard]] ElementFrame resized(Vec2 to, const Pointer& pointer);
    void drawMissing(Overlay& overlay) const;
    void dragGuide(const Pointer& pointer);
    void dragPoint(const Pointer& pointer);

    TimelineEditState* m_state;
    const Vec2* m_canvas;
    double m_zoom = 1;
    Vec2 m_pan{0};
    /// Where the pointer was, while it pans.
    std::optional<Vec2> m_panFrom;
    std::optional<DragState> m_drag;
};

} // namespace lapidary
