#include "gameplay/bullets/Targets.h"

#include "gameplay/combat/Combat.h"

#include <glm/geometric.hpp>

#include <bit>
#include <numeric>

namespace lapidary {

namespace {

/// Up to so many foes are compared one by one, and not looked for in the grid.
constexpr std::size_t fewFoes = 32;
constexpr double longestSweep = 64;

} // namespace

void Targets::gather(const World& world)
{
    m_plane = {world.isSideView()};
    m_entries.clear();
    for (auto& members : m_members)
        members.clear();
    world.entities.forEach<Target>(world.awakeEntities(), [&](Entity entity, const Target& target) {
        const Vec3& at = world.entities.get<Transform>(entity).position;
        if (target.radius == 0 || isDead(world, entity) || world.removed.contains(entity))
            return;
        m_members[target.team].push_back(static_cast<std::uint32_t>(m_entries.size()));
        const Vec2 middle = m_plane.flat(at + Vec3(0, target.height / 2, 0));
        if (m_plane.isUpright)
            m_entries.push_back({entity, target.team, target.radius, middle, middle, -maxSafeInteger,
                                 maxSafeInteger, std::max(0.0, target.height / 2 - target.radius)});
        else
            m_entries.push_back(
                {entity, target.team, target.radius, middle, middle, at.y, at.y + target.height});
    });
    sortIntoGrid();
}

void Targets::catchUp(const World& world)
{
    for (Entry& entry : m_entries) {
        const auto* place = world.entities.find<Transform>(entry.entity);
        const auto* target = m_plane.isUpright ? world.entities.find<Target>(entry.entity) : nullptr;
        if (!place)
            continue;
        entry.to = m_plane.flat(place->position + Vec3(0, target ? target->height / 2 : 0, 0));
        // What a tween or a respawn has taken far away did not cross all between.
        entry.from = glm::distance(entry.from, entry.to) > longestSweep ? entry.to : entry.from;
        if (m_plane.isUpright)
            continue;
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
                visit(glm::ivec2(x, y));
        }
    };
    m_teams.assign(std::max<std::size_t>({4096, m_teams.size(), std::bit_ceil(2 * m_entries.size())}), 0);
    m_starts.assign(m_teams.size() + 1, 0);
    m_spans.clear();
    for (const Entry& entry : m_entries) {
        const Vec2 reach(entry.radius, entry.radius + entry.halfLength);
        m_spans.emplace_back(squareAt(glm::min(entry.from, entry.to) - reach),
                             squareAt(glm::max(entry.from, entry.to) + reach));
        forEachSquare(m_spans.size() - 1, [&](const glm::ivec2& square) {
            ++m_starts[bucketOf(square)];
            m_teams[bucketOf(square)] |= 1U << entry.team;
        });
    }
    std::partial_sum(m_starts.begin(), m_starts.end(), m_starts.begin());
    m_listed.resize(m_starts.back());
    for (auto entry = static_cast<std::uint32_t>(m_entries.size()); entry-- > 0;)
        forEachSquare(entry, [&](const glm::ivec2& square) {
            m_listed[--m_starts[bucketOf(square)]] = {square, entry};
        });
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
        // A search of more squares than there are targets is slower than asking each.
        if (half * half > static_cast<double>(m_entries.size() + 256)) {
            for (const Entry& foe : m_entries)
                static_cast<void>(foe.team != team && compare(foe));
            return nearest;
        }
        forEachIn(point - half, point + half, foesOf(team), compare);
        if (least <= half * half)
            return nearest;
    }
}

} // namespace lapidary
