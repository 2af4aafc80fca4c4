#pragma once

#include "facets/AnchorLayer.h"
#include "facets/WorldTarget.h"

#include <QPointF>
#include <QQmlParserStatus>
#include <QtQml/qqmlregistration.h>
#include <glm/trigonometric.hpp>

namespace lapidary {

/// Where a player stands on the chart in a frame, and which way they face.
struct ChartPose {
    Vec2 point{0};
    /// In degrees, clockwise from the top of the chart.
    double heading = 0;

    /// Nothing without a world, or if that player has not joined.
    [[nodiscard]] static std::optional<ChartPose> of(const ViewFrame& frame, int player);
    bool operator==(const ChartPose&) const = default;
};

/// Where an entity or a place lies from a player, in the same frame as the scene.
class WorldBearing : public QObject, public QQmlParserStatus, private FrameFollower {
    Q_OBJECT
    Q_INTERFACES(QQmlParserStatus)
    QML_ELEMENT
    /// As a WorldAnchor has them.
    Q_PROPERTY(QVariant entity MEMBER m_entity NOTIFY targetChanged FINAL)
    Q_PROPERTY(QVariant position MEMBER m_position NOTIFY targetChanged FINAL)
    Q_PROPERTY(int player MEMBER m_player NOTIFY targetChanged FINAL)
    /// The blocks that the offset is rounded to. The coarser it is, the less often bindings run.
    Q_PROPERTY(double precision MEMBER m_precision NOTIFY targetChanged FINAL)
    Q_PROPERTY(bool found READ isFound NOTIFY offsetChanged FINAL)
    /// In blocks, rightwards and downwards on a minimap that does not turn.
    Q_PROPERTY(QPointF offset READ offset NOTIFY offsetChanged FINAL)
    Q_PROPERTY(double distance READ distance NOTIFY offsetChanged FINAL)
    /// In degrees, clockwise from north: the way to it, and the way that the player faces.
    Q_PROPERTY(double angle READ angle NOTIFY offsetChanged FINAL)
    Q_PROPERTY(double heading READ heading NOTIFY headingChanged FINAL)

public:
    void classBegin() override {}
    void componentComplete() override;

    [[nodiscard]] bool isFound() const { return m_offset.has_value(); }
    [[nodiscard]] QPointF offset() const { return m_offset ? QPointF(m_offset->x, m_offset->y) : QPointF(); }
    [[nodiscard]] double distance() const { return glm::length(m_offset.value_or(Vec2(0))); }
    [[nodiscard]] double angle() const { return glm::degrees(std::atan2(offset().x(), -offset().y())); }
    [[nodiscard]] double heading() const { return m_heading; }

Q_SIGNALS:
    void targetChanged();
    void offsetChanged();
    void headingChanged();

private:
    void readTarget();
    void place() override;

    QVariant m_entity;
    QVariant m_position;
    int m_player = 1;
    double m_precision = 1.0 / 16;
    WorldTarget m_target;
    std::optional<Vec2> m_offset;
    double m_heading = 0;
};

} // namespace lapidary
