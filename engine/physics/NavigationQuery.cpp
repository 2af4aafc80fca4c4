#include "physics/NavigationQuery.h"

#include <map>
#include <queue>

namespace lapidary {

namespace {

constexpr int deepestDrop = 3;
constexpr int straightCost = 10;
constexpr int diagonalCost = 14;
constexpr int heightCost = 4;
constexpr int wetCost = 15;

std::int64_t leastCost(BlockPos from, BlockPos to)
{
    const std::int64_t x = std::abs(std::int64_t{from.x} - to.x);
    const std::int64_t z = std::abs(std::int64_t{from.z} - to.z);
    return diagonalCost * std::min(x, z) + straightCost * std::abs(x - z) +
           std::int64_t{heightCost} * std::abs(from.y - to.y);
}

} // namespace

bool NavigationQuery::isOpen(BlockPos pos) const
{
    if (pos.y < 0 || pos.x < m_area.low.x || pos.x > m_area.high.x || pos.z < m_area.low.z ||
        pos.z > m_area.high.z)
        return false;
    const BlockState state = m_columns->block(pos);
    return !(*m_blocks)[state].solid || (*m_blocks)[state].oneWay ||
           m_blocks->value(state, Property::Open) == 1;
}

bool NavigationQuery::hasRoom(BlockPos feet) const
{
    for (int up = 0; up < m_height; ++up) {
        if (!isOpen(feet.offset(0, up, 0)))
            return false;
    }
    return true;
}

bool NavigationQuery::isWet(BlockPos pos) const
{
    return (*m_blocks)[m_columns->block(pos)].form == Form::Liquid;
}

bool NavigationQuery::canStand(BlockPos pos) const
{
    return hasRoom(pos) && isHeld(pos);
}

bool NavigationQuery::isHeld(BlockPos feet) const
{
    const BlockPos under = feet.next(Face::Down);
    return !isOpen(under) || isWet(feet) ||
           (m_blocks->hasSurfaces() &&
            (infoAt(under).oneWay || infoAt(under).climbable || infoAt(feet).climbable));
}

std::optional<BlockPos> NavigationQuery::landing(BlockPos from) const
{
    for (BlockPos to = from; to.y >= from.y - deepestDrop; --to.y) {
        if (isHeld(to))
            return to;
    }
    return std::nullopt;
}

std::optional<BlockPos> NavigationQuery::climb(BlockPos from, Face way) const
{
    const BlockPos to = from.next(way);
    if (!m_blocks->hasSurfaces() || !hasRoom(to))
        return std::nullopt;
    if (way == Face::Up)
        return infoAt(from).climbable || infoAt(from).oneWay ? std::optional(to) : std::nullopt;
    return infoAt(to).climbable || infoAt(to).oneWay ? landing(to) : std::nullopt;
}

std::optional<BlockPos> NavigationQuery::step(BlockPos from, int dx, int dz) const
{
    const bool diagonal = dx != 0 && dz != 0;
    if (diagonal && (!hasRoom(from.offset(dx, 0, 0)) || !hasRoom(from.offset(0, 0, dz))))
        return std::nullopt;
    const BlockPos to = from.offset(dx, 0, dz);
    if (!hasRoom(to)) {
        const bool climbs = !diagonal && isOpen(from.offset(0, m_height, 0)) && hasRoom(to.next(Face::Up));
        return climbs ? std::optional(to.next(Face::Up)) : std::nullopt;
    }
    return landing(to);
}

std::vector<BlockPos> NavigationQuery::findPath(BlockPos from, BlockPos to, int budget, int* visited) const
{
    struct Visit {
        BlockPos before;
        std::int64_t cost = 0;
    };
    // An entry of the open list, ordered by total cost, then by remaining cost, then by position, so that the
    // order is total.
    using OpenNode = std::tuple<std::int64_t, std::int64_t, BlockPos>;
    std::priority_queue<OpenNode, std::vector<OpenNode>, std::greater<>> leads;
    std::map<BlockPos, Visit> visits{{from, {}}};
    leads.emplace(leastCost(from, to), leastCost(from, to), from);

    // Eight ways lead round a cell, and the other two up and down a ladder.
    const auto neighbour = [this](BlockPos here, int way) {
        if (way == 4)
            return climb(here, Face::Up);
        return way == 9 ? climb(here, Face::Down) : step(here, way % 3 - 1, way / 3 - 1);
    };

    BlockPos nearest = from;
    int count = 0;
    while (!leads.empty() && nearest != to && count < budget) {
        const auto [whole, left, here] = leads.top();
        leads.pop();
        const std::int64_t spent = visits[here].cost;
        if (spent + left < whole)
            continue;
        ++count;
        nearest = left < leastCost(nearest, to) ? here : nearest;
        for (int way = 0; way < 10; ++way) {
            const auto next = neighbour(here, way);
            if (!next)
                continue;
            const std::int64_t cost = spent + leastCost(here, *next) + (isWet(*next) ? wetCost : 0);
            if (const auto [visit, isNew] = visits.try_emplace(*next); isNew || cost < visit->second.cost) {
                visit->second = {here, cost};
                leads.emplace(cost + leastCost(*next, to), leastCost(*next, to), *next);
            }
        }
    }

    if (visited)
        *visited = count;
    std::vector<BlockPos> path;
    for (BlockPos pos = nearest; pos != from; pos = visits[pos].before)
        path.push_back(pos);
    return path;
}

} // namespace lapidary
