#include "storage/TileFormat.h"

#include "content/MapLevel.h"
#include "storage/PackedRows.h"
#include "tiles/TileChoice.h"
#include "voxel/VoxelPatch.h"

namespace lapidary {

namespace {

Value tilePatchOf(const TileMap& map, const MapLayer& layer, const CellGrid& original, const TileRect& cells)
{
    std::map<std::uint32_t, std::uint16_t> places;
    Value::List palette;
    PatchCells entries{};
    std::size_t next = 0;
    cells.forEach([&](TilePos cell) {
        std::uint16_t& entry = entries[next++];
        const std::uint32_t tile = layer.node->cells.at(cell);
        if (tile == original.at(cell))
            return;
        const auto [place, isNew] = places.try_emplace(tile, palette.size() + 1);
        if (isNew)
            palette.emplace_back(idOfTile(map, tile));
        entry = place->second;
    });
    return Value::Record{{"layer", layer.node->get("name")},
                         {"id", layer.id()},
                         {"x", cells.low.x},
                         {"y", cells.low.y},
                         {"width", cells.width()},
                         {"palette", std::move(palette)},
                         {"runs", encodeRuns(entries)}};
}

/// The tile layer with a patch's name, or else the one with its id.
std::optional<std::size_t> layerOfPatch(const TileMap& map, const Value& patch)
{
    std::optional<std::size_t> best;
    int most = 0;
    for (std::size_t index = 0; index < map.layers().size(); ++index) {
        const MapLayer& layer = map.layers()[index];
        const int likeness = (sameName(layer.node->get("name"), patch["layer"].text()) ? 2 : 0) +
                             (layer.id() != 0 && patch["id"] == layer.id() ? 1 : 0);
        if (layer.node->tag == "layer" && likeness > most)
            std::tie(best, most) = std::pair(index, likeness);
    }
    return best;
}

void layTilePatch(const TileMap& map, const Value& patch, CellGrid& cells, const UpdateContext& context)
{
    const std::int64_t x = patch["x"].integer();
    const std::int64_t y = patch["y"].integer();
    const std::int64_t width = patch["width"].integer();
    if (std::min(x, y) < -tileLimit || std::max(x, y) > tileLimit || width < 1 || width > CellGrid::chunkSide)
        throw Error("a patch of tiles is out of range");
    std::vector<std::optional<std::uint32_t>> palette{std::nullopt};
    for (const Value& id : patch["palette"].list()) {
        if (!palette.emplace_back(id.text().empty() ? 0 : tileWithId(map, id.text())))
            context.tell("the map no longer has the tile " + inQuotes(id.text()) +
                         "; where play had set it, the map's own is back");
    }
    CellGrid::Writer writer(cells);
    const TileRect limits = map.limits();
    for (int index = 0; const std::uint16_t entry : decodeRuns(patch["runs"].text(), palette.size() - 1)) {
        const TilePos cell{static_cast<int>(x + index % width), static_cast<int>(y + index / width)};
        if (const std::optional tile = palette[entry]; tile && limits.contains(cell))
            writer.set(cell, *tile);
        ++index;
    }
}

} // namespace

Value tilesToValue(const ColumnSource& source)
{
    if (source.map() == source.mapAsMade())
        return {};
    const TileMap& map = *source.map()->map();
    RowWriter rows;
    for (std::size_t index = 0; index < map.layers().size(); ++index) {
        const MapLayer& layer = map.layers()[index];
        const CellGrid& original = source.mapAsMade()->map()->layers()[index].node->cells;
        layer.node->cells.forEachChange(
            original, [&](const TileRect& cells) { rows.add(tilePatchOf(map, layer, original, cells)); });
    }
    return rows.finish();
}

std::shared_ptr<const ColumnSource> withStoredTiles(std::shared_ptr<const ColumnSource> source,
                                                    const Value& tiles, const UpdateContext& context)
{
    if (!source->map() || tiles.size() == 0)
        return source;
    const TileMap& map = *source->map()->map();
    std::map<std::size_t, CellGrid> cells;
    forEachRow(tiles, [&](const Value& patch) {
        if (const std::optional layer = layerOfPatch(map, patch))
            layTilePatch(map, patch,
                         cells.try_emplace(*layer, map.layers()[*layer].node->cells).first->second, context);
        else
            context.tell("the map no longer has the layer " + inQuotes(patch["layer"].text()) +
                         ", whose changed tiles are gone");
    });
    std::vector<TileRect> squares;
    return source->withTiles(cells, squares);
}

} // namespace lapidary
