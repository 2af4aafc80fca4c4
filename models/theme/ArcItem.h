#pragma once

#include <QPainter>
#include <QPainterPath>
#include <QQuickPaintedItem>

namespace lapidary {

/// A part of a ring, or of a disc if it is thick enough. Angles are in degrees, clockwise from the top.
class ArcItem : public QQuickPaintedItem {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(double from MEMBER m_from NOTIFY changed FINAL)
    Q_PROPERTY(double sweep MEMBER m_sweep NOTIFY changed FINAL)
    Q_PROPERTY(double thickness MEMBER m_thickness NOTIFY changed FINAL)
    Q_PROPERTY(QColor color MEMBER m_color NOTIFY changed FINAL)

public:
    explicit ArcItem(QQuickItem* parent = nullptr) : QQuickPaintedItem(parent)
    {
        setAntialiasing(true);
        connect(this, &ArcItem::changed, this, [this] { update(); });
    }

    void paint(QPainter* painter) override
    {
        const double inset = std::min({m_thickness, width() / 2, height() / 2});
        QPainterPath path;
        path.arcMoveTo(boundingRect(), 90 - m_from);
        path.arcTo(boundingRect(), 90 - m_from, -m_sweep);
        if (const QRectF hole = boundingRect().adjusted(inset, inset, -inset, -inset); hole.isEmpty())
            path.lineTo(hole.center());
        else
            path.arcTo(hole, 90 - m_from - m_sweep, m_sweep);
        painter->fillPath(path, m_color);
    }

Q_SIGNALS:
    void changed();

private:
    double m_from = 0;
    double m_sweep = 360;
    double m_thickness = 8;
    QColor m_color;
};

} // namespace lapidary
