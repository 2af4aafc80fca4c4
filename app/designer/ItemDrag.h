#pragma once

#include "authoring/screens/Alignment.h"
#include "designer/Containers.h"
#include "designer/ItemMover.h"

namespace lapidary {

/// One drag of items on the canvas. It moves or resizes them with snapping, and a move may end in another
/// container or at another place in a row. Only the items follow the pointer; the text changes at the end.
class ItemDrag {
public:
    /// `edges` has for each axis -1 for the low edge, 1 for the high one, or 0 for neither. With neither on
    /// both, all moves. Points are in the preview.
    ItemDrag(ScreenEditState& state, const ScreenEditState::Objects& items, const glm::ivec2& edges,
             const QPointF& from);

    /// Without `assists`, it neither snaps nor leaves its parent.
    void moveTo(const QPointF& point, bool assists);
    void finish();
    void cancel();
    void draw(Overlay& overlay) const;

private:
    [[nodiscard]] Vec2 snapped(Vec2 shift);
    [[nodiscard]] std::optional<Landing> landingAt(const QPointF& point) const;

    ScreenEditState* m_state;
    ScreenEditState::Objects m_items;
    glm::ivec2 m_edges;
    QPointF m_from;
    ItemMover m_mover;
    Snapper m_snapper;
    DropTargets m_targets;
    /// Whether their parent places them, so that only their outline follows the pointer.
    bool m_isArranged = false;
    Vec2 m_shift{0};
    std::array<std::optional<double>, 2> m_snapLines;
    std::optional<Landing> m_landing;
};

} // namespace lapidary
