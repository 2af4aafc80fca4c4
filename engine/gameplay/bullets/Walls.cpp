#include "gameplay/bullets/Walls.h"

#include <glm/geometric.hpp>

namespace lapidary {

namespace {

constexpr std::uint16_t unreached = 0xFFFF;
/// The four sides come first.
constexpr std::array<glm::ivec2, 8> around{
    {{1, 0}, {-1, 0}, {0, 1}, {0, -1}, {1, 1}, {1, -1}, {-1, 1}, {-1, -1}}};

bool isInArena(const glm::ivec2& cell)
{
    return std::min(cell.x, cell.y) >= 0 && std::max(cell.x, cell.y) < Arena::side;
}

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
    const Arena arena = Arena::of(world);
    if (m_source == world.terrain.source() && m_edits == world.terrain.editHash() && m_arena == arena)
        return;
    m_source = world.terrain.source();
    m_edits = world.terrain.editHash();
    m_arena = arena;
    m_known.reset();
}

void Walls::fill(int y)
{
    m_known.set(slotOf(y));
    Layer& filled = m_layers[slotOf(y)];
    filled.goal.reset();
    filled.closed.assign(cells, 0);
    constexpr int across = Arena::side / sectionSize;
    for (int index = 0; slotOf(y) < worldHeight && index < across * across; ++index) {
        const glm::ivec2 first = glm::ivec2(index % across, index / across) * sectionSize;
        const BlockPos corner{m_arena.corner.x + first.x, y, m_arena.corner.y + first.y};
        const Column* column = m_world->terrain.columns().find(corner.column());
        if (!column || column->section(y >> 4).isAir())
            continue;
        for (int cell = 0; cell < cellsPerLayer; ++cell) {
            const BlockState state = column->block(corner.offset(cell & 15, 0, cell >> 4));
            filled.closed[Arena::indexOf(first + glm::ivec2(cell & 15, cell >> 4))] =
                m_world->blocks()[state].solid ? 1 : 0;
        }
    }
}

std::optional<double> Walls::firstHitIn(glm::ivec2 low, glm::ivec2 high, const Vec2& from, const Vec2& to,
                                        double y)
{
    const std::uint8_t* closed = layer(floorToInt(y));
    double first = 2;
    for (glm::ivec2 cell = low; cell.y <= high.y; ++cell.y) {
        for (cell.x = low.x; cell.x <= high.x; ++cell.x) {
            if (closed[Arena::indexOf(cell)] == 0)
                continue;
            const BlockPos pos{m_arena.corner.x + cell.x, floorToInt(y), m_arena.corner.y + cell.y};
            for (const ShapeBox& part : m_world->blocks()[m_world->terrain.columns().block(pos)].boxes) {
                if (const Box box = placeBox(part, pos); y >= box.low.y && y < box.high.y)
                    first = std::min(first, entryInto(flatOf(box.low), flatOf(box.high), from, to - from));
            }
        }
    }
    return first <= 1 ? std::optional(first) : std::nullopt;
}

Vec2 Walls::slide(const Vec3& position, double halfWidth, const Vec2& motion)
{
    const std::uint8_t* closed = layer(layerOfFeet(position.y));
    const auto isClosed = [&](const Vec2& point) {
        return closed[Arena::indexOf(m_arena.cellAt(point))] != 0;
    };
    Vec2 at = flatOf(position);
    if (isClosed(at))
        return motion;
    // Move in steps that are too short to tunnel through a cell.
    constexpr double longestStep = 0.45;
    const int steps = 1 + floorToInt(std::max(std::abs(motion.x), std::abs(motion.y)) / longestStep);
    glm::ivec2 taken(0);
    for (int step = 0; step < 2 * steps; ++step) {
        const int axis = step % 2;
        Vec2 edge = at;
        edge[axis] += motion[axis] / steps + std::copysign(std::min(halfWidth, longestStep), motion[axis]);
        if (isClosed(edge))
            continue;
        at[axis] += motion[axis] / steps;
        ++taken[axis];
    }
    return motion * (Vec2(taken) / static_cast<double>(steps));
}

void Walls::flood(Layer& layer, const glm::ivec2& goal)
{
    layer.goal = goal;
    layer.steps.assign(cells, unreached);
    layer.steps[Arena::indexOf(goal)] = 0;
    m_queue.reserve(cells);
    m_queue.assign(1, goal);
    for (std::size_t next = 0; next < m_queue.size(); ++next) {
        const glm::ivec2 cell = m_queue[next];
        for (const glm::ivec2& side : std::span(around).first<4>()) {
            const int index = Arena::indexOf(cell + side);
            if (!isInArena(cell + side) || layer.closed[index] != 0 || layer.steps[index] != unreached)
                continue;
            layer.steps[index] = layer.steps[Arena::indexOf(cell)] + 1;
            m_queue.push_back(cell + side);
        }
    }
}

Vec2 Walls::wayTo(const Vec2& goal, const Vec3& position, const Vec2& straight)
{
    static_cast<void>(layer(layerOfFeet(position.y)));
    Layer& level = m_layers[slotOf(layerOfFeet(position.y))];
    if (level.goal != m_arena.cellAt(goal))
        flood(level, m_arena.cellAt(goal));
    const auto stepsFrom = [&](const glm::ivec2& cell) {
        return isInArena(cell) ? level.steps[Arena::indexOf(cell)] : unreached;
    };
    const glm::ivec2 here = m_arena.cellAt(flatOf(position));
    const auto leadsOn = [&](const glm::ivec2& by) {
        return stepsFrom(here + by) < stepsFrom(here) && stepsFrom(here + glm::ivec2(by.x, 0)) != unreached &&
               stepsFrom(here + glm::ivec2(0, by.y)) != unreached;
    };
    const Vec2 ahead = straight / std::max({std::abs(straight.x), std::abs(straight.y), 0.5});
    if (stepsFrom(here) <= 1 || leadsOn(m_arena.cellAt(flatOf(position) + ahead) - here))
        return straight;

    glm::ivec2 best(0);
    for (const glm::ivec2& by : around)
        best = leadsOn(by) && stepsFrom(here + by) < stepsFrom(here + best) ? by : best;
    return best == glm::ivec2(0)
               ? straight
               : glm::normalize(Vec2(m_arena.corner + here + best) + 0.5 - flatOf(position));
}

} // namespace lapidary
