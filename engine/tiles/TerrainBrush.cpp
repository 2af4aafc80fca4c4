#include "tiles/TerrainBrush.h"

#include "core/Random.h"

#include <glm/geometric.hpp>

namespace lapidary {

namespace {

/// From the middle of a cell, in half cells.
constexpr std::array<TilePos, 8> offsets{
    {{0, -1}, {1, -1}, {1, 0}, {1, 1}, {0, 1}, {-1, 1}, {-1, 0}, {-1, -1}}};

int indexOfOffset(TilePos offset)
{
    return static_cast<int>(std::ranges::find(offsets, offset) - offsets.begin());
}

} // namespace

Vec2 TerrainBrush::pixelOf(const Point& point) const
{
    return m_grid->middleOf(point.cell) +
           m_grid->groundAxes() * Vec2(offsets[point.index].x, offsets[point.index].y) / 2.0;
}

std::vector<TerrainBrush::Point> TerrainBrush::pointsOf(TilePos cell) const
{
    std::vector<Point> points;
    for (int index = 0; index < 8; ++index) {
        if (uses(index))
            points.push_back({cell, index});
    }
    return points;
}

TerrainBrush::Point TerrainBrush::pointAt(const Vec2& pixel) const
{
    return std::ranges::min(pointsOf(m_grid->cellAt(pixel)), {}, [&](const Point& point) {
        return glm::distance(m_grid->groundAt(pixelOf(point)), m_grid->groundAt(pixel));
    });
}

WangSet::Colours TerrainBrush::coloursOf(std::uint32_t cell) const
{
    const auto tile =
        std::ranges::find(m_set->tiles, std::int64_t{cell & gid::number} - m_firstGid, &WangSet::Tile::id);
    WangSet::Colours colours{};
    for (int index = 0; cell != 0 && tile != m_set->tiles.end() && index < 8; ++index) {
        TilePos at =
            (cell & gid::diagonal) != 0 ? TilePos{offsets[index].y, offsets[index].x} : offsets[index];
        at = {(cell & gid::flipX) != 0 ? -at.x : at.x, (cell & gid::flipY) != 0 ? -at.y : at.y};
        colours[indexOfOffset(at)] = uses(index) ? tile->colours[index] : 0;
    }
    return colours;
}

void TerrainBrush::constrain(const CellGrid& cells, const Point& point, std::uint8_t colour,
                             Constraints& constraints, std::vector<TilePos>& due) const
{
    const TilePos offset = offsets[point.index];
    TileRect::between({}, offset).forEach([&](TilePos by) {
        const TilePos cell = m_grid->step(point.cell, by);
        if (!m_limits.contains(cell))
            return;
        Constraint& wanted =
            constraints.try_emplace(cell, Constraint{coloursOf(cells.at(cell))}).first->second;
        const int index = indexOfOffset(offset - by - by);
        wanted.colours[index] = colour;
        wanted.fixed |= 1U << index;
        due.push_back(cell);
    });
}

const WangSet::Tile* TerrainBrush::choose(TilePos cell, const Constraint& wanted) const
{
    constexpr int broken = 100;
    std::vector<const WangSet::Tile*> best;
    int least = broken;
    for (const WangSet::Tile& tile : m_set->tiles) {
        int cost = 0;
        for (int index = 0; index < 8; ++index) {
            if (uses(index) && tile.colours[index] != wanted.colours[index])
                cost += (wanted.fixed >> index & 1U) != 0 ? broken : 1;
        }
        if (cost < least)
            best.clear();
        least = std::min(least, cost);
        if (cost == least && cost < broken)
            best.push_back(&tile);
    }
    double total = 0;
    for (const WangSet::Tile* tile : best)
        total += tile->probability;
    double draw = Random(deriveSeed(0, cell.x, cell.y)).unit() * total;
    for (const WangSet::Tile* tile : best) {
        draw -= tile->probability;
        if (draw < 0)
            return tile;
    }
    return best.empty() ? nullptr : best.front();
}

void TerrainBrush::paint(CellGrid& cells, std::span<const Point> points, std::uint8_t colour) const
{
    const CellGrid before = cells;
    Constraints constraints;
    std::vector<TilePos> due;
    for (const Point& point : points)
        constrain(before, point, colour, constraints, due);

    CellGrid::Writer writer(cells);
    // Each change fixes one more point, and the limit keeps a set without a way between two colours from
    // flooding the map.
    const std::size_t most = due.size() * 16;
    for (std::size_t next = 0; next < due.size() && next < most; ++next) {
        const TilePos cell = due[next];
        const Constraint wanted = constraints.at(cell);
        if (wanted.colours == WangSet::Colours{}) {
            if (coloursOf(before.at(cell)) != wanted.colours)
                writer.set(cell, 0);
            continue;
        }
        const WangSet::Tile* tile = choose(cell, wanted);
        if (!tile)
            continue;
        writer.set(cell, m_firstGid + tile->id);
        // Where the set has no such tile, the neighbours give way. What had no colour needs no match.
        for (int index = 0; index < 8; ++index) {
            if (uses(index) && wanted.colours[index] != 0 && tile->colours[index] != wanted.colours[index])
                constrain(before, {cell, index}, tile->colours[index], constraints, due);
        }
    }
}

} // namespace lapidary
