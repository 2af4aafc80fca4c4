#pragma once

#include "authoring/document/Handles.h"
#include "authoring/document/Toolbox.h"
#include "designer/ItemDrag.h"

namespace lapidary {

/// Selects the items of a screen, and starts the drags that move and resize them.
class LayoutTool final : public Tool {
public:
    static constexpr ToolInfo info{"screen.layOut",
                                   "Lay out",
                                   "Alt+V V",
                                   "pointer",
                                   "Drag widgets in. Shift or a box selects several; Ctrl drags without "
                                   "snapping; the right button has a menu.",
                                   true};

    explicit LayoutTool(ScreenEditState& shared) : state(shared) {}

    void press(const Pointer& pointer) override;
    void drag(const Pointer& pointer) override;
    void release(const Pointer& pointer) override;
    void hover(const Pointer& pointer) override;
    void cancel() override;
    [[nodiscard]] bool isDragging() const override { return m_press.has_value(); }
    void draw(Overlay& overlay) override;

    /// Moves the selected items by one pixel of their design.
    void nudge(const Vec2& way);
    /// Is called for a double click on an object.
    std::function<void(std::size_t)> opened;

protected:
    ScreenEditState& state;

private:
    struct Press {
        Vec2 from;
        Vec2 to;
        /// What a click without a move selects.
        std::optional<std::size_t> clicked = std::nullopt;
        /// The edges of the handle that it is on, or the axis and the index of the guide.
        std::optional<glm::ivec2> edges = std::nullopt;
        std::optional<std::pair<int, std::size_t>> guide = std::nullopt;
        /// Whether it is on what was selected before, and whether a drag from it draws a box.
        bool isOnSelection = false;
        bool drawsBox = false;
        bool hasMoved = false;
        bool isDouble = false;
    };

    /// The resize handles of the selected item, each identified by the edges that it moves.
    [[nodiscard]] Handles<glm::ivec2> handles();
    [[nodiscard]] std::optional<std::pair<int, std::size_t>> guideAt(const Vec2& at) const;
    /// Whether an object fills its parent, so that it is a background and nothing to drag.
    [[nodiscard]] bool isGround(std::optional<std::size_t> object);
    /// Replaces each selected item that its parent places with that parent.
    void selectHolders();
    void selectInBox(const Press& press, bool adds);
    void drawGuides(Overlay& overlay) const;

    std::optional<Press> m_press;
    std::optional<ItemDrag> m_drag;
    /// The item under the pointer.
    QPointer<QQuickItem> m_hovered;
};

} // namespace lapidary
