#include "storage/updates/NewGround.h"

#include "content/MapLevel.h"
#include "gameplay/bodies/Body.h"
#include "gameplay/bullets/Components.h"
#include "gameplay/character/Walker.h"
#include "gameplay/combat/Health.h"
#include "physics/Obstacles.h"

#include <glm/geometric.hpp>

namespace lapidary {

BlockState NewGround::block(BlockPos pos)
{
    constexpr std::size_t maxCached = 1024;
    if (!pos.inWorld())
        return BlockState::Air;
    const ColumnPos column = pos.column();
    if (!m_cache.contains(column)) {
        if (m_cache.size() == maxCached)
            m_cache.clear();
        const EditedColumn* edited = m_edited->find(column);
        m_cache.emplace(column, edited ? edited->blocks() : m_source->blocks(column));
    }
    return m_cache.at(column).block(pos);
}

std::optional<double> NewGround::obstacleIn(const Box& box)
{
    std::optional<double> top;
    CellRange::of(box).forEach([&](BlockPos pos) {
        const StateInfo& info = m_source->game().blocks[block(pos)];
        for (std::size_t part = 0; info.solid && !info.oneWay && part < info.boxes.size(); ++part) {
            if (const Box shape = placeBox(info.boxes[part], pos); shape.overlaps(box))
                top = std::max(top.value_or(0), shape.high.y);
        }
    });
    return top;
}

Vec3 NewGround::nearestOnMap(const Box& shape, const Vec3& position)
{
    constexpr int reach = 32;
    static const std::vector steps = [] {
        std::vector<Vec2> all;
        for (int z = -2 * reach; z <= 2 * reach; ++z) {
            for (int x = -2 * reach; x <= 2 * reach; ++x)
                all.emplace_back(x / 2.0, z / 2.0);
        }
        std::ranges::stable_sort(all, {}, [](const Vec2& step) { return glm::dot(step, step); });
        return all;
    }();
    const TileMap& map = *m_source->map()->map();
    for (const Vec2& step : steps) {
        const Vec3 place =
            snapToGrid(placeOnMap(map, pixelOnMap(map, position) + map.grid().groundAxes() * step));
        if (!obstacleIn(shape.moved(place)))
            return place;
    }
    return snapToGrid(m_source->game().findLevel(m_source->ground().map)->start.value_or(position));
}

Vec3 NewGround::wayOut(const Box& shape, const Vec3& position)
{
    if (m_source->map())
        return obstacleIn(shape.moved(position)) ? nearestOnMap(shape, position) : position;
    Vec3 place = position;
    while (const std::optional top = obstacleIn(shape.moved(place)))
        place.y = *top;
    return place;
}

void NewGround::settle(Entities& entities, Entity entity)
{
    // Bodies rest a little inside blocks and swarms brush walls, so only their middles count.
    constexpr Box middle{{-0.03125, 0.03125, -0.03125}, {0.03125, 0.0625, 0.03125}};
    const auto* walker = entities.find<Walker>(entity);
    const auto* body = walker ? nullptr : entities.find<Body>(entity);
    if (!walker && !body && !entities.find<Swarm>(entity))
        return;
    const Box shape = walker ? walker->boxAt({}) : middle.moved({0, body ? body->size.y / 2 : 0, 0});
    auto& transform = entities.edit<Transform>(entity);
    transform.position = wayOut(shape, transform.position);
    if (const auto* respawn = entities.find<Respawn>(entity))
        entities.edit<Respawn>(entity).position = wayOut(shape, respawn->position);
    if (body && body->touching && !obstacleIn(body->boundsAt(transform).grown(0.0625)))
        entities.edit<Body>(entity).wake();
}

} // namespace lapidary
