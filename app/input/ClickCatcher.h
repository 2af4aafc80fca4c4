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

    /// Whether an item whose `stopsPointer` is true shows at a point of the window.
    [[nodiscard]] bool isCovered(QPointF point) const { return parentItem() && covers(*parentItem(), point); }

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
    static bool covers(const QQuickItem& item, QPointF point)
    {
        const bool isInside = item.contains(item.mapFromScene(point));
        if (!item.isVisible() || item.opacity() == 0 || (item.clip() && !isInside))
            return false;
        return (isInside && item.property("stopsPointer").toBool()) ||
               std::ranges::any_of(item.childItems(),
                                   [&](const QQuickItem* child) { return covers(*child, point); });
    }

    Listener m_listener;
};

} // namespace lapidary
