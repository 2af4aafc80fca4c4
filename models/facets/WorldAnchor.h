#pragma once

#include "core/Entity.h"
#include "core/Maths.h"

#include <QQuickItem>
#include <QVector3D>

#include "facets/AnchorLayer.h"
#include "facets/WorldTarget.h"
#include "facets/shell/Devices.h"
#include <optional>

namespace lapidary {

/// Keeps the middle of its bottom edge over an entity or a place in the world, in the same frame as the
/// scene. Its children are hidden while that is out of view.
class WorldAnchor : public QQuickItem, private FrameFollower {
    Q_OBJECT
    QML_ELEMENT
    Q_CLASSINFO("DefaultProperty", "content")
    Q_PROPERTY(QQmlListProperty<QObject> content READ content FINAL)
    /// An id or a name. The anchor is at the top of its box.
    Q_PROPERTY(QVariant entity MEMBER m_entity NOTIFY targetChanged FINAL)
    /// Without an entity: anything with `x`, `y` and `z`.
    Q_PROPERTY(QVariant position MEMBER m_position NOTIFY targetChanged FINAL)
    /// In blocks.
    Q_PROPERTY(QVector3D offset MEMBER m_offset NOTIFY targetChanged FINAL)
    Q_PROPERTY(bool hidesBehindWalls MEMBER m_hidesBehindWalls NOTIFY targetChanged FINAL)
    /// Whether it stays `edgeMargin` inside the edge of the safe area when its place is out of view.
    Q_PROPERTY(bool clings MEMBER m_clings NOTIFY targetChanged FINAL)
    Q_PROPERTY(double edgeMargin MEMBER m_edgeMargin NOTIFY targetChanged FINAL)
    Q_PROPERTY(bool shown READ isShown NOTIFY shownChanged FINAL)
    Q_PROPERTY(bool atEdge READ isAtEdge NOTIFY edgeChanged FINAL)
    /// At the edge: where its place lies, in degrees clockwise from the right.
    Q_PROPERTY(double angle READ angle NOTIFY edgeChanged FINAL)

public:
    explicit WorldAnchor(QQuickItem* parent = nullptr);

    [[nodiscard]] QQmlListProperty<QObject> content();
    [[nodiscard]] bool isShown() const { return m_isShown; }
    [[nodiscard]] bool isAtEdge() const { return m_angle.has_value(); }
    [[nodiscard]] double angle() const { return m_angle.value_or(0); }

Q_SIGNALS:
    void targetChanged();
    void shownChanged();
    void edgeChanged();

protected:
    void componentComplete() override;
    void geometryChange(const QRectF& now, const QRectF& before) override;

private:
    void readTarget();
    [[nodiscard]] std::optional<Vec3> placeIn(const ViewFrame& frame);
    void place() override;

    /// It holds the children, so that hiding them leaves `visible` to the screen.
    QQuickItem* m_content;
    QVariant m_entity;
    QVariant m_position;
    QVector3D m_offset;
    bool m_hidesBehindWalls = false;
    bool m_clings = false;
    double m_edgeMargin = 32;

    WorldTarget m_target;
    /// Only one that clings needs them.
    std::optional<SafeMargins> m_unsafe;
    bool m_isShown = false;
    std::optional<double> m_angle;
};

} // namespace lapidary
