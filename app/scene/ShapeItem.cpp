#include "scene/ShapeItem.h"

#include <QPainter>

#include <cmath>

namespace lapidary {

namespace {

QVariant fieldOf(const QVariantMap& look, const char* name)
{
    return look.value(QLatin1String(name));
}

/// A smooth one is a Catmull-Rom spline.
QPainterPath pathThrough(const QList<QPointF>& points, bool smooth, bool closed)
{
    const qsizetype count = points.size();
    const auto at = [&](qsizetype index) {
        return points[closed ? (index + count) % count : std::clamp<qsizetype>(index, 0, count - 1)];
    };
    QPainterPath path(points.value(0));
    for (qsizetype index = 0; index < count - (closed ? 0 : 1); ++index) {
        if (smooth)
            path.cubicTo(at(index) + (at(index + 1) - at(index - 1)) / 6,
                         at(index + 1) - (at(index + 2) - at(index)) / 6, at(index + 1));
        else
            path.lineTo(at(index + 1));
    }
    return path;
}

} // namespace

ShapeItem::ShapeItem(QQuickItem* parent) : QQuickPaintedItem(parent)
{
    setAntialiasing(true);
    setTransformOrigin(TopLeft);
    connect(this, &ShapeItem::changed, this, &ShapeItem::reshape);
}

void ShapeItem::reshape()
{
    constexpr double maxPixels = 4096;
    const double line = fieldOf(m_look, "line").toDouble();
    const QVariantList numbers = fieldOf(m_look, "points").toList();
    QList<QPointF> points;
    for (qsizetype index = 0; index + 1 < numbers.size(); index += 2)
        points << QPointF(std::clamp(numbers[index].toDouble(), -100.0, 100.0) * m_frame.width(),
                          std::clamp(numbers[index + 1].toDouble(), -100.0, 100.0) * m_frame.height());
    m_path = pathThrough(points, fieldOf(m_look, "smooth").toBool(), fieldOf(m_look, "closed").toBool());
    if (!fieldOf(m_look, "points").isValid())
        m_path.addEllipse(QRectF({}, m_frame).adjusted(line / 2, line / 2, -line / 2, -line / 2));

    // Round the bounds up in steps, so that a shape which grows is not reallocated in each frame.
    const QRectF bounds =
        m_path.boundingRect().adjusted(-line / 2 - 2, -line / 2 - 2, line / 2 + 2, line / 2 + 2);
    const double pixels = std::min(std::exp2(std::ceil(2 * std::log2(std::max(m_zoom, 0.01))) / 2),
                                   maxPixels / std::max(bounds.width(), bounds.height()));
    setPosition(bounds.topLeft());
    setSize((bounds.size() * pixels).toSize() + QSize(1, 1));
    setScale(1 / pixels);
    update();
}

void ShapeItem::paint(QPainter* painter)
{
    const double line = fieldOf(m_look, "line").toDouble();
    const double drawn = m_look.value(QStringLiteral("drawn"), 1).toDouble();
    painter->scale(1 / scale(), 1 / scale());
    painter->translate(-position());
    painter->fillPath(m_path, QColor(fieldOf(m_look, "fill").toString()));
    if (line <= 0 || drawn <= 0)
        return;
    QPen pen(QColor(fieldOf(m_look, "stroke").toString()), line, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin);
    if (const double length = m_path.length() / line; drawn < 1)
        pen.setDashPattern({drawn * length, 2 * length + 2});
    painter->strokePath(m_path, pen);
}

} // namespace lapidary
