#include "facets/WorldBearing.h"

#include "gameplay/minimap/Exploring.h"

#include <QPointer>

namespace lapidary {

std::optional<ChartPose> ChartPose::of(const ViewFrame& frame, int player)
{
    const std::optional feet = frame.snapshot && frame.snapshot->source
                                   ? frame.positionOf(frame.snapshot->playerAt(player).entity)
                                   : std::nullopt;
    if (!feet)
        return std::nullopt;
    const ColumnSource& source = *frame.snapshot->source;
    // The camera turns between ticks too.
    const bool looks = player == 1 && !source.map() && !frame.projection.pose.detached;
    const Vec3 facing =
        lookDirection(looks ? frame.projection.pose.yaw : frame.snapshot->playerAt(player).yaw, 0);
    const Vec2 way = chartPointOf(source, facing) - chartPointOf(source, Vec3(0));
    return ChartPose{chartPointOf(source, *feet),
                     std::round(8 * glm::degrees(std::atan2(way.x, -way.y))) / 8};
}

void WorldBearing::componentComplete()
{
    connect(this, &WorldBearing::targetChanged, this, &WorldBearing::readTarget);
    readTarget();
    joinLayerOf(*this);
}

void WorldBearing::readTarget()
{
    m_target = {m_entity, m_position};
    place();
}

void WorldBearing::place()
{
    const std::optional pose = layer() ? ChartPose::of(layer()->frame(), m_player) : std::nullopt;
    const std::optional place = pose ? m_target.placeIn(layer()->frame()) : std::nullopt;
    std::optional<Vec2> offset;
    if (place) {
        // Both ends are rounded, as a minimap's ground is, so that a marker stays on its spot of that.
        const double step = std::max(m_precision, 1e-3);
        offset = (glm::round(chartPointOf(*layer()->frame().snapshot->source, *place) / step) -
                  glm::round(pose->point / step)) *
                 step;
    }
    const QPointer guard(this);
    if (pose && std::exchange(m_heading, pose->heading) != pose->heading)
        Q_EMIT headingChanged();
    if (guard && std::exchange(m_offset, offset) != offset)
        Q_EMIT offsetChanged();
}

} // namespace lapidary
