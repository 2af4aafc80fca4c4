#pragma once

#include <QPointF>
#include <QWindow>

namespace lapidary {

/// Captures the mouse in a window, and turns its positions into unbounded relative movement.
class MouseLook {
public:
    explicit MouseLook(QWindow& window) : m_window(&window) {}

    /// Whether the platform lets a program move the pointer, as this needs to.
    [[nodiscard]] static bool isPossible();

    [[nodiscard]] bool isCaptured() const { return m_captured; }
    /// `at` is the pointer's place on the screen.
    void capture(const QPointF& at);
    void release();

    /// How far the pointer has moved to get to this place on the screen.
    QPointF moveTo(const QPointF& at);

private:
    [[nodiscard]] QPoint centre() const;
    void recentre();

    QWindow* m_window;
    QPointF m_last;
    bool m_captured = false;
    /// Whether the pointer has been sent to the centre and not yet been seen there.
    bool m_recentring = false;
};

} // namespace lapidary
