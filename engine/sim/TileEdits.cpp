#include "sim/TileEdits.h"

#include "content/MapLevel.h"
#include "sim/Feature.h"
#include "sim/World.h"
#include "tiles/AutoLayer.h"
#include "tiles/MapPlaces.h"
#include "tiles/TileChoice.h"

namespace lapidary {

namespace {

/// Empty between transactions.
struct PendingTiles {
    std::map<std::size_t, CellGrid> cells;
    std::map<std::size_t, CellGrid::Writer> writers;
};

struct KnownTiles {
    const MapLevel* map = nullptr;
    std::map<std::pair<std::size_t, std::string>, TileChoice> choices;
};

/// The cells of the world in which some squares of a map have their collision.
CellRange cellsOfSquares(const TileMap& map, const TileRect& squares)
{
    if (!map.isSideView())
        return {{squares.low.x, 0, squares.low.y},
                {squares.high.x, maxTileHeight / 2 + Footprints::tallest, squares.high.y}};
    return {{squares.low.x, 0, -1}, {squares.high.x, worldHeight - 1, 0}};
}

} // namespace

const TileMap& tileMapOf(const World& world)
{
    if (!world.terrain.source()->map())
        throw Error("this level is not a tile map");
    return *world.terrain.source()->map()->map();
}

const TileChoice& tileChoiceNamed(const World& world, std::size_t layer, const std::string& name)
{
    auto& known = world.cache<KnownTiles>();
    if (const MapLevel* map = world.terrain.source()->mapAsMade(); std::exchange(known.map, map) != map)
        known.choices.clear();
    if (const auto found = known.choices.find({layer, name}); found != known.choices.end())
        return found->second;
    const TileMap& map = tileMapOf(world);
    const bool holdsValues = std::ranges::any_of(
        AutoLayer::allOf(map), [&](const AutoLayer& one) { return &one.source() == &map.layers()[layer]; });
    return known.choices.try_emplace({layer, name}, map, name, !holdsValues).first->second;
}

const CellGrid& tilesOf(const World& world, std::size_t layer)
{
    const std::map<std::size_t, CellGrid>& pending = world.cache<PendingTiles>().cells;
    const auto found = pending.find(layer);
    return found == pending.end() ? tileMapOf(world).layers()[layer].node->cells : found->second;
}

void setTiles(World& world, std::size_t layer, const TileRect& cells, const TileChoice& tile)
{
    auto& pending = world.cache<PendingTiles>();
    if (pending.cells.empty())
        world.undo.add([&pending] { pending = {}; });
    const TileMap& map = tileMapOf(world);
    CellGrid& grid = pending.cells.try_emplace(layer, map.layers()[layer].node->cells).first->second;
    tile.paint(map, cells, grid, pending.writers.try_emplace(layer, grid).first->second);
}

std::size_t applyTileEdits(World& world)
{
    auto& pending = world.cache<PendingTiles>();
    if (pending.cells.empty())
        return 0;
    const std::shared_ptr before = world.terrain.source();
    std::vector<TileRect> squares;
    std::map cells = std::exchange(pending, {}).cells;
    followAutoLayers(tileMapOf(world), cells);
    std::shared_ptr source = before->withTiles(cells, squares);
    if (source->tileHash() == before->tileHash())
        return 0;

    std::set<ColumnPos> columns;
    for (const TileRect& some : squares) {
        const CellRange blocks = cellsOfSquares(tileMapOf(world), some);
        ColumnRange{blocks.low.column(), blocks.high.column()}.forEach(
            [&](ColumnPos pos) { columns.insert(pos); });
        notify(&Hooks::groundChanged, world, blocks);
    }
    std::vector changed(columns.begin(), columns.end());
    world.terrain.changeSource(std::move(source), changed);
    world.undo.add(
        [&world, before, changed = std::move(changed)] { world.terrain.changeSource(before, changed); });
    return columns.size();
}

} // namespace lapidary
