#include "gameplay/character/TiltedSolids.h"

#include <algorithm>

namespace lapidary {
namespace {

/// The gap that a walker keeps to them.
constexpr double walkerSkin = 0.004;

} // namespace

void TiltedSolids::add(Entity entity, ConvexPart part)
{
    const Box bounds = part.boundsAt({}).grown(4 * walkerSkin);
    m_parts.push_back({entity, std::move(part), bounds});
}

double TiltedSolids::sweep(const Box& box, int axis, double distance) const
{
    Vec3 direction{};
    direction[axis] = distance < 0 ? -1 : 1;
    double reach = std::abs(distance);
    for (const Part& part : m_parts) {
        if (!part.bounds.overlaps(box.around(box.moved(direction * reach))))
            continue;
        if (const std::optional hit = castPart(partOfBox(box), direction, reach, part.convex, walkerSkin))
            reach = std::min(reach, snapToGrid(Vec3(hit->distance)).x);
    }
    return reach * direction[axis];
}

std::vector<TiltedSolids::Touch> TiltedSolids::touching(const Box& box) const
{
    std::vector<Touch> touches;
    for (const Part& part : m_parts) {
        if (!part.bounds.overlaps(box))
            continue;
        if (const ShapeHit gap = gapBetween(partOfBox(box), part.convex); gap.distance < 3 * walkerSkin)
            touches.push_back({part.entity, gap.normal});
    }
    return touches;
}

bool TiltedSolids::isOnSteepSlope(const Box& box) const
{
    double rise = 0;
    for (const Touch& touch : touching(box))
        rise = std::max(rise, touch.normal.y);
    return rise > 0.02 && rise < leastRise;
}

} // namespace lapidary
