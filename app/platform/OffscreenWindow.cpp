#include "platform/OffscreenWindow.h"

#include "core/Error.h"

#include <QGuiApplication>
#include <QQuickGraphicsDevice>
#include <QQuickItem>
#include <QQuickRenderTarget>

namespace lapidary {

OffscreenWindow::OffscreenWindow(QSize size) : m_window(&m_control)
{
    m_surface.create();
    if (!m_context.create() || !m_context.makeCurrent(&m_surface))
        throw Error("no usable graphics: OpenGL cannot draw without a window here");
    m_window.setGraphicsDevice(QQuickGraphicsDevice::fromOpenGLContext(&m_context));
    m_window.setColor(Qt::transparent);
    m_window.resize(size);
    m_window.contentItem()->setSize(size);
    m_target.emplace(size);
    if (!m_control.initialize() || !m_target->isValid())
        throw Error("no usable graphics: a picture of " + std::to_string(size.width()) + "x" +
                    std::to_string(size.height()) + " cannot be drawn");
    m_window.setRenderTarget(QQuickRenderTarget::fromOpenGLTexture(m_target->texture(), size));
    for (const auto changed : {&QQuickRenderControl::sceneChanged, &QQuickRenderControl::renderRequested})
        QObject::connect(&m_control, changed, &m_window, [this] { m_stale = true; });
}

void OffscreenWindow::pretendFocus()
{
    // Qt gives the focus only to what is drawn into the window that has it. Only for a moment, or the
    // shortcuts of these items would answer in that window.
    m_control.standIn = QGuiApplication::focusWindow();
    QFocusEvent event(QEvent::FocusIn);
    QCoreApplication::sendEvent(&m_window, &event);
    m_control.standIn = nullptr;
}

void OffscreenWindow::draw()
{
    m_control.polishItems();
    m_stale = false;
    m_control.beginFrame();
    m_control.sync();
    m_control.render();
    m_control.endFrame();
}

QImage OffscreenWindow::picture()
{
    m_context.makeCurrent(&m_surface);
    return m_target->toImage();
}

void OffscreenWindow::release()
{
    m_context.makeCurrent(&m_surface);
    m_control.invalidate();
}

} // namespace lapidary
