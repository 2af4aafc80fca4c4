#pragma once

#include <QPainterPath>
#include <QQuickPaintedItem>

namespace lapidary {

/// Draws a timeline's ellipse or path with smooth edges, at as many pixels as it is shown with.
///
/// It fills its parent and as much round that as the line and the points need.
class ShapeItem : public QQuickPaintedItem {
    Q_OBJECT
    QML_ELEMENT
    /// The fields of a `path` component or, without `points`, of an `ellipse`.
    Q_PROPERTY(QVariantMap look MEMBER m_look NOTIFY changed FINAL)
    Q_PROPERTY(QSizeF frame MEMBER m_frame NOTIFY changed FINAL)
    /// The pixels that one point of the stage takes.
    Q_PROPERTY(double zoom MEMBER m_zoom NOTIFY changed FINAL)

public:
    explicit ShapeItem(QQuickItem* parent = nullptr);

    void paint(QPainter* painter) override;

Q_SIGNALS:
    void changed();

private:
    void reshape();

    QVariantMap m_look;
    QSizeF m_frame;
    double m_zoom = 1;
    QPainterPath m_path;
};

} // namespace lapidary
