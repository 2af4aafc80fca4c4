#include "tiles/TileChoice.h"

#include "core/Error.h"
#include "core/Random.h"
#include "core/Text.h"
#include "core/Unicode.h"
#include "tiles/Gid.h"
#include "tiles/TerrainBrush.h"

#include <charconv>

namespace lapidary {

namespace {

/// The steps to the cells across the edges, which are the even points of WangSet::Colours.
constexpr std::array<TilePos, 4> acrossEdges{{{0, -1}, {1, 0}, {0, 1}, {-1, 0}}};

/// Where two tilesets have one name, the later ones are `name#2` and so on.
std::string nameOfTileset(const TileMap& map, const Tileset& tileset)
{
    int count = 1;
    for (auto used = map.tilesets().begin(); used != map.tilesets().end() && used->tileset.get() != &tileset;
         ++used)
        count += sameName(used->tileset->name(), tileset.name()) ? 1 : 0;
    return count == 1 ? tileset.name() : tileset.name() + '#' + std::to_string(count);
}

std::vector<std::string> tileNamesOf(const TileMap& map)
{
    std::set<std::string> names;
    for (const TileMap::UsedTileset& used : map.tilesets()) {
        names.insert(nameOfTileset(map, *used.tileset) + ":0");
        for (const int id : used.tileset->ids())
            names.insert(used.tileset->classOfTile(id));
        for (const WangSet& set : used.tileset->wangSets()) {
            for (const TiledNode* colour : set.colours)
                names.insert(colour->get("name"));
        }
    }
    names.erase("");
    return {names.begin(), names.end()};
}

bool isColoured(const WangSet* set, int id)
{
    return set && std::ranges::any_of(set->tiles, [id](const WangSet::Tile& tile) {
               return tile.id == id && tile.colours != WangSet::Colours{};
           });
}

} // namespace

std::string idOfTile(const TileMap& map, std::uint32_t cell)
{
    const TileUse tile = map.tileOf(cell);
    return tile.tileset ? nameOfTileset(map, *tile.tileset) + ':' + std::to_string(tile.id) : "";
}

std::optional<std::uint32_t> tileWithId(const TileMap& map, std::string_view id)
{
    const std::size_t colon = id.rfind(':');
    int number = -1;
    if (colon == std::string_view::npos ||
        std::from_chars(id.data() + colon + 1, id.data() + id.size(), number).ptr != id.data() + id.size())
        return std::nullopt;
    for (const TileMap::UsedTileset& used : map.tilesets()) {
        if (number >= 0 && number < used.tileset->idLimit() &&
            sameName(nameOfTileset(map, *used.tileset), id.substr(0, colon)) &&
            map.tileOf(used.firstGid + number).tileset == used.tileset.get())
            return used.firstGid + number;
    }
    return std::nullopt;
}

std::string terrainOfTile(const TileUse& tile)
{
    std::string terrain;
    if (!tile.tileset)
        return terrain;
    std::ptrdiff_t most = 0;
    for (const WangSet& set : tile.tileset->wangSets()) {
        const auto own = std::ranges::find(set.tiles, tile.id, &WangSet::Tile::id);
        for (std::size_t colour = 0; colour < set.colours.size(); ++colour) {
            const std::string& name = set.colours[colour]->get("name");
            const std::ptrdiff_t share =
                (own == set.tiles.end() ? 0 : 2 * std::ranges::count(own->colours, colour + 1)) +
                (!name.empty() && sameName(tile.tileset->classOfTile(tile.id), name) ? 1 : 0);
            if (share > most)
                std::tie(terrain, most) = std::tie(name, share);
        }
    }
    return terrain;
}

TileChoice::TileChoice(const TileMap& map, std::string_view name, bool allowsTerrain)
{
    if (const std::optional cell = tileWithId(map, name)) {
        m_variants.push_back({*cell});
        return;
    }
    if (allowsTerrain)
        findTerrain(map, name);
    for (const TileMap::UsedTileset& used : map.tilesets()) {
        for (const int id : name.empty() || (m_set && used.firstGid != m_firstGid) ? std::vector<int>()
                                                                                   : used.tileset->ids()) {
            if (sameName(used.tileset->classOfTile(id), name) && !isColoured(m_set, id))
                m_variants.push_back({used.firstGid + id, used.tileset->probabilityOf(id)});
        }
    }
    if (m_set || !m_variants.empty())
        return;
    for (const TileMap::UsedTileset& used : map.tilesets()) {
        if (const std::string own = nameOfTileset(map, *used.tileset);
            sameName(own, name.substr(0, name.rfind(':'))))
            throw Error("there is no tile " + inQuotes(name) + "; that tileset has " + inQuotes(own + ":0") +
                        " to " + inQuotes(own + ':' + std::to_string(used.tileset->idLimit() - 1)));
    }
    throw Error(noSuch("tile, class of tiles or terrain in this map called", name, tileNamesOf(map)));
}

void TileChoice::findTerrain(const TileMap& map, std::string_view name)
{
    for (const TileMap::UsedTileset& used : map.tilesets()) {
        for (const WangSet& set : used.tileset->wangSets()) {
            const auto colour = std::ranges::find_if(
                set.colours, [name](const TiledNode* one) { return sameName(one->get("name"), name); });
            if (colour == set.colours.end() || name.empty())
                continue;
            m_set = &set;
            m_firstGid = used.firstGid;
            m_colour = static_cast<std::uint8_t>(colour - set.colours.begin() + 1);
            return;
        }
    }
}

std::uint32_t TileChoice::variantAt(TilePos cell) const
{
    if (m_variants.size() < 2)
        return m_variants.empty() ? 0 : m_variants.front().cell;
    double total = 0;
    for (const Variant& variant : m_variants)
        total += variant.probability;
    double draw = Random(deriveSeed(0, cell.x, cell.y)).unit() * total;
    const auto drawn =
        std::ranges::find_if(m_variants, [&](const Variant& one) { return (draw -= one.probability) < 0; });
    return (drawn == m_variants.end() ? m_variants.front() : *drawn).cell;
}

void TileChoice::paintJoined(const TileMap& map, TilePos cell, CellGrid& cells) const
{
    const TerrainBrush brush(map.grid(), *m_set, m_firstGid, map.limits());
    std::vector<TerrainBrush::Point> edges;
    for (int edge = 0; edge < 4; ++edge) {
        const std::uint32_t other = cells.at(map.grid().step(cell, acrossEdges[edge]));
        if (std::ranges::count(brush.coloursOf(other), m_colour) > 0 ||
            std::ranges::count(m_variants, other & gid::number, &Variant::cell) > 0)
            edges.push_back({cell, 2 * edge});
    }
    if (edges.empty() && !m_variants.empty())
        CellGrid::Writer(cells).set(cell, variantAt(cell));
    else
        brush.paint(cells, edges.empty() ? brush.pointsOf(cell) : edges, m_colour);
}

void TileChoice::partFromNeighbours(const TileMap& map, TilePos cell, CellGrid& cells)
{
    const TileUse tile = map.tileOf(cells.at(cell));
    if (!tile.tileset || std::ranges::all_of(tile.tileset->wangSets(), &WangSet::hasCorners))
        return;
    const std::string name = terrainOfTile(tile);
    const TileChoice terrain = name.empty() ? TileChoice() : TileChoice(map, name);
    if (!terrain.m_set || terrain.m_set->hasCorners)
        return;
    const TerrainBrush brush(map.grid(), *terrain.m_set, terrain.m_firstGid, map.limits());
    const CellGrid before = cells;
    std::vector points = brush.pointsOf(cell);
    std::erase_if(points,
                  [&](const auto& point) { return brush.coloursOf(before.at(cell))[point.index] == 0; });
    brush.paint(cells, points, 0);
    for (const TerrainBrush::Point& point : points) {
        if (const TilePos other = map.grid().step(cell, acrossEdges[point.index / 2]);
            cells.at(other) == 0 && before.at(other) != 0)
            CellGrid::Writer(cells).set(other, terrain.variantAt(other));
    }
}

void TileChoice::paint(const TileMap& map, const TileRect& where, CellGrid& cells,
                       CellGrid::Writer& writer) const
{
    if (!m_set) {
        where.forEach([&](TilePos cell) {
            if (m_variants.empty() && !where.grown(-1).contains(cell))
                partFromNeighbours(map, cell, cells);
            writer.set(cell, variantAt(cell));
        });
    } else if (!m_set->hasCorners) {
        where.forEach([&](TilePos cell) { paintJoined(map, cell, cells); });
    } else {
        const TerrainBrush brush(map.grid(), *m_set, m_firstGid, map.limits());
        std::vector<TerrainBrush::Point> points;
        where.forEach(
            [&](TilePos cell) { std::ranges::copy(brush.pointsOf(cell), std::back_inserter(points)); });
        brush.paint(cells, points, m_colour);
    }
}

} // namespace lapidary
