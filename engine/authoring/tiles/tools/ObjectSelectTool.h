#pragma once

#include "authoring/JointGizmo.h"
#include "authoring/document/Handles.h"
#include "authoring/tiles/tools/MapTool.h"

namespace lapidary {

/// The smallest object at a point of the canvas, and its layer; or nulls.
[[nodiscard]] std::pair<const MapLayer*, const MapObject*> objectUnder(const MapEditState& state,
                                                                       const Vec2& point);

/// Selects, moves and reshapes objects.
class ObjectSelectTool final : public MapTool {
public:
    static constexpr ToolInfo info{objectToolId,
                                   "Select objects",
                                   "S",
                                   "pointer",
                                   "Click or drag to select, and drag to move. Ctrl frees it from the grid.",
                                   true};

    explicit ObjectSelectTool(MapEditState& shared) : MapTool(shared, {.transformsSelection = true}) {}

    void press(const Pointer& pointer) override;
    void drag(const Pointer& pointer) override;
    void release(const Pointer& pointer) override;
    void cancel() override;
    [[nodiscard]] bool isDragging() const override { return m_drag.has_value(); }
    void draw(Overlay& overlay) override;

private:
    struct Drag {
        Pointer start;
        /// In the pixels of the layer.
        Vec2 from{0};
        Vec2 last{0};
        /// The corner or the point of the selected object that is being dragged, if any.
        std::optional<std::size_t> handle = std::nullopt;
        /// Whether it is a rubber band.
        bool bands = false;
        /// The handle of the selected object's joint that is being dragged, if any.
        std::optional<JointGizmo::Grip> grip = std::nullopt;
    };

    /// The corners or the points of the one selected object, if it can be reshaped.
    [[nodiscard]] Handles<std::size_t> handles() const;
    [[nodiscard]] Handles<std::size_t> handlesOf(const JointGizmo& gizmo) const;
    /// Selects the smallest object under the pointer. Returns false if there is none.
    bool grabObject(const Pointer& pointer);
    [[nodiscard]] NodeRef draggedObjects(const Pointer& pointer) const;
    void selectInBand(const Drag& band, bool adds);

    std::optional<Drag> m_drag;
};

} // namespace lapidary
