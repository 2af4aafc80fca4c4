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

double heightOf(const FrozenEntities& entities, Entity entity)
{
    if (entity == Entity{})
        return 0;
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

QQmlListProperty<QObject> WorldAnchor::content()
{
    return m_content->property("data").value<QQmlListProperty<QObject>>();
}

void WorldAnchor::componentComplete()
{
    QQuickItem::componentComplete();
    joinLayerOf(*this);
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
    m_target = {m_entity, m_position};
    place();
}

std::optional<Vec3> WorldAnchor::placeIn(const ViewFrame& frame)
{
    const std::optional base = m_target.placeIn(frame);
    if (!base)
        return std::nullopt;
    return *base + Vec3(m_offset.x(), m_offset.y() + heightOf(frame.snapshot->entities, m_target.entity()),
                        m_offset.z());
}

void WorldAnchor::place()
{
    if (!layer())
        return;
    const ViewFrame& frame = layer()->frame();
    const Vec2 size = frame.projection.size;
    const std::optional place = placeIn(frame);
    std::optional point = place ? frame.projection.project(*place) : std::nullopt;
    // One that clings stays whole. The children of any other may reach over the edge before it does.
    const Vec2 own = Vec2(width(), height()) * layer()->pixelRatio();
    const Vec2 middle = size / 2.0 + Vec2(0, own.y / 2);
    if (m_clings && !m_unsafe)
        m_unsafe.emplace().attach(*FacetHub::of(*this));
    const Vec2 margin = m_unsafe ? Vec2(m_unsafe->left(), m_unsafe->top()) + m_edgeMargin : Vec2(0);
    const Vec2 half = m_clings ? glm::max((size - own) / 2.0 - margin * layer()->pixelRatio(), 1.0)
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
        const Vec2 whole = glm::round(*point) / layer()->pixelRatio();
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
