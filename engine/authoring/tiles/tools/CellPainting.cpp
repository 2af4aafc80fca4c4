#include "authoring/tiles/tools/CellPainting.h"

#include "core/Random.h"

namespace lapidary {

namespace {

/// Picks one of a stamp's tiles for each cell, by their probabilities.
class TileRandomizer {
public:
    TileRandomizer(const Stamp& stamp, const TileMap& map, std::uint64_t seed) : m_seed(seed)
    {
        stamp.cells().forEach([&](TilePos, std::uint32_t cell) {
            const TileUse tile = map.tileOf(cell);
            m_total += tile.tileset ? tile.tileset->probabilityOf(tile.id) : 1;
            m_tiles.emplace(m_total, cell);
        });
    }

    [[nodiscard]] std::uint32_t at(TilePos cell) const
    {
        const auto found = m_tiles.upper_bound(Random(deriveSeed(m_seed, cell.x, cell.y)).unit() * m_total);
        return found == m_tiles.end() ? 0 : found->second;
    }

private:
    std::uint64_t m_seed;
    double m_total = 0;
    std::map<double, std::uint32_t> m_tiles;
};

bool mayPaint(const MapEditState& state, TilePos cell)
{
    return state.map().limits().contains(cell) &&
           (state.selection.isBlank() || state.selection.at(cell) != 0);
}

} // namespace

TileRect brushAt(const MapEditState& state, TilePos cell)
{
    const TilePos low = cell - TilePos{state.brush / 2, state.brush / 2};
    return {low, low + TilePos{state.brush - 1, state.brush - 1}};
}

void brushLine(const MapEditState& state, CellGrid& cells, TilePos from, TilePos to, std::uint32_t value)
{
    CellGrid::Writer writer(cells);
    for (const TilePos step : cellsOnLine(state.map().grid(), from, to)) {
        brushAt(state, step).forEach([&](TilePos at) {
            if (mayPaint(state, at))
                writer.set(at, value);
        });
    }
}

void stampLine(const MapEditState& state, CellGrid& cells, TilePos from, TilePos to)
{
    const TileRandomizer randomizer(state.random ? state.stamp : Stamp(), state.map(), state.strokes);
    CellGrid::Writer writer(cells);
    const auto put = [&](TilePos at, std::uint32_t tile) {
        if (tile != 0 && mayPaint(state, at))
            writer.set(at, tile);
    };
    for (const TilePos step : cellsOnLine(state.map().grid(), from, to))
        state.random ? put(step, randomizer.at(step)) : state.stamp.forEachAt(state.map().grid(), step, put);
}

void fillWithStamp(const MapEditState& state, CellGrid& cells, const CellGrid& mask, TilePos corner)
{
    const TileRandomizer randomizer(state.random ? state.stamp : Stamp(), state.map(), state.strokes);
    const TileRect limits = state.map().limits();
    CellGrid::Writer writer(cells);
    mask.forEach([&](TilePos cell, std::uint32_t) {
        const std::uint32_t tile = state.random ? randomizer.at(cell) : state.stamp.repeatedAt(cell, corner);
        if (tile != 0 && limits.contains(cell) &&
            (state.selection.isBlank() || state.selection.at(cell) != 0))
            writer.set(cell, tile);
    });
}

void selectCells(MapEditState& state, const CellGrid& mask, const Pointer& pointer)
{
    CellGrid result;
    CellGrid::Writer writer(result);
    // As in Tiled: Shift adds, Ctrl takes away, and both keep what is in common.
    state.selection.forEach([&](TilePos cell, std::uint32_t) {
        if (pointer.control ? (mask.at(cell) != 0) == pointer.shift : pointer.shift)
            writer.set(cell, 1);
    });
    if (!pointer.control)
        mask.forEach([&](TilePos cell, std::uint32_t) { writer.set(cell, 1); });
    state.selection = result;
}

} // namespace lapidary
