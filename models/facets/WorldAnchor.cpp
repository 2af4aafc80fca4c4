#include "facets/WorldAnchor.h"

#include "facets/FacetHub.h"
#include "facets/QmlValues.h"
#include "facets/game/EntityComponent.h"
#include "gameplay/bullets/Components.h"
#include "gameplay/character/Colliders.h"
#include "physics/Raycast.h"

#include <QJSValue>
#include <QQmlListReference>

namespace lapidary {
namespace {

std::optional<Vec3> positionFromQml(const QVariant& given)
{
    if (given.metaType() == QMetaType::fromType<QVector3D>()) {
        const auto vector = given.value<QVector3D>();
        return Vec3(vector.x(), vector.y(), vector.z());
    }
    const QVariant plain =
        given.metaType() == QMetaType::fromType<QJSValue>() ? given.value<QJSValue>().toVariant() : given;
    if (const QVariantList list = plain.toList(); list.size() == 3)
        return Vec3(list[0].toDouble(), list[1].toDouble(), list[2].toDouble());
    const QVariantMap parts = plain.toMap();
    if (!parts.contains(QStringLiteral("x")))
        return std::nullopt;
    return Vec3(parts[QStringLiteral("x")].toDouble(), parts[QStringLiteral("y")].toDouble(),
                parts[QStringLiteral("z")].toDouble());
}

double heightOf(const FrozenEntities& entities, Entity entity)
{
    if (const Box box = bodyOf(entities, entity); box.high.y > box.low.y)
        return box.high.y - box.low.y;
    if (const auto* target = entities.find<Target>(entity))
        return target->height;
    const auto* trigger = entities.find<Trigger>(entity);
    return trigger ? trigger->size.y : 0;
}

/// On a map, only high ground in the tilted view hides anything.
bool isBehindWall(const ViewFrame& frame, const Vec3& place, const Vec2& point)
{
    const Projection& view = frame.projection;
    if (view.map)
        return view.camera.tilted && view.lineOnMap(point).to.y > place.y + 0.01;
    constexpr double farthest = 256;
    return glm::distance(view.pose.eye, place) > farthest ||
           !isClearBetween(*frame.snapshot->columns, frame.snapshot->game->blocks, view.pose.eye,
                           place - directionOf(place - view.pose.eye) * 0.05);
}

} // namespace

WorldAnchor::WorldAnchor(QQuickItem* parent) : QQuickItem(parent), m_content(new QQuickItem(this))
{
    m_content->setVisible(false);
    connect(this, &WorldAnchor::targetChanged, this, &WorldAnchor::readTarget);
}

WorldAnchor::~WorldAnchor()
{
    if (m_layer)
        std::ranges::replace(m_layer->m_anchors, this, nullptr);
}

QQmlListProperty<QObject> WorldAnchor::content()
{
    return m_content->property("data").value<QQmlListProperty<QObject>>();
}

void WorldAnchor::componentComplete()
{
    QQuickItem::componentComplete();
    if (FacetHub* hub = FacetHub::of(*this)) {
        m_layer = &hub->anchors();
        m_layer->m_anchors.push_back(this);
        place();
    }
}

void WorldAnchor::geometryChange(const QRectF& now, const QRectF& before)
{
    QQuickItem::geometryChange(now, before);
    if (now.size() != before.size()) {
        m_content->setSize(now.size());
        place();
    }
}

void WorldAnchor::readTarget()
{
    const bool isName = m_entity.typeId() == QMetaType::QString;
    m_name = isName ? m_entity.toString().toStdString() : "";
    m_target = isName || m_entity.isNull() ? Entity{} : Entity::fromId(m_entity.toULongLong());
    m_soughtAt.reset();
    m_place = m_name.empty() && m_target == Entity{} ? positionFromQml(m_position) : std::nullopt;
    place();
}

std::optional<Vec3> WorldAnchor::placeIn(const ViewFrame& frame)
{
    if (!frame.snapshot)
        return std::nullopt;
    const Snapshot& snapshot = *frame.snapshot;
    const Vec3 offset(m_offset.x(), m_offset.y(), m_offset.z());
    if (m_place)
        return *m_place + offset;
    if (!m_name.empty() && (frame.isCut || !snapshot.entities.find<Transform>(m_target)) &&
        std::exchange(m_soughtAt, snapshot.tick) != snapshot.tick)
        m_target = entityNamed(snapshot, m_name);
    const std::optional base = frame.positionOf(m_target);
    if (!base)
        return std::nullopt;
    return *base + offset + Vec3(0, heightOf(snapshot.entities, m_target), 0);
}

void WorldAnchor::place()
{
    if (!m_layer)
        return;
    const ViewFrame& frame = m_layer->frame();
    const Vec2 size = frame.projection.size;
    const std::optional place = placeIn(frame);
    std::optional point = place ? frame.projection.project(*place) : std::nullopt;
    // One that clings stays whole. The children of any other may reach over the edge before it does.
    const Vec2 own = Vec2(width(), height()) * m_layer->pixelRatio();
    const Vec2 middle = size / 2.0 + Vec2(0, own.y / 2);
    const Vec2 half = m_clings ? glm::max((size - own) / 2.0 - m_edgeMargin * m_layer->pixelRatio(), 1.0)
                               : (size + own) / 2.0 + size.y / 8;
    const bool isInside = point && glm::all(glm::lessThanEqual(glm::abs(*point - middle), half));
    std::optional<double> angle;
    if (place && !isInside && m_clings) {
        const Vec2 way = point ? *point - middle : frame.projection.bearingOf(*place);
        point = middle + way / std::max(std::abs(way.x) / half.x, std::abs(way.y) / half.y);
        angle = glm::degrees(std::atan2(way.y, way.x));
    }
    const bool shown =
        point &&
        (angle || (place && isInside && !(m_hidesBehindWalls && isBehindWall(frame, *place, *point))));
    if (!shown && !m_isShown)
        return;

    if (shown && parentItem()) {
        // Whole points of the window keep text sharp.
        const Vec2 whole = glm::round(*point) / m_layer->pixelRatio();
        const QPointF at = parentItem()->mapFromScene({whole.x, whole.y});
        setPosition({at.x() - std::round(width() / 2), at.y() - height()});
    }
    m_content->setVisible(shown);
    const QPointer guard(this);
    if (std::exchange(m_angle, angle) != angle)
        Q_EMIT edgeChanged();
    if (guard && std::exchange(m_isShown, shown) != shown)
        Q_EMIT shownChanged();
}

} // namespace lapidary
