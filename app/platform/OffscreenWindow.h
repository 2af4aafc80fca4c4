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
    /// Throws Error.
    explicit OffscreenWindow(QSize size);
    OffscreenWindow(const OffscreenWindow&) = delete;
    OffscreenWindow& operator=(const OffscreenWindow&) = delete;
    ~OffscreenWindow() { release(); }

    [[nodiscard]] QQuickWindow& window() { return m_window; }
    /// From now on its items can have the active focus, whichever window has the keyboard.
    void pretendFocus();

    /// Whether anything has changed since it was drawn.
    [[nodiscard]] bool isStale() const { return m_stale; }
    /// Brings layouts up to date without drawing.
    void polish() { m_control.polishItems(); }
    void draw();
    /// Its alpha is multiplied in.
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
    Control m_control;
    QQuickWindow m_window;
};

} // namespace lapidary
