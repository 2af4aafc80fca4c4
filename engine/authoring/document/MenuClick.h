#pragma once

#include "authoring/document/Tool.h"

namespace lapidary {

/// Tells a click of the right button, which opens the context menu, from a drag, which moves the view.
class MenuClick {
public:
    /// Call it with all input. Returns whether that ends a click.
    [[nodiscard]] bool endsWith(const Pointer& pointer)
    {
        const bool isRight = pointer.button == Pointer::Button::Right;
        if (isRight && pointer.kind == Pointer::Kind::Press)
            m_at = pointer.at;
        else if (m_at && isDrag(*m_at, pointer.at))
            m_at.reset();
        return isRight && pointer.kind == Pointer::Kind::Release && std::exchange(m_at, std::nullopt);
    }
    /// Whether the button is down, and has not moved yet.
    [[nodiscard]] bool isPending() const { return m_at.has_value(); }

private:
    std::optional<Vec2> m_at;
};

} // namespace lapidary
