#pragma once

#include <QQuickItem>

#include <functional>

namespace lapidary {

/// Lies under the screens, and so gets the presses of the mouse and of fingers that no control has taken,
/// with their drags and releases.
class ClickCatcher : public QQuickItem {
public:
    using Listener = std::function<void(const QMouseEvent&)>;

    /// It fills the stage.
    ClickCatcher(QQuickItem& stage, Listener listener) : m_listener(std::move(listener))
    {
        setParentItem(&stage);
        setZ(-0.5);
        setAcceptedMouseButtons(Qt::AllButtons);
    }

    [[nodiscard]] bool contains(const QPointF& point) const override
    {
        return parentItem() && parentItem()->contains(point);
    }

protected:
    void mousePressEvent(QMouseEvent* event) override
    {
        // A TapHandler lets a press go on, and only watches it.
        event->setAccepted(event->passiveGrabbers(event->point(0)).isEmpty());
        if (event->isAccepted())
            m_listener(*event);
    }
    void mouseMoveEvent(QMouseEvent* event) override { m_listener(*event); }
    void mouseReleaseEvent(QMouseEvent* event) override { m_listener(*event); }

private:
    Listener m_listener;
};

} // namespace lapidary
