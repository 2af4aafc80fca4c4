#include "formats/ldtk/LdtkMap.h"

#include "core/Files.h"
#include "core/Maths.h"

namespace lapidary {

namespace {

/// With more, a layer's stacks go on as tile objects.
constexpr std::size_t maxTilePasses = 16;

/// Tiles that are drawn together: a tile layer of one opacity, or objects in their order.
struct TileBatch {
    std::optional<double> alpha;
    std::vector<LdtkMap::Tile> tiles = {};
};

/// Each tile goes into the first pass that fits it and comes after all that it covers.
std::vector<TileBatch> passesOf(std::span<const LdtkMap::Tile> tiles, int side, int grid,
                                const TileRect& cells)
{
    std::vector<TileBatch> passes;
    CellGrid tops;
    CellGrid::Writer writer(tops);
    const auto cellOf = [side](int x, int y) {
        return TilePos{floorToInt(1.0 * x / side), floorToInt(1.0 * y / side)};
    };
    for (const LdtkMap::Tile& tile : tiles) {
        const TileRect covered{cellOf(tile.at.x, tile.at.y),
                               cellOf(tile.at.x + side - 1, tile.at.y + side - 1)};
        std::size_t first = 0;
        covered.forEach([&](TilePos cell) { first = std::max<std::size_t>(first, tops.at(cell)); });
        const bool isOnGrid = side == grid && covered.area() == 1 && cells.contains(covered.low) &&
                              passes.size() < maxTilePasses;
        const std::optional alpha = isOnGrid ? std::optional(tile.alpha) : std::nullopt;
        // Objects keep their order, so one may join those that it covers.
        auto pass = std::ranges::find(
            passes.begin() + static_cast<std::ptrdiff_t>(isOnGrid || first == 0 ? first : first - 1),
            passes.end(), alpha, &TileBatch::alpha);
        pass = pass == passes.end() ? passes.insert(pass, {alpha}) : pass;
        pass->tiles.push_back(tile);
        covered.forEach(
            [&](TilePos cell) { writer.set(cell, static_cast<std::uint32_t>(pass - passes.begin()) + 1); });
    }
    return passes;
}

} // namespace

LdtkMap::LdtkMap(TilePos pixels, int grid)
    : m_cells{(pixels.x + grid - 1) / grid, (pixels.y + grid - 1) / grid}, m_grid(grid)
{
}

std::uint32_t LdtkMap::firstGidOf(const Tileset& tileset)
{
    for (const auto& [known, gid] : m_tilesets) {
        if (known == &tileset)
            return gid;
    }
    return m_tilesets
        .emplace_back(&tileset, std::exchange(m_nextGid, m_nextGid + std::max(1, tileset.idLimit())))
        .second;
}

std::uint32_t LdtkMap::gidOfPicture(const TiledNode& image, TilePos corner, TilePos size)
{
    const auto id = static_cast<std::uint32_t>(m_pictureGids.size());
    const auto [gid, isNew] = m_pictureGids.try_emplace({image.get("source"), corner, size}, m_nextGid + id);
    if (isNew) {
        TiledNode tile{"tile",
                       {{"id", std::to_string(id)},
                        {"x", std::to_string(corner.x)},
                        {"y", std::to_string(corner.y)},
                        {"width", std::to_string(size.x)},
                        {"height", std::to_string(size.y)}}};
        tile.add(image);
        m_pictures.add(std::move(tile));
    }
    return gid->second;
}

TiledNode LdtkMap::newLayer(const char* tag, const std::string& name)
{
    TiledNode layer{tag, {{"id", std::to_string(m_nextLayer++)}, {"name", name}}};
    if (layer.tag == "objectgroup")
        layer.set("draworder", "index");
    if (layer.tag == "layer") {
        layer.setNumber("width", m_cells.x);
        layer.setNumber("height", m_cells.y);
        layer.add({"data", {{"encoding", "csv"}}});
    }
    return layer;
}

TiledNode LdtkMap::newObject(const Vec2& at, int id)
{
    TiledNode object{"object", {{"id", std::to_string(id > 0 ? id : m_nextObject++)}}};
    object.setNumber("x", at.x);
    object.setNumber("y", at.y);
    return object;
}

std::vector<TiledNode> LdtkMap::layersOf(std::span<const Tile> tiles, int side, const std::string& name)
{
    std::vector passes = passesOf(tiles, side, m_grid, {{}, m_cells - TilePos{1, 1}});
    if (passes.empty())
        passes.push_back({1});
    std::vector<TiledNode> layers;
    for (const TileBatch& pass : passes) {
        TiledNode layer = newLayer(pass.alpha ? "layer" : "objectgroup",
                                   layers.empty() ? name : name + ' ' + std::to_string(layers.size() + 1));
        if (pass.alpha.value_or(1) != 1)
            layer.setNumber("opacity", pass.alpha.value_or(1));
        CellGrid::Writer writer(layer.cells);
        for (const Tile& tile : pass.tiles) {
            if (pass.alpha) {
                writer.set({tile.at.x / side, tile.at.y / side}, tile.gid);
                continue;
            }
            TiledNode object = newObject(Vec2(tile.at.x, tile.at.y + side));
            object.attributes.insert(object.attributes.end(), {{"gid", std::to_string(tile.gid)},
                                                               {"width", std::to_string(side)},
                                                               {"height", std::to_string(side)}});
            if (tile.alpha != 1)
                object.setNumber("opacity", tile.alpha);
            layer.add(std::move(object));
        }
        layers.push_back(std::move(layer));
    }
    return layers;
}

void LdtkMap::addPasses(TiledNode& group, std::span<const Tile> tiles)
{
    const TileRect cells{{}, m_cells - TilePos{1, 1}};
    TilePasses passes;
    PassWriter(passes, cells, {m_grid, m_grid}, true).replace(cells, tiles);
    setPassesOfGroup(group, passes, m_cells, m_nextLayer);
}

TiledNode LdtkMap::root() const
{
    const std::string side = std::to_string(m_grid);
    TiledNode map{"map",
                  {{"version", "1.10"},
                   {"orientation", "orthogonal"},
                   {"renderorder", "right-down"},
                   {"width", std::to_string(m_cells.x)},
                   {"height", std::to_string(m_cells.y)},
                   {"tilewidth", side},
                   {"tileheight", side},
                   {"infinite", "0"},
                   {"nextlayerid", std::to_string(m_nextLayer)},
                   {"nextobjectid", std::to_string(m_nextObject)}}};
    for (const auto& [tileset, gid] : m_tilesets) {
        TiledNode use{"tileset",
                      {{"firstgid", std::to_string(gid)}, {"source", pathText(tileset->node()->file)}}};
        use.linked = tileset->node();
        map.add(std::move(use));
    }
    if (!m_pictures.children.empty()) {
        TiledNode pictures = m_pictures;
        pictures.attributes = {{"firstgid", std::to_string(m_nextGid)},
                               {"name", "pictures"},
                               {"tilewidth", side},
                               {"tileheight", side},
                               {"tilecount", std::to_string(pictures.children.size())},
                               {"columns", "0"}};
        map.add(std::move(pictures));
    }
    return map;
}

} // namespace lapidary
