#include "facets/WorldTarget.h"

#include "facets/game/EntityComponent.h"

#include <QJSValue>
#include <QVector3D>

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

} // namespace

WorldTarget::WorldTarget(const QVariant& entity, const QVariant& position)
{
    if (entity.typeId() == QMetaType::QString)
        m_name = entity.toString().toStdString();
    else if (!entity.isNull())
        m_entity = Entity::fromId(entity.toULongLong());
    if (m_name.empty() && m_entity == Entity{})
        m_place = positionFromQml(position);
}

std::optional<Vec3> WorldTarget::placeIn(const ViewFrame& frame)
{
    if (!frame.snapshot || m_place)
        return frame.snapshot ? m_place : std::nullopt;
    const Snapshot& snapshot = *frame.snapshot;
    if (!m_name.empty() && (frame.isCut || !snapshot.entities.find<Transform>(m_entity)) &&
        std::exchange(m_soughtAt, snapshot.tick) != snapshot.tick)
        m_entity = entityNamed(snapshot, m_name);
    return frame.positionOf(m_entity);
}

} // namespace lapidary
