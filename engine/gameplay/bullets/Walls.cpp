#include "gameplay/bullets/Walls.h"

namespace lapidary {
namespace {

/// The fraction of a path at which it enters a rectangle, or more than 1.
double entryInto(const Vec2& low, const Vec2& high, const Vec2& from, const Vec2& way)
{
    constexpr double never = 2;
    double enters = 0;
    double leaves = 1;
    for (const int axis : {0, 1}) {
        if (way[axis] == 0 && (from[axis] < low[axis] || from[axis] > high[axis]))
            return never;
        if (way[axis] == 0)
            continue;
        const double first = (low[axis] - from[axis]) / way[axis];
        const double second = (high[axis] - from[axis]) / way[axis];
        enters = std::max(enters, std::min(first, second));
        leaves = std::min(leaves, std::max(first, second));
    }
    return enters <= leaves ? enters : never;
}

} // namespace

void Walls::follow(const World& world)
{
    m_world = &world;
    if (m_source == world.terrain.source() && m_edits == world.terrain.editHash() &&
        m_area == world.sharedAwakeArea())
        return;
    m_source = world.terrain.source();
    m_edits = world.terrain.editHash();
    m_area = world.sharedAwakeArea();
    m_plane = {world.isSideView()};
    ++m_version;
    if (std::exchange(m_used, 0) > 0)
        std::ranges::fill(m_pages, Page());
}

Walls::Page& Walls::probe(const glm::ivec3& key)
{
    std::size_t slot = slotOf(key);
    while (m_pages[slot].isUsed && m_pages[slot].key != key)
        slot = (slot + 1) & (m_pages.size() - 1);
    return m_pages[slot];
}

const Walls::Page& Walls::findPage(const glm::ivec3& key)
{
    if (const Page& known = probe(key); known.isUsed)
        return known;
    if (++m_used * 4 > m_pages.size()) {
        for (const Page& old : std::exchange(m_pages, std::vector<Page>(2 * m_pages.size()))) {
            if (old.isUsed)
                probe(old.key) = old;
        }
    }
    const glm::ivec2 first = glm::ivec2(key) * sectionSize;
    const BlockPos corner = m_plane.block(first, key.z);
    Page& page =
        probe(key) = {key, true, m_area->simulates(corner.column()) && (!m_plane.isUpright || corner.y >= 0)};
    const Column* column =
        page.isSimulated && corner.inWorld() ? m_world->terrain.columns().find(corner.column()) : nullptr;
    for (int cell = 0; column && !column->section(corner.y >> 4).isAir() && cell < cellsPerLayer; ++cell) {
        const StateInfo& info =
            m_world->blocks()[column->block(m_plane.block(first + glm::ivec2(cell & 15, cell >> 4), key.z))];
        page.closed[cell >> 4] |=
            static_cast<std::uint16_t>((info.solid && !info.oneWay ? 1U : 0U) << (cell & 15));
    }
    return page;
}

std::optional<double> Walls::firstHitIn(glm::ivec2 low, glm::ivec2 high, const Vec2& from, const Vec2& to,
                                        double across)
{
    double first = 2;
    for (glm::ivec2 cell = low; cell.y <= high.y; ++cell.y) {
        for (cell.x = low.x; cell.x <= high.x; ++cell.x) {
            if (!isClosed(cell, floorToInt(across)))
                continue;
            const BlockPos pos = m_plane.block(cell, floorToInt(across));
            for (const ShapeBox& part : m_world->blocks()[m_world->terrain.columns().block(pos)].boxes) {
                const Box box = placeBox(part, pos);
                const Vec2 one = m_plane.flat(box.low);
                const Vec2 other = m_plane.flat(box.high);
                if (across >= m_plane.across(box.low) && across < m_plane.across(box.high))
                    first = std::min(first,
                                     entryInto(glm::min(one, other), glm::max(one, other), from, to - from));
            }
        }
    }
    return first <= 1 ? std::optional(first) : std::nullopt;
}

Vec2 Walls::slide(const Vec3& position, double halfWidth, const Vec2& motion)
{
    const int layer = layerOf(position);
    Vec2 at = m_plane.bodyAt(position);
    if (isClosed(cellUnder(at), layer))
        return motion;
    // Move in steps that are too short to tunnel through a cell.
    constexpr double longestStep = 0.45;
    const int steps = 1 + floorToInt(std::max(std::abs(motion.x), std::abs(motion.y)) / longestStep);
    glm::ivec2 taken(0);
    for (int step = 0; step < 2 * steps; ++step) {
        const int axis = step % 2;
        Vec2 edge = at;
        edge[axis] += motion[axis] / steps + std::copysign(std::min(halfWidth, longestStep), motion[axis]);
        if (isClosed(cellUnder(edge), layer))
            continue;
        at[axis] += motion[axis] / steps;
        ++taken[axis];
    }
    return motion * (Vec2(taken) / static_cast<double>(steps));
}

} // namespace lapidary
