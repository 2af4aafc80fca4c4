#include "storage/TileFormat.h"

#include "content/MapLevel.h"
#include "core/Files.h"
#include "storage/PackedRows.h"
#include "tiles/TileChoice.h"
#include "voxel/VoxelPatch.h"

namespace lapidary {

namespace {

/// The name of a tile's image file, by which it is found in a tileset that has been renamed.
std::string imageOfTile(const TileUse& tile)
{
    const TiledNode* image = tile.tileset ? tile.tileset->pictureOf(tile.id).image : nullptr;
    return image ? pathText(pathFromText(image->get("source")).filename()) : "";
}

Value tilePatchOf(const TileMap& map, const MapLayer& layer, const CellGrid& original, const TileRect& cells)
{
    std::map<std::uint32_t, std::uint16_t> places;
    Value::List palette;
    Value::List images;
    PatchCells entries{};
    std::size_t next = 0;
    cells.forEach([&](TilePos cell) {
        std::uint16_t& entry = entries[next++];
        const std::uint32_t tile = layer.node->cells.at(cell);
        if (tile == original.at(cell))
            return;
        const auto [place, isNew] = places.try_emplace(tile, palette.size() + 1);
        if (isNew) {
            palette.emplace_back(idOfTile(map, tile));
            images.emplace_back(imageOfTile(map.tileOf(tile)));
        }
        entry = place->second;
    });
    return Value::Record{{"layer", layer.node->get("name")},
                         {"id", layer.id()},
                         {"x", cells.low.x},
                         {"y", cells.low.y},
                         {"width", cells.width()},
                         {"palette", std::move(palette)},
                         {"images", std::move(images)},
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

std::optional<std::uint32_t> findStoredTile(const TileMap& map, const std::string& id,
                                            const std::string& image)
{
    if (const std::optional tile = id.empty() ? 0 : tileWithId(map, id))
        return tile;
    const double number = parseNumber(id.substr(id.rfind(':') + 1)).value_or(-1);
    for (const TileMap::UsedTileset& used : map.tilesets()) {
        if (number < 0 || number >= used.tileset->idLimit() || image.empty())
            continue;
        if (const std::uint32_t tile = used.firstGid + static_cast<int>(number);
            imageOfTile(map.tileOf(tile)) == image)
            return tile;
    }
    return std::nullopt;
}

/// Returns the part of the patch whose tiles the map lacks, or nothing.
Value layTilePatch(const TileMap& map, const Value& patch, CellGrid& cells, const UpdateContext& context)
{
    const std::int64_t x = patch["x"].integer();
    const std::int64_t y = patch["y"].integer();
    const std::int64_t width = patch["width"].integer();
    if (std::min(x, y) < -tileLimit || std::max(x, y) > tileLimit || width < 1 || width > CellGrid::chunkSide)
        throw Error("a patch of tiles is out of range");
    std::vector<std::optional<std::uint32_t>> palette{std::nullopt};
    Value::List lost;
    for (const Value& id : patch["palette"].list()) {
        const std::optional tile =
            id.isNothing() ? std::nullopt
                           : findStoredTile(map, id.text(), patch["images"].at(lost.size()).text());
        palette.push_back(tile);
        if (!lost.emplace_back(tile ? Value() : id).isNothing())
            context.tell("a map no longer has tiles of the tileset " +
                         inQuotes(id.text().substr(0, id.text().rfind(':'))) +
                         "; where play had set them, its own are back");
    }
    CellGrid::Writer writer(cells);
    const TileRect limits = map.limits();
    for (int index = 0; const std::uint16_t entry : decodeRuns(patch["runs"].text(), palette.size() - 1)) {
        const TilePos cell{static_cast<int>(x + index % width), static_cast<int>(y + index / width)};
        if (const std::optional tile = palette[entry]; tile && limits.contains(cell))
            writer.set(cell, *tile);
        ++index;
    }
    return std::ranges::all_of(lost, &Value::isNothing) ? Value() : patch.with("palette", std::move(lost));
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
                                                    const Value& tiles, Value& unseen,
                                                    const UpdateContext& context)
{
    if (!source->map() || tiles.size() + unseen.size() == 0)
        return source;
    const TileMap& map = *source->map()->map();
    std::map<std::size_t, CellGrid> cells;
    RowWriter lost;
    const auto lay = [&](const Value& patch) {
        const std::optional layer = layerOfPatch(map, patch);
        if (!layer)
            context.tell("a map no longer has the layer " + inQuotes(patch["layer"].text()) +
                         ", in which play had set tiles");
        const Value rest =
            layer ? layTilePatch(map, patch,
                                 cells.try_emplace(*layer, map.layers()[*layer].node->cells).first->second,
                                 context)
                  : patch;
        if (!rest.isNothing())
            lost.add(rest);
    };
    forEachRow(unseen, lay);
    forEachRow(tiles, lay);
    unseen = lost.finish();
    std::vector<TileRect> squares;
    return source->withTiles(cells, squares);
}

std::vector<std::string> partsLostFromMap(const TileMap& was, const TileMap& is)
{
    std::vector<std::string> parts;
    for (const MapLayer& layer : was.layers()) {
        if (const std::string& name = layer.node->get("name");
            layer.node->tag == "layer" &&
            !layerOfPatch(is, Value::Record{{"layer", name}, {"id", layer.id()}}))
            parts.push_back("the layer " + inQuotes(name));
    }
    for (const TileMap::UsedTileset& used : was.tilesets()) {
        const auto isLost = [&](int id) {
            return !findStoredTile(is, idOfTile(was, used.firstGid + id),
                                   imageOfTile(was.tileOf(used.firstGid + id)));
        };
        if (std::ranges::any_of(used.tileset->ids(), isLost))
            parts.push_back("tiles of the tileset " + inQuotes(used.tileset->name()));
    }
    return parts;
}

} // namespace lapidary
