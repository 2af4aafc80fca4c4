#include "authoring/screens/Alignment.h"

#include <numeric>

namespace lapidary {

std::vector<double> alignedShifts(std::span<const PixelRect> areas, const PixelRect& bounds, int axis,
                                  double share)
{
    std::vector<double> shifts;
    for (const PixelRect& area : areas)
        shifts.push_back(glm::mix(bounds.low - area.low, bounds.high - area.high, share)[axis]);
    return shifts;
}

std::vector<double> distributedShifts(std::span<const PixelRect> areas, int axis)
{
    std::vector<double> shifts(areas.size());
    if (areas.size() < 3)
        return shifts;
    std::vector<std::size_t> order(areas.size());
    std::iota(order.begin(), order.end(), 0);
    std::ranges::stable_sort(order, {},
                             [&](std::size_t index) { return (areas[index].low + areas[index].high)[axis]; });
    double at = areas[order.front()].low[axis];
    double room = areas[order.back()].high[axis] - at;
    for (const PixelRect& area : areas)
        room -= area.size()[axis];
    for (const std::size_t index : order) {
        shifts[index] = at - areas[index].low[axis];
        at += areas[index].size()[axis] + room / static_cast<double>(areas.size() - 1);
    }
    return shifts;
}

void Snapper::addArea(const PixelRect& area)
{
    for (int axis = 0; axis < 2; ++axis) {
        for (const double share : {0.0, 0.5, 1.0})
            addLine(axis, glm::mix(area.low, area.high, share)[axis]);
    }
}

Snapper::Snap Snapper::snap(int axis, std::span<const double> places) const
{
    const std::set<double>& lines = m_lines.at(static_cast<std::size_t>(axis));
    Snap best;
    for (const double place : places) {
        for (auto line = lines.lower_bound(place - m_reach); line != lines.end() && *line <= place + m_reach;
             ++line) {
            if (!best.line || std::abs(*line - place) < std::abs(best.shift))
                best = {*line - place, *line};
        }
    }
    if (!best.line && m_grid > 0 && !places.empty())
        best.shift = std::round(places.front() / m_grid) * m_grid - places.front();
    return best;
}

} // namespace lapidary
