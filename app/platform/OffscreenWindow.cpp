#include "platform/OffscreenWindow.h"

#include "core/Error.h"

#include <QDeadlineTimer>
#include <QGuiApplication>
#include <QQuickGraphicsDevice>
#include <QQuickItem>
#include <QQuickRenderTarget>

namespace lapidary {

OffscreenWindow::OffscreenWindow()
    : m_mouse(QStringLiteral("preview"), -1, QInputDevice::DeviceType::Mouse,
              QPointingDevice::PointerType::Generic,
              QInputDevice::Capability::Position | QInputDevice::Capability::Hover |
                  QInputDevice::Capability::Scroll,
              1, 1),
      m_window(&m_control)
{
    m_window.setColor(Qt::transparent);
    for (const auto changed : {&QQuickRenderControl::sceneChanged, &QQuickRenderControl::renderRequested})
        QObject::connect(&m_control, changed, &m_window, [this] { m_stale = true; });
    // Qt gives the focus only to what is drawn into the window that has it. Only for a moment, or the
    // shortcuts of these items would answer in that window.
    m_control.standIn = QGuiApplication::focusWindow();
    QFocusEvent event(QEvent::FocusIn);
    QCoreApplication::sendEvent(&m_window, &event);
    m_control.standIn = nullptr;
}

void OffscreenWindow::open(QSize size)
{
    const bool isNew = !m_context.isValid();
    if (isNew)
        m_surface.create();
    if ((isNew && !m_context.create()) || !m_context.makeCurrent(&m_surface))
        throw Error("no usable graphics: OpenGL cannot draw without a window here");
    if (isNew)
        m_window.setGraphicsDevice(QQuickGraphicsDevice::fromOpenGLContext(&m_context));
    m_stale = true;
    if (m_target && m_target->size() == size)
        return;
    m_window.resize(size);
    m_window.contentItem()->setSize(size);
    m_target.emplace(size);
    if ((isNew && !m_control.initialize()) || !m_target->isValid())
        throw Error("no usable graphics: a picture of " + std::to_string(size.width()) + "x" +
                    std::to_string(size.height()) + " cannot be drawn");
    m_window.setRenderTarget(QQuickRenderTarget::fromOpenGLTexture(m_target->texture(), size));
}

void OffscreenWindow::moveMouse(const QPointF& at, bool down)
{
    const bool isMove = std::exchange(m_down, down) == down;
    const QEvent::Type ofButton = down ? QEvent::MouseButtonPress : QEvent::MouseButtonRelease;
    QMouseEvent event(isMove ? QEvent::MouseMove : ofButton, at, at, isMove ? Qt::NoButton : Qt::LeftButton,
                      down ? Qt::LeftButton : Qt::NoButton, {}, &m_mouse);
    event.setTimestamp(static_cast<quint64>(QDeadlineTimer::current().deadline()));
    QCoreApplication::sendEvent(&m_window, &event);
}

void OffscreenWindow::turnWheel(const QPointF& at, double notches)
{
    QWheelEvent event(at, at, {}, {0, qRound(notches * int{QWheelEvent::DefaultDeltasPerStep})}, {}, {},
                      Qt::NoScrollPhase, false, Qt::MouseEventNotSynthesized, &m_mouse);
    event.setTimestamp(static_cast<quint64>(QDeadlineTimer::current().deadline()));
    QCoreApplication::sendEvent(&m_window, &event);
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
    if (m_context.isValid() && m_context.makeCurrent(&m_surface))
        m_control.invalidate();
}

} // namespace lapidary
