#include "gameplay/minimap/Exploring.h"

#include "content/MapLevel.h"
#include "gameplay/camera/Projection.h"
#include "sim/Feature.h"
#include "sim/Snapshot.h"
#include "sim/World.h"

namespace lapidary {
namespace {

void publishExplored(const World& world, Snapshot& snapshot)
{
    if (const auto& area = world.state<ExploredArea>(); !area.isEmpty())
        snapshot.views.set<const ExploredArea>(std::make_shared<ExploredArea>(area));
}

std::unique_ptr<FeatureState> makeExploredArea(const Game& /*game*/)
{
    return std::make_unique<ExploredArea>();
}

} // namespace

Vec2 chartPointOf(const ColumnSource& source, const Vec3& point)
{
    const TileMap* map = source.map() ? source.map()->map().get() : nullptr;
    return map ? pixelOnMap(*map, point) / map->grid().cellSize().x : Vec2(point.x, point.z);
}

void ExploredArea::add(CellGrid::Writer& writer, TilePos cell, std::uint32_t bits)
{
    const std::uint32_t before = m_cells.at(cell);
    if ((before | bits) == before)
        return;
    writer.set(cell, before | bits);
    m_hash +=
        Hasher::of(cell.x, cell.y, before | bits) - (before == 0 ? 0 : Hasher::of(cell.x, cell.y, before));
    m_cellCount += before == 0 ? 1 : 0;
}

void ExploredArea::uncover(const Vec2& centre, double radius)
{
    const glm::ivec2 middle(glm::floor(glm::clamp(centre, -1.0 * coordinateLimit, 1.0 * coordinateLimit)));
    const auto reach = static_cast<int>(radius);
    CellGrid::Writer writer(m_cells);
    for (int down = -reach; down <= reach; ++down) {
        const auto half = static_cast<int>(std::sqrt(radius * (radius + 1) - down * down));
        for (int x = middle.x - half; x <= middle.x + half; x = (x | 31) + 1) {
            const int count = std::min(middle.x + half, x | 31) - x + 1;
            add(writer, {x >> 5, middle.y + down}, UINT32_MAX >> (squaresPerCell - count) << (x & 31));
        }
    }
}

void ExploredArea::forEachChange(const ExploredArea& other,
                                 const std::function<void(const TileRect&)>& visit) const
{
    m_cells.forEachChange(other.m_cells, [&](const TileRect& cells) {
        visit({{cells.low.x * squaresPerCell, cells.low.y},
               {(cells.high.x + 1) * squaresPerCell - 1, cells.high.y}});
    });
}

std::unique_ptr<FeatureState> ExploredArea::clone() const
{
    return std::make_unique<ExploredArea>(*this);
}

void ExploredArea::assign(const FeatureState& other)
{
    *this = static_cast<const ExploredArea&>(other);
}

std::vector<FeatureState::Group> ExploredArea::groups(const Game& /*game*/) const
{
    return {{"rows", m_cellCount}};
}

Value ExploredArea::groupValue(const std::string& group, const Game& /*game*/) const
{
    if (group != "rows")
        return {};
    Value::List xs;
    Value::List ys;
    Value::List bits;
    m_cells.forEach([&](TilePos cell, std::uint32_t seen) {
        xs.emplace_back(cell.x);
        ys.emplace_back(cell.y);
        bits.emplace_back(std::int64_t{seen});
    });
    return Value::Record{{"x", std::move(xs)}, {"y", std::move(ys)}, {"bits", std::move(bits)}};
}

void ExploredArea::load(const Value& stored, const Game& /*game*/, NameResolver& /*names*/,
                        std::vector<std::string>& /*notices*/)
{
    const Value& rows = stored["rows"];
    const auto numberAt = [&](const char* list, std::size_t index, std::int64_t most) {
        const std::int64_t number = rows[list].at(index).integer();
        if (number < -most || number > most)
            throw Error("the explored area is out of range");
        return number;
    };
    constexpr std::int64_t farthest = 2 * std::int64_t{coordinateLimit};
    CellGrid::Writer writer(m_cells);
    for (std::size_t index = 0; index < rows["x"].size(); ++index)
        add(writer,
            {static_cast<int>(numberAt("x", index, farthest / squaresPerCell)),
             static_cast<int>(numberAt("y", index, farthest))},
            static_cast<std::uint32_t>(numberAt("bits", index, UINT32_MAX)));
}

Feature exploringFeature()
{
    return {.components = {componentType<Explorer>()},
            .states = {{ExploredArea::name, makeExploredArea, true}},
            .hooks = {.publish = publishExplored}};
}

void explore(World& world)
{
    constexpr std::uint64_t ticksBetweenLooks = 6;
    if (world.entities.countOf<Explorer>() == 0)
        return;
    auto& area = world.state<ExploredArea>();
    if (!area.isEmpty() && world.tick % ticksBetweenLooks != 0)
        return;
    for (const Entity entity : world.awake<Explorer>())
        area.uncover(chartPointOf(*world.terrain.source(), world.positionOf(entity)),
                     world.entities.get<Explorer>(entity).radius);
}

const ExploredArea* exploredIn(const Snapshot& snapshot)
{
    return snapshot.views.find<const ExploredArea>();
}

} // namespace lapidary
