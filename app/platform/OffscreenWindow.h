#pragma once

#include <QOffscreenSurface>
#include <QOpenGLContext>
#include <QOpenGLFramebufferObject>
#include <QQuickRenderControl>
#include <QQuickWindow>

namespace lapidary {

/// A window that is never shown, and draws into a texture when it is told to.
class OffscreenWindow {
public:
    /// It is cheap until it is opened. Its items can have the active focus; in Qt 6.4, only if no window had
    /// the keyboard when it was made.
    OffscreenWindow();
    OffscreenWindow(const OffscreenWindow&) = delete;
    OffscreenWindow& operator=(const OffscreenWindow&) = delete;
    ~OffscreenWindow() { release(); }

    [[nodiscard]] QQuickWindow& window() { return m_window; }
    /// Makes it ready to draw, at this size. Throws Error.
    void open(QSize size);
    /// These send mouse events to the window. `down` is the state of the left button.
    void moveMouse(const QPointF& at, bool down);
    void turnWheel(const QPointF& at, double notches);

    /// Whether anything has changed since it was drawn.
    [[nodiscard]] bool isStale() const { return m_stale; }
    /// Brings layouts up to date without drawing.
    void polish() { m_control.polishItems(); }
    void draw();
    /// The last frame, with premultiplied alpha.
    [[nodiscard]] QImage picture();
    /// Frees what the graphics hold. Nothing can be drawn after it.
    void release();

private:
    struct Control : QQuickRenderControl {
        QWindow* renderWindow(QPoint* /*offset*/) override { return standIn; }
        QWindow* standIn = nullptr;
    };

    QOffscreenSurface m_surface;
    QOpenGLContext m_context;
    std::optional<QOpenGLFramebufferObject> m_target;
    bool m_stale = true;
    /// A mouse device of its own. With the real one, events would go to whichever item of another window has
    /// grabbed it.
    QPointingDevice m_mouse;
    bool m_down = false;
    Control m_control;
    QQuickWindow m_window;
};

} // namespace lapidary
