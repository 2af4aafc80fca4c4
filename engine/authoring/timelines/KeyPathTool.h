#pragma once

#include "authoring/timelines/ActorTool.h"
#include "authoring/timelines/FrameTool.h"

namespace lapidary {

/// The path of the chosen element on the stage: its keys are dragged there, and so are the handles of their
/// tangents.
class KeyPathTool final : public Tool {
public:
    /// All must outlive it.
    KeyPathTool(TimelineEditState& state, const FrameTool& frames, const ActorTool& world)
        : m_state(state), m_frames(frames), m_world(world)
    {
    }

    void draw(Overlay& overlay) override;
    /// Starts to drag the handle under the pointer, if there is one.
    void press(const Pointer& pointer) override;
    void drag(const Pointer& pointer) override;
    void release(const Pointer& pointer) override;
    void cancel() override { m_drag.reset(); }
    [[nodiscard]] bool isDragging() const override { return m_drag.has_value(); }

private:
    /// A track of the path, by its name, with the first axis that it gives.
    struct Axes {
        std::string name;
        const KeyTrack* track;
        int first;
    };
    struct Handle {
        double at = 0;
        /// The seconds that the tangent is drawn for: negative before the key, and 0 for the key itself.
        double reach = 0;
        /// On the stage, or in the timeline's own coordinates.
        Vec3 key{};
        Vec3 point{};
    };
    struct DragState {
        Handle handle;
        Vec2 from;
        bool moved = false;
    };

    /// None if the element has no path, or that is not seen now.
    [[nodiscard]] std::vector<Axes> path() const;
    [[nodiscard]] Vec3 pointAt(const std::vector<Axes>& tracks, double seconds) const;
    /// That of the keys at a moment. Zero where the path is straight.
    [[nodiscard]] static Vec3 tangentAt(const std::vector<Axes>& tracks, double seconds);
    [[nodiscard]] std::optional<Vec2> project(const Vec3& point) const;
    [[nodiscard]] bool isOnStage() const { return isFlat(m_state.element(*m_state.chosen)->kind); }
    [[nodiscard]] Handles<Handle> handles() const;

    TimelineEditState& m_state;
    const FrameTool& m_frames;
    const ActorTool& m_world;
    std::optional<DragState> m_drag;
};

} // namespace lapidary
