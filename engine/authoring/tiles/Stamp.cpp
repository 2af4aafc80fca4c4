#include "authoring/tiles/Stamp.h"

#include "core/Error.h"
#include "core/Text.h"

#include <glm/common.hpp>

#include <cmath>

namespace lapidary {

Stamp Stamp::of(std::uint32_t tile)
{
    CellGrid cells;
    CellGrid::Writer(cells).set({}, tile);
    return {cells, {{}, {}}};
}

void Stamp::forEachAt(const MapGrid& grid, TilePos middle,
                      const std::function<void(TilePos, std::uint32_t)>& put) const
{
    const TilePos own = m_area.low + TilePos{m_area.width() / 2, m_area.height() / 2};
    const Vec2 shift = grid.middleOf(middle) - grid.middleOf(own);
    m_cells.forEach(
        [&](TilePos cell, std::uint32_t tile) { put(grid.cellAt(grid.middleOf(cell) + shift), tile); });
}

std::uint32_t Stamp::repeatedAt(TilePos cell, TilePos corner) const
{
    const auto wrap = [](int offset, int period) { return (offset % period + period) % period; };
    return isEmpty() ? 0
                     : m_cells.at(m_area.low + TilePos{wrap(cell.x - corner.x, m_area.width()),
                                                       wrap(cell.y - corner.y, m_area.height())});
}

Stamp Stamp::mapped(
    const TileRect& area,
    const std::function<std::pair<TilePos, std::uint32_t>(TilePos, std::uint32_t)>& change) const
{
    CellGrid cells;
    CellGrid::Writer writer(cells);
    m_cells.forEach([&](TilePos cell, std::uint32_t tile) {
        const auto [place, value] = change(cell - m_area.low, tile);
        writer.set(m_area.low + place, value);
    });
    return {std::move(cells), area};
}

Stamp Stamp::flipped(bool sideways) const
{
    return mapped(m_area, [&](TilePos at, std::uint32_t tile) {
        return sideways ? std::pair(TilePos{m_area.width() - 1 - at.x, at.y}, tile ^ gid::flipX)
                        : std::pair(TilePos{at.x, m_area.height() - 1 - at.y}, tile ^ gid::flipY);
    });
}

Stamp Stamp::turned(const MapGrid& grid, bool clockwise) const
{
    const bool hexagonal = grid.orientation() == Orientation::Hexagonal;
    Stamp result = *this;
    for (int turns = clockwise ? 1 : 3 + (hexagonal ? 2 : 0); turns > 0; --turns) {
        const TileRect before = result.m_area;
        if (hexagonal)
            result = result.mapped(before, [](TilePos at, std::uint32_t tile) {
                return std::pair(at, gid::turnedBySixth(tile));
            });
        else
            result = result.mapped(
                {before.low, before.low + TilePos{before.height() - 1, before.width() - 1}},
                [&](TilePos at, std::uint32_t tile) {
                    return std::pair(TilePos{before.height() - 1 - at.y, at.x}, gid::turned(tile));
                });
    }
    return result;
}

Stamp Stamp::carried(const TileMap& from, const TileMap& to) const
{
    return mapped(m_area,
                  [&](TilePos at, std::uint32_t tile) { return std::pair(at, carryTile(tile, from, to)); });
}

std::uint32_t carryTile(std::uint32_t cell, const TileMap& from, const TileMap& to)
{
    const TileUse tile = from.tileOf(cell);
    if (!tile.tileset)
        return cell;
    for (const TileMap::UsedTileset& used : to.tilesets()) {
        if (used.tileset->node()->file == tile.tileset->node()->file &&
            used.tileset->name() == tile.tileset->name())
            return (used.firstGid + tile.id) | tile.flags;
    }
    throw Error("this map lacks the tileset " + inQuotes(tile.tileset->name()) + "; add it first");
}

std::vector<TilePos> cellsOnLine(const MapGrid& grid, TilePos from, TilePos to)
{
    const bool square = grid.orientation() < Orientation::Staggered;
    const int steps = std::max(std::abs(to.x - from.x), std::abs(to.y - from.y)) * (square ? 1 : 3);
    std::vector cells{from};
    for (int step = 1; step <= steps; ++step) {
        const TilePos cell = grid.cellAt(
            glm::mix(grid.middleOf(from), grid.middleOf(to), static_cast<double>(step) / steps) + 1e-4);
        if (cell != cells.back())
            cells.push_back(cell);
    }
    return cells;
}

CellGrid floodFrom(const MapGrid& grid, const CellGrid& cells, TilePos start, const TileRect& bounds)
{
    CellGrid mask;
    CellGrid::Writer writer(mask);
    const std::uint32_t wanted = cells.at(start);
    const auto isDue = [&](TilePos cell) {
        return bounds.contains(cell) && cells.at(cell) == wanted && mask.at(cell) == 0;
    };
    std::vector seeds{start};
    std::vector<std::uint32_t> ones;
    while (!seeds.empty()) {
        const TilePos seed = seeds.back();
        seeds.pop_back();
        if (!isDue(seed))
            continue;
        if (grid.orientation() >= Orientation::Staggered) {
            writer.set(seed, 1);
            std::ranges::copy_if(grid.neighboursOf(seed), std::back_inserter(seeds), isDue);
            continue;
        }
        TileRect run{seed, seed};
        while (isDue(run.low - TilePos{1, 0}))
            --run.low.x;
        while (isDue(run.high + TilePos{1, 0}))
            ++run.high.x;
        ones.assign(run.width(), 1);
        writer.setRow(run.low, ones);
        for (const int y : {seed.y - 1, seed.y + 1}) {
            for (int x = run.low.x, inRun = 0; x <= run.high.x; ++x) {
                if (std::exchange(inRun, isDue({x, y}) ? 1 : 0) < inRun)
                    seeds.push_back({x, y});
            }
        }
    }
    return mask;
}

CellGrid maskOf(const TileRect& cells)
{
    CellGrid mask;
    CellGrid::Writer writer(mask);
    const std::vector<std::uint32_t> ones(std::max(0, cells.width()), 1);
    for (int y = cells.low.y; y <= cells.high.y; ++y)
        writer.setRow({cells.low.x, y}, ones);
    return mask;
}

} // namespace lapidary
