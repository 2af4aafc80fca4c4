#pragma once

#include "authoring/document/Handles.h"
#include "authoring/document/Toolbox.h"
#include "designer/ScreenEditState.h"

namespace lapidary {

/// Selects, moves and resizes the items of a screen.
class LayoutTool final : public Tool {
public:
    static constexpr ToolInfo info{
        "screen.layOut",
        "Lay out",
        "Alt+V V",
        "pointer",
        "Drag widgets in, and items by their middle or their handles. The wheel zooms.",
        true};

    explicit LayoutTool(ScreenEditState& shared) : state(shared) {}

    void press(const Pointer& pointer) override;
    void drag(const Pointer& pointer) override;
    void release(const Pointer& pointer) override;
    void hover(const Pointer& pointer) override;
    void cancel() override;
    [[nodiscard]] bool isDragging() const override { return m_drag.has_value(); }
    void draw(Overlay& overlay) override;

    /// Moves the selected item by one pixel of its design.
    void nudge(const Vec2& way);

protected:
    ScreenEditState& state;

private:
    struct Drag {
        Vec2 from;
        /// For each axis: -1 for its low edge, 1 for its high one, 0 for neither. With neither on both, all
        /// moves.
        glm::ivec2 edges{0};
        /// What a click without a move selects.
        std::optional<std::size_t> clicked = std::nullopt;
        ItemPlace place = {};
        /// What the properties that it has changed held before, and hold now.
        std::map<std::string, std::pair<double, double>> lengths = {};
    };

    /// The resize handles of the selected item, each identified by the edges that it moves.
    [[nodiscard]] Handles<glm::ivec2> handles();
    void dragBy(const Vec2& pixels);

    std::optional<Drag> m_drag;
    /// The item under the pointer.
    QPointer<QQuickItem> m_hovered;
};

} // namespace lapidary
