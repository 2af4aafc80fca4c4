#include "input/MouseLook.h"

#include <QCursor>
#include <QGuiApplication>

namespace lapidary {

bool MouseLook::isPossible()
{
    return !QGuiApplication::platformName().startsWith(u"wayland");
}

QPoint MouseLook::centre() const
{
    return m_window->mapToGlobal(QPoint(m_window->width() / 2, m_window->height() / 2));
}

void MouseLook::capture(const QPointF& at)
{
    m_captured = true;
    m_last = at;
    m_window->setCursor(Qt::BlankCursor);
    m_window->setMouseGrabEnabled(true);
    recentre();
}

void MouseLook::release()
{
    if (!std::exchange(m_captured, false))
        return;
    m_recentring = false;
    m_window->setMouseGrabEnabled(false);
    m_window->unsetCursor();
}

/// The pointer is left alone near the centre, so that it jumps seldom and far.
void MouseLook::recentre()
{
    const QPointF offset = m_last - centre();
    if (m_recentring ||
        (std::abs(offset.x()) < m_window->width() / 8.0 && std::abs(offset.y()) < m_window->height() / 8.0))
        return;
    m_recentring = true;
    QCursor::setPos(m_window->screen(), centre());
}

QPointF MouseLook::moveTo(const QPointF& at)
{
    // Events from before the jump may still be on their way; those lie nearer the last place than the centre.
    if (m_recentring && (at - centre()).manhattanLength() < (at - m_last).manhattanLength()) {
        m_recentring = false;
        m_last = centre();
    }
    const QPointF moved = at - std::exchange(m_last, at);
    recentre();
    return moved;
}

} // namespace lapidary
