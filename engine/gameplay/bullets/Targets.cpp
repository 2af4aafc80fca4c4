#include "gameplay/bullets/Targets.h"

#include "gameplay/combat/Combat.h"

#include <glm/geometric.hpp>

#include <numeric>

namespace lapidary {

namespace {

/// Up to so many foes are compared one by one, and not looked for in the grid.
constexpr std::size_t fewFoes = 32;

} // namespace

void Targets::gather(const World& world)
{
    m_arena = Arena::of(world);
    m_entries.clear();
    for (auto& members : m_members)
        members.clear();
    world.entities.forEach<Target>(world.awakeEntities(), [&](Entity entity, const Target& target) {
        const Vec3& at = world.entities.get<Transform>(entity).position;
        if (target.radius == 0 || isDead(world, entity) || world.removed.contains(entity))
            return;
        m_members[target.team].push_back(static_cast<std::uint32_t>(m_entries.size()));
        m_entries.push_back(
            {entity, target.team, target.radius, flatOf(at), flatOf(at), at.y, at.y + target.height});
    });
    sortIntoGrid();
}

void Targets::catchUp(const World& world)
{
    m_arena = Arena::of(world);
    for (Entry& entry : m_entries) {
        const auto* place = world.entities.find<Transform>(entry.entity);
        if (!place)
            continue;
        entry.to = flatOf(place->position);
        entry.high += std::max(0.0, place->position.y - entry.low);
        entry.low = std::min(entry.low, place->position.y);
    }
    sortIntoGrid();
}

void Targets::sortIntoGrid()
{
    const auto forEachSquare = [this](std::size_t entry, auto visit) {
        const auto [first, last] = m_spans[entry];
        for (int y = first.y; y <= last.y; ++y) {
            for (int x = first.x; x <= last.x; ++x)
                visit(y * across + x);
        }
    };
    m_starts.fill(0);
    m_teams.fill(0);
    m_spans.clear();
    for (const Entry& entry : m_entries) {
        m_spans.emplace_back(squareAt(glm::min(entry.from, entry.to) - entry.radius),
                             squareAt(glm::max(entry.from, entry.to) + entry.radius));
        forEachSquare(m_spans.size() - 1, [&](int square) {
            ++m_starts[square];
            m_teams[square] |= 1U << entry.team;
        });
    }
    std::partial_sum(m_starts.begin(), m_starts.end(), m_starts.begin());
    m_listed.resize(m_starts.back());
    for (auto entry = static_cast<std::uint32_t>(m_entries.size()); entry-- > 0;)
        forEachSquare(entry, [&](int square) { m_listed[--m_starts[square]] = entry; });
}

const Targets::Entry* Targets::nearestFoe(const Vec2& point, int team, double range) const
{
    const Entry* nearest = nullptr;
    double least = range * range;
    const auto compare = [&](const Entry& foe) {
        const double squared = glm::dot(foe.to - point, foe.to - point);
        if (squared < least || (squared == least && (!nearest || &foe < nearest))) {
            nearest = &foe;
            least = squared;
        }
        return true;
    };
    if (m_entries.size() - m_members[team].size() <= fewFoes) {
        for (const auto& members : m_members) {
            for (const std::uint32_t index :
                 &members == &m_members[team] ? std::span<const std::uint32_t>() : members)
                compare(m_entries[index]);
        }
        return nearest;
    }
    for (int reach = squareSide;; reach *= 2) {
        const double half = std::min<double>(reach, range);
        forEachIn(point - half, point + half, foesOf(team), compare);
        if (least <= half * half)
            return nearest;
    }
}

} // namespace lapidary
