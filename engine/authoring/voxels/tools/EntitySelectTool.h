#pragma once

#include "authoring/document/Handles.h"
#include "authoring/voxels/tools/LevelTool.h"

namespace lapidary {

/// Selects an entity, and moves and turns it with a gizmo.
class EntitySelectTool final : public LevelTool {
public:
    static constexpr ToolInfo info{
        entityToolId,
        "Select entities",
        "S",
        "pointer",
        "Drag an entity over the ground, its arrows to move it, or its ring to turn it.",
        true};

    explicit EntitySelectTool(LevelEditState& shared) : LevelTool(shared) {}

    [[nodiscard]] bool isOnEntities() const override { return true; }
    void press(const Pointer& pointer) override;
    void drag(const Pointer& pointer) override;
    void release(const Pointer& pointer) override;
    void cancel() override;
    [[nodiscard]] bool isDragging() const override { return m_drag.has_value(); }
    void describe(Panels& panels) override;
    void draw(Overlay& overlay) override;

private:
    /// A drag of an entity: along an axis, over the ground, or round its upright.
    struct DragState {
        enum class Kind : std::uint8_t { X, Y, Z, Ground, Turn };

        Kind kind = Kind::Ground;
        Vec2 from{0};
        /// Where it stood when the drag began, and where it is now.
        LevelEditState::EntityPose start;
        LevelEditState::EntityPose now;
        bool moved = false;
    };

    /// The length of the gizmo's arrows in blocks, which keeps its size on the canvas the same at any
    /// distance.
    [[nodiscard]] double handleLength(const Vec3& position) const;
    /// The arrow or the ring of the gizmo at a point of the canvas.
    [[nodiscard]] std::optional<DragState::Kind> handleAt(const Vec2& point) const;

    std::optional<DragState> m_drag;
};

} // namespace lapidary
