#include "gameplay/bullets/FlowFields.h"

namespace lapidary {
namespace {

constexpr std::uint16_t unreached = 0xFFFF;
/// The four sides come first.
constexpr std::array<glm::ivec2, 8> around{
    {{1, 0}, {-1, 0}, {0, 1}, {0, -1}, {1, 1}, {1, -1}, {-1, 1}, {-1, -1}}};

} // namespace

const FlowFields::Field& FlowFields::fieldTo(int player, const glm::ivec2& goal, int layer, Walls& walls)
{
    Field& field = m_fields[{player, layer}];
    const glm::ivec2 corner = ((goal >> 4) - simulatedDistance) * sectionSize;
    if (field.version != walls.version() || field.corner != corner) {
        field.version = walls.version();
        field.corner = corner;
        field.goal = glm::ivec2(-1);
        field.closed.resize(std::size_t{side} * side);
        for (int index = 0; index < side * side; ++index)
            field.closed[index] =
                walls.isClosed(corner + glm::ivec2(index % side, index / side), layer) ? 1 : 0;
    }
    if (std::exchange(field.goal, goal - corner) != goal - corner)
        flood(field);
    return field;
}

void FlowFields::flood(Field& field)
{
    field.steps.assign(field.closed.size(), unreached);
    field.steps[indexOf(field.goal)] = 0;
    m_queue.reserve(field.closed.size());
    m_queue.assign(1, field.goal);
    for (std::size_t next = 0; next < m_queue.size(); ++next) {
        const glm::ivec2 cell = m_queue[next];
        for (const glm::ivec2& step : std::span(around).first<4>()) {
            const int index = indexOf(cell + step);
            if (!isInside(cell + step) || field.closed[index] != 0 || field.steps[index] != unreached)
                continue;
            field.steps[index] = field.steps[indexOf(cell)] + 1;
            m_queue.push_back(cell + step);
        }
    }
}

Vec2 FlowFields::wayTo(int player, const Vec3& goal, const Vec3& position, const Vec2& straight, Walls& walls)
{
    const Vec2 at = walls.plane().bodyAt(position);
    const Field& field = fieldTo(player, cellUnder(walls.plane().bodyAt(goal)),
                                 std::min(walls.layerOf(position), worldHeight), walls);
    const auto stepsFrom = [&](const glm::ivec2& cell) {
        return isInside(cell - field.corner) ? field.steps[indexOf(cell - field.corner)] : unreached;
    };
    const glm::ivec2 here = cellUnder(at);
    const auto leadsOn = [&](const glm::ivec2& by) {
        return stepsFrom(here + by) < stepsFrom(here) && stepsFrom(here + glm::ivec2(by.x, 0)) != unreached &&
               stepsFrom(here + glm::ivec2(0, by.y)) != unreached;
    };
    const Vec2 ahead = straight / std::max({std::abs(straight.x), std::abs(straight.y), 0.5});
    if (stepsFrom(here) <= 1 || leadsOn(cellUnder(at + ahead) - here))
        return straight;
    glm::ivec2 best(0);
    for (const glm::ivec2& by : around)
        best = leadsOn(by) && stepsFrom(here + by) < stepsFrom(here + best) ? by : best;
    return best == glm::ivec2(0) ? straight : glm::normalize(Vec2(here + best) + 0.5 - at);
}

} // namespace lapidary
