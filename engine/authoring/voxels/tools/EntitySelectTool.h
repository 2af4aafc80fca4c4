#pragma once

#include "authoring/document/Handles.h"
#include "authoring/voxels/EntityHandles.h"
#include "authoring/voxels/tools/LevelTool.h"

namespace lapidary {

/// Selects entities, and moves and turns them with a gizmo.
class EntitySelectTool final : public LevelTool {
public:
    static constexpr ToolInfo info{entityToolId,
                                   "Select entities",
                                   "S",
                                   "pointer",
                                   "Click or drag to select, and Shift adds. Drag entities over the ground, "
                                   "by the arrows, or round the ring.",
                                   true};

    explicit EntitySelectTool(LevelEditState& shared) : LevelTool(shared) {}

    [[nodiscard]] bool isOnEntities() const override { return true; }
    void press(const Pointer& pointer) override;
    void drag(const Pointer& pointer) override;
    void release(const Pointer& pointer) override;
    void cancel() override;
    [[nodiscard]] bool isDragging() const override { return m_drag.has_value(); }
    void describe(Panels& panels) override;
    void selectForMenu(const Vec2& point) override;
    void draw(Overlay& overlay) override;

private:
    /// A drag of the selected entities along an axis, over the ground or round their middle; or of a rubber
    /// band or a handle.
    struct DragState {
        enum class Kind : std::uint8_t { X, Y, Z, Ground, Turn, Band, Handle };
        Kind kind = Kind::Ground;
        Vec2 from{0};
        /// Where the gizmo, or the entity that was taken hold of, stood when the drag began.
        Vec3 start{0};
        /// Those of the entity then, and the one that is held.
        std::optional<EntityHandles> handles = std::nullopt;
        std::size_t handle = 0;
        bool moved = false;
    };

    /// The middle of the selected entities, of which there must be one.
    [[nodiscard]] Vec3 pivot() const;
    [[nodiscard]] std::optional<int> entityAt(const Vec2& point) const;
    [[nodiscard]] EntityMotion motionTo(const Pointer& pointer) const;
    /// The length of the gizmo's arrows in blocks, which keeps its size on the canvas the same at any
    /// distance.
    [[nodiscard]] double handleLength(const Vec3& position) const;
    /// The arrow or the ring of the gizmo at a point of the canvas.
    [[nodiscard]] std::optional<DragState::Kind> handleAt(const Vec2& point) const;

    std::optional<DragState> m_drag;
};

} // namespace lapidary
