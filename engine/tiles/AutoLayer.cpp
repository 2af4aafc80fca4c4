#include "tiles/AutoLayer.h"

#include "core/Files.h"
#include "core/Hasher.h"
#include "core/Text.h"
#include "core/Unicode.h"
#include "tiles/Gid.h"
#include <algorithm>

namespace lapidary {
namespace {

/// A large change is redrawn in squares of this many cells, which bounds the memory.
constexpr int redrawnSide = 96;
constexpr int sparePassDepth = 8;

const MapLayer* tileLayerNamed(const TileMap& map, const std::string& name)
{
    const auto found = std::ranges::find_if(map.layers(), [&](const MapLayer& layer) {
        return layer.node->tag == "layer" && sameName(layer.node->get("name"), name) && !passOf(*layer.node);
    });
    return name.empty() || found == map.layers().end() ? nullptr : &*found;
}

bool hasRules(const MapLayer& layer)
{
    const TiledNode* property = layer.node->tag == "group" ? layer.node->property(rulesProperty) : nullptr;
    return property && property->linked;
}

void addChanges(const CellGrid& now, const CellGrid& before, std::vector<TileRect>& changed)
{
    now.forEachChange(before, [&](const TileRect& cells) { changed.push_back(cells); });
}

const CellGrid& cellsOf(const MapLayer* layer)
{
    static const CellGrid none;
    return layer ? layer->node->cells : none;
}

/// Sets the passes of a map's group in `root`, which may have other changes already. `from` has the layers to
/// reuse.
NodeRef withPasses(NodeRef root, const TileMap& map, const AutoLayer& layer, const TilePasses& passes,
                   const TiledNode& from)
{
    int nextId = std::max(1, root->integer("nextlayerid"));
    for (const MapLayer& other : map.layers())
        nextId = std::max(nextId, other.id() + 1);
    const int first = nextId;
    root = editNode(root, layer.group().path, [&](TiledNode& group) {
        std::erase_if(group.children, [](const NodeRef& child) { return passOf(*child).has_value(); });
        std::ranges::copy_if(from.children, std::back_inserter(group.children),
                             [](const NodeRef& child) { return passOf(*child).has_value(); });
        setPassesOfGroup(group, passes, {root->integer("width"), root->integer("height")}, nextId);
        group.setProperty(drawnWithProperty, "string", layer.digest());
    });
    return nextId == first
               ? root
               : editNode(root, {}, [&](TiledNode& node) { node.setNumber("nextlayerid", nextId); });
}

} // namespace

AutoLayer::AutoLayer(const TileMap& map, const MapLayer& group) : m_map(&map), m_group(&group)
{
    m_source = tileLayerNamed(map, rules().source);
    m_killer = tileLayerNamed(map, rules().killedBy);
    m_tileset = map.tilesetNamed(rules().tileset);
}

std::string AutoLayer::faultOf(const TileMap& map, const MapLayer& layer)
{
    if (!hasRules(layer))
        return {};
    const AutoLayer one(map, layer);
    const std::string start = "the rules of " + inQuotes(layer.node->get("name")) + " cannot run, since ";
    if (one.rules().gridSize != static_cast<int>(map.grid().cellSize().x))
        return start + "they are for cells of " + std::to_string(one.rules().gridSize) +
               " pixels, and the map has others";
    if (!one.m_source)
        return start + "the map has no tile layer " + inQuotes(one.rules().source);
    return one.m_tileset ? "" : start + "the map has no tileset " + inQuotes(one.rules().tileset);
}

std::vector<AutoLayer> AutoLayer::allOf(const TileMap& map)
{
    std::vector<AutoLayer> all;
    for (const MapLayer& layer : map.layers()) {
        if (hasRules(layer) && faultOf(map, layer).empty())
            all.push_back({map, layer});
    }
    return all;
}

AutoTiler::Setup AutoLayer::setup() const
{
    const TiledNode* seed = m_group->node->property(seedProperty);
    const glm::ivec2 cell(m_map->grid().cellSize());
    AutoTiler::Setup setup{
        m_map->limits(), m_map->isInfinite(), {cell.x, cell.y}, seed ? seed->integer("value") : 0};
    for (const std::string& uid : splitWords(m_group->node->propertyText(optionalRulesProperty).value_or("")))
        setup.optionalGroups.insert(static_cast<int>(std::clamp(parseNumber(uid).value_or(-1), -1.0, 1e9)));
    if (const TiledNode* biome = m_map->properties().find(rules().biomeField)) {
        setup.biomes.insert(biome->value());
        for (const TiledNode* item : biome->all("item"))
            setup.biomes.insert(item->value());
    }
    return setup;
}

std::string AutoLayer::digest() const
{
    const AutoTiler::Setup given = setup();
    return hashText(Hasher::of(file()->text, given.limits.high.x, given.limits.high.y, given.cellSize.y,
                               given.seed,
                               std::vector(given.optionalGroups.begin(), given.optionalGroups.end()),
                               std::vector(given.biomes.begin(), given.biomes.end())));
}

std::uint32_t AutoLayer::gidOf(int id) const
{
    const Tileset& tiles = *m_tileset->tileset;
    const int column = id % rules().tilesetColumns;
    const std::int64_t own =
        tiles.columns() == 0 ? id : std::int64_t{id / rules().tilesetColumns} * tiles.columns() + column;
    return (tiles.columns() > 0 && column >= tiles.columns()) || own >= tiles.idLimit()
               ? 0
               : m_tileset->firstGid + static_cast<std::uint32_t>(own);
}

TilePos AutoLayer::drop() const
{
    const Tileset& tiles = *m_tileset->tileset;
    const bool hangs =
        tiles.columns() > 0 && !tiles.fillsCell() && m_map->grid().orientation() == Orientation::Orthogonal;
    return {0, hangs ? static_cast<int>(tiles.largest().y - m_map->grid().cellSize().y) : 0};
}

AutoTiler::ReadRow AutoLayer::readerOf(const CellGrid& values) const
{
    return [this, &values, known = std::unordered_map<std::uint32_t, int>{{0, 0}},
            cells = std::vector<std::uint32_t>()](TilePos first, std::span<int> row) mutable {
        cells.resize(row.size());
        values.readRow(first, cells);
        for (std::size_t index = 0; index < row.size(); ++index) {
            if (index > 0 && cells[index] == cells[index - 1]) {
                row[index] = row[index - 1];
                continue;
            }
            const auto [entry, isNew] = known.try_emplace(cells[index]);
            row[index] = entry->second = isNew ? valueOfCell(*m_map, cells[index]) : entry->second;
        }
    };
}

std::vector<AutoTile> AutoLayer::tilesOf(const TileRect& cells) const
{
    return AutoTiler(rules(), setup()).tilesOf(cells, readerOf(m_source->node->cells), cellsOf(m_killer));
}

void AutoLayer::redraw(const CellGrid& values, const CellGrid& killers, std::span<const TileRect> changed,
                       TilePasses& passes, bool mayAdd) const
{
    const AutoTiler::Setup given = setup();
    AutoTiler tiler(rules(), given);
    PassWriter writer(passes, given.limits, given.cellSize, mayAdd);
    const AutoTiler::ReadRow read = readerOf(values);
    const TilePos down = drop();
    const int spread = tiler.spread() + (std::abs(down.y) + given.cellSize.y - 1) / given.cellSize.y;
    // A tile off the grid depends on the stacks beside it too.
    const int reach = spread == 0 ? 0 : spread + 1;
    const auto redrawSquare = [&](const TileRect& cells) {
        std::vector<LooseTile> tiles;
        for (const AutoTile& tile : tiler.tilesOf(cells.grown(reach), read, killers)) {
            if (const std::uint32_t number = gidOf(tile.id); number != 0)
                tiles.push_back({tile.at + down,
                                 number | (tile.flipX ? gid::flipX : 0) | (tile.flipY ? gid::flipY : 0),
                                 tile.rule->alpha});
        }
        writer.replace(cells, tiles);
    };
    for (const TileRect& some : changed) {
        const TileRect cells = some.grown(tiler.radius() + reach).within(given.limits);
        for (int y = cells.low.y; y <= cells.high.y; y += redrawnSide) {
            for (int x = cells.low.x; x <= cells.high.x; x += redrawnSide)
                redrawSquare(cells.within({{x, y}, {x + redrawnSide - 1, y + redrawnSide - 1}}));
        }
    }
}

std::vector<TilePass> AutoLayer::likelyPasses() const
{
    const AutoTiler::Setup given = setup();
    const AutoTiler tiler(rules(), given);
    TilePasses none;
    const PassWriter writer(none, {{-tileLimit, -tileLimit}, {tileLimit, tileLimit}}, given.cellSize, false);
    std::set<std::pair<TilePos, int>> kinds;
    std::size_t depth = 1;
    for (const AutoRule* rule : tiler.rules()) {
        const TilePos flip{rule->flipX ? -1 : 1, rule->flipY ? -1 : 1};
        for (const std::vector<int>& entry : rule->tileRects) {
            const TilePos shift = tiler.shiftOf(*rule, entry, entry.front());
            for (const TilePos way : {TilePos{1, 1}, {flip.x, 1}, {1, flip.y}, flip})
                kinds.emplace(writer.anchorOf(TilePos{shift.x * way.x, shift.y * way.y} + drop()).second,
                              std::lround(rule->alpha * 100));
            depth += entry.size() - 1;
        }
        if (!rule->breakOnMatch)
            depth += std::size_t{1} << (int{rule->flipX} + int{rule->flipY});
    }
    std::vector<TilePass> passes;
    for (int level = 0; level < std::min<int>(sparePassDepth, static_cast<int>(depth)); ++level) {
        for (const auto& [offset, percent] : kinds)
            passes.push_back({level * TilePass::orderStep + (offset == TilePos{} ? TilePass::firstOnGrid : 0),
                              offset, percent});
    }
    return passes;
}

int valueOfCell(const TileMap& map, std::uint32_t cell)
{
    const TileUse tile = map.tileOf(cell);
    const TiledNode* node = tile.tileset ? tile.tileset->tile(tile.id) : nullptr;
    if (const TiledNode* value = node ? node->property("value") : nullptr)
        return value->integer("value");
    return tile.tileset ? tile.id + 1 : 0;
}

NodeRef withAutoLayersDrawn(const TileMap& map, const TileMap* before)
{
    NodeRef root = map.root();
    const std::vector earlier = before ? AutoLayer::allOf(*before) : std::vector<AutoLayer>();
    for (const AutoLayer& layer : AutoLayer::allOf(map)) {
        const std::string digest = layer.digest();
        const bool isCurrent = layer.group().node->propertyText(drawnWithProperty) == digest;
        const auto old = std::ranges::find(earlier, layer.group().id(),
                                           [](const AutoLayer& one) { return one.group().id(); });
        if (isCurrent &&
            (old == earlier.end() || old->group().node->propertyText(drawnWithProperty) != digest))
            continue;
        const TiledNode& from = *(isCurrent ? old->group() : layer.group()).node;
        TilePasses passes = isCurrent ? passesOfGroup(from) : TilePasses();
        std::vector<TileRect> changed;
        if (isCurrent || map.isInfinite())
            addChanges(layer.source().node->cells, cellsOf(isCurrent ? &old->source() : nullptr), changed);
        else
            changed = {map.limits()};
        if (isCurrent)
            addChanges(cellsOf(layer.killer()), cellsOf(old->killer()), changed);
        if (isCurrent && changed.empty() && &from == layer.group().node.get())
            continue;
        layer.redraw(layer.source().node->cells, cellsOf(layer.killer()), changed, passes, true);
        root = withPasses(root, map, layer, passes, from);
    }
    return root;
}

NodeRef withSparePasses(const TileMap& map)
{
    NodeRef root = map.root();
    for (const AutoLayer& layer : AutoLayer::allOf(map)) {
        TilePasses passes = passesOfGroup(*layer.group().node);
        for (const TilePass& pass : layer.likelyPasses()) {
            if (passes.size() < maxAutoPasses)
                passes.try_emplace(pass);
        }
        root = withPasses(root, map, layer, passes, *layer.group().node);
    }
    return root;
}

NodeRef withoutBlankPasses(const TileMap& map)
{
    NodeRef root = map.root();
    for (const AutoLayer& layer : AutoLayer::allOf(map))
        root = editNode(root, layer.group().path, [](TiledNode& group) {
            std::erase_if(group.children,
                          [](const NodeRef& child) { return passOf(*child) && child->cells.isBlank(); });
        });
    return root;
}

void followAutoLayers(const TileMap& map, std::map<std::size_t, CellGrid>& cells)
{
    const auto indexOf = [&](const MapLayer& layer) {
        return static_cast<std::size_t>(&layer - map.layers().data());
    };
    const auto now = [&](const MapLayer* layer) -> const CellGrid& {
        return layer && cells.contains(indexOf(*layer)) ? cells.at(indexOf(*layer)) : cellsOf(layer);
    };
    for (const AutoLayer& layer : AutoLayer::allOf(map)) {
        std::vector<TileRect> changed;
        for (const MapLayer* input : {&layer.source(), layer.killer()})
            addChanges(now(input), cellsOf(input), changed);
        if (changed.empty())
            continue;
        std::map<TilePass, std::size_t> indices;
        TilePasses passes;
        for (const MapLayer& other : map.layers()) {
            const std::optional pass = std::ranges::count(layer.group().node->children, other.node) > 0
                                           ? passOf(*other.node)
                                           : std::nullopt;
            if (pass) {
                indices[*pass] = indexOf(other);
                passes[*pass] = now(&other);
            }
        }
        layer.redraw(now(&layer.source()), now(layer.killer()), changed, passes, false);
        for (auto& [pass, grid] : passes)
            cells[indices.at(pass)] = std::move(grid);
    }
}

void linkAutoRules(TiledNode& group, const NodeRef& rules)
{
    group.setProperty(rulesProperty, "file", pathText(rules->file));
    const TiledNode* property = group.property(rulesProperty);
    group.editChild("properties", [&](TiledNode& list) {
        NodeRef& own = *std::ranges::find(list.children, property, &NodeRef::get);
        own = editNode(own, {}, [&](TiledNode& node) { node.linked = rules; });
    });
}

} // namespace lapidary
