#include "formats/ldtk/LdtkLevel.h"

#include "core/Files.h"
#include "core/Text.h"
#include "formats/tiled/LayerData.h"
#include "tiles/Gid.h"

#include "tiles/AutoLayer.h"
#include <ranges>

namespace lapidary {

namespace {

constexpr int maxLdtkLayers = 256;

/// The grid that holds the most tiles and values, or the project's own if any layer has that.
int gridOfLevel(JsonView level, JsonView project)
{
    std::map<int, int> counts;
    for (const JsonView layer : level["layerInstances"].entries()) {
        if (layer["__type"].text() != "Entities")
            counts[ldtkGridSize(layer["__gridSize"])] +=
                1 + layer["gridTiles"].size() + layer["autoLayerTiles"].size();
    }
    const int usual = ldtkGridSize(project["defaultGridSize"]);
    return counts.empty() || counts.contains(usual)
               ? usual
               : std::ranges::max_element(counts, {}, [](const auto& count) { return count.second; })->first;
}

class LevelConverter {
public:
    LevelConverter(JsonView level, const std::string& file, const std::string& name,
                   LdtkDefinitions& definitions, const LdtkObjectNames& names)
        : m_level(level), m_file(&file), m_definitions(&definitions),
          m_pixels{level["pxWid"].integer(), level["pxHei"].integer()},
          m_map(m_pixels, gridOfLevel(level, definitions.project())),
          m_entities(definitions, m_map, names, name)
    {
    }

    TiledNode convert()
    {
        const TilePos cells = m_map.cells();
        const JsonView instances = m_level["layerInstances"];
        if (std::min(m_pixels.x, m_pixels.y) < 1 || std::max(cells.x, cells.y) > tileLimit ||
            std::int64_t{cells.x} * cells.y > maxLayerCells)
            fail(m_level, "is " + std::to_string(cells.x) + 'x' + std::to_string(cells.y) +
                              " cells, and the limit is " + std::to_string(maxLayerCells));
        if (instances.size() > maxLdtkLayers)
            fail(m_level, "has more than the limit of " + std::to_string(maxLdtkLayers) + " layers");
        int entities = 0;
        for (const JsonView instance : instances.entries()) {
            if (const Tileset* tileset = m_definitions->tileset(instance["__tilesetDefUid"]))
                m_map.firstGidOf(*tileset);
            if (instance["__type"].text() == "IntGrid")
                m_map.firstGidOf(m_definitions->palette(definitionOf(instance)));
            m_hasArt = m_hasArt || instance["gridTiles"].size() + instance["autoLayerTiles"].size() > 0;
            entities += instance["entityInstances"].size();
        }
        m_map.reserveObjects(entities);

        // LDtk lists its layers from the top, and what lies over all entities is drawn over ours.
        const auto topmost = std::ranges::find(instances.entries(), "Entities",
                                               [](JsonView one) { return one["__type"].text(); });
        addBackground();
        for (const JsonValue& instance : std::views::reverse(instances.entries()))
            addLayer(instance, topmost == instances.entries().end() ? std::nullopt
                                                                    : std::optional(&instance < &*topmost));

        TiledNode map = m_map.root();
        if (const std::string& colour = m_level["__bgColor"].text(); !colour.empty())
            map.set("backgroundcolor", lowerCase(colour));
        m_entities.addFields(m_level, map);
        for (TiledNode& layer : m_layers)
            map.add(std::move(layer));
        // LDtk's own tiles stay until a value near them is changed.
        const TileMap drawn(std::make_shared<const TiledNode>(std::move(map)));
        NodeRef root = drawn.root();
        for (const AutoLayer& layer : AutoLayer::allOf(drawn))
            root = editNode(root, layer.group().path, [&](TiledNode& group) {
                group.setProperty(drawnWithProperty, "string", layer.digest());
            });
        return *root;
    }

private:
    [[noreturn]] void fail(JsonView at, const std::string& cause) const
    {
        throw Error(*m_file, at.line(), "the level " + inQuotes(m_level["identifier"].text()) + ' ' + cause);
    }

    [[nodiscard]] JsonView definitionOf(JsonView instance) const
    {
        const JsonView definition = m_definitions->find("layers", instance["layerDefUid"]);
        if (!definition)
            fail(instance, "has a layer that the project does not define");
        return definition;
    }

    void addBackground()
    {
        const JsonView place = m_level["__bgPos"];
        const TiledNode* image =
            place && m_level["bgRelPath"] ? &m_definitions->image(m_level["bgRelPath"].text()) : nullptr;
        if (!image)
            return;
        if (image->pixels.x == 0)
            return m_definitions->note("The background of " + inQuotes(m_level["identifier"].text()) +
                                       " is left out.");
        TiledNode layer =
            m_map.newLayer(m_level["bgPos"].text() == "Repeat" ? "imagelayer" : "objectgroup", "Background");
        if (layer.tag == "imagelayer") {
            layer.attributes.insert(layer.attributes.end(), {{"repeatx", "1"}, {"repeaty", "1"}});
            layer.add(*image);
        } else {
            const auto pair = [](JsonView list, int first) {
                return Vec2(list.at(first).number(), list.at(first + 1).number());
            };
            const glm::ivec2 corner(glm::round(pair(place["cropRect"], 0)));
            const glm::ivec2 crop(glm::round(pair(place["cropRect"], 2)));
            const Vec2 size = pair(place["cropRect"], 2) * pair(place["scale"], 0);
            TiledNode object = m_map.newObject(pair(place["topLeftPx"], 0) + Vec2(0, size.y));
            object.setNumber("gid", m_map.gidOfPicture(*image, {corner.x, corner.y}, {crop.x, crop.y}));
            object.setNumber("width", size.x);
            object.setNumber("height", size.y);
            layer.add(std::move(object));
        }
        m_layers.push_back(std::move(layer));
    }

    std::vector<LdtkMap::Tile> tilesOf(JsonView instance, const Tileset& tileset)
    {
        const TiledNode& node = *tileset.node();
        const int side = node.integer("tilewidth");
        const int pitch = side + node.integer("spacing");
        const std::uint32_t firstGid = m_map.firstGidOf(tileset);
        // A painted tile that is larger or smaller than its cell lies at the layer's pivot.
        const auto shiftOf = [&, definition = definitionOf(instance)](const char* pivot) {
            return instance["__type"].text() != "Tiles"
                       ? 0
                       : floorToInt((ldtkGridSize(instance["__gridSize"]) - side) *
                                    std::clamp(definition[pivot].number(), 0.0, 1.0));
        };
        std::vector<LdtkMap::Tile> tiles;
        for (const JsonView tile :
             instance[instance["__type"].text() == "Tiles" ? "gridTiles" : "autoLayerTiles"].entries()) {
            const TilePos at{tile["px"].at(0).integer() + shiftOf("tilePivotX"),
                             tile["px"].at(1).integer() + shiftOf("tilePivotY")};
            const int column = (tile["src"].at(0).integer() - node.integer("margin")) / pitch;
            const std::int64_t id =
                std::int64_t{(tile["src"].at(1).integer() - node.integer("margin")) / pitch} *
                    tileset.columns() +
                column;
            const int flips = tile["f"].integer();
            if (column < 0 || column >= tileset.columns() || id < 0 || id >= tileset.idLimit())
                m_definitions->note("Tiles that reach past the edge of their image are left out.");
            else if (at.x > -side && at.y > -side && at.x < m_pixels.x && at.y < m_pixels.y)
                tiles.push_back({at,
                                 (firstGid + static_cast<std::uint32_t>(id)) |
                                     ((flips & 1) != 0 ? gid::flipX : 0) |
                                     ((flips & 2) != 0 ? gid::flipY : 0),
                                 std::clamp(tile["a"].number(1), 0.0, 1.0)});
        }
        return tiles;
    }

    /// The values only mark the level, unless it has no tiles to show.
    TiledNode valuesOf(JsonView instance, JsonView definition)
    {
        const int side = ldtkGridSize(definition["gridSize"]);
        const int columns = std::max(1, instance["__cWid"].integer());
        const std::uint32_t firstGid = m_map.firstGidOf(m_definitions->palette(definition));
        std::map<int, std::uint32_t> gids;
        for (std::uint32_t gid = firstGid; const IntGridValue& value : intGridValuesOf(definition))
            gids[value.number] = gid++;
        if (!instance["intGridCsv"])
            fail(instance, "has no intGridCsv; save the project with LDtk 0.8 or later");
        std::vector<LdtkMap::Tile> tiles;
        for (std::int64_t cell = 0; const JsonView value : instance["intGridCsv"].entries()) {
            if (const auto gid = gids.find(value.integer());
                gid != gids.end() && cell % columns * side < m_pixels.x && cell / columns * side < m_pixels.y)
                tiles.push_back(
                    {{static_cast<int>(cell % columns) * side, static_cast<int>(cell / columns) * side},
                     gid->second});
            ++cell;
        }
        TiledNode layer =
            std::move(m_map.layersOf(tiles, side, instance["__identifier"].text() + " values").front());
        layer.setProperty("solid", "bool", "false");
        if (m_hasArt || !instance["visible"].flag(true))
            layer.set("visible", "0");
        place(layer, instance);
        return layer;
    }

    static void place(TiledNode& layer, JsonView instance)
    {
        if (const Vec2 offset(instance["__pxTotalOffsetX"].number(), instance["__pxTotalOffsetY"].number());
            offset != Vec2(0)) {
            layer.setNumber("offsetx", offset.x);
            layer.setNumber("offsety", offset.y);
        }
    }

    /// Returns whether the rules can go on running, which they can on the map's own grid.
    bool keepRules(TiledNode& group, JsonView instance, JsonView definition)
    {
        const NodeRef rules = m_definitions->rulesOf(definition);
        std::vector<std::string> optional;
        for (const JsonView uid : instance["optionalRules"].entries())
            optional.push_back(std::to_string(uid.integer()));
        // What rules have drawn is art, whatever its layer is called.
        group.setProperty("solid", "bool", "false");
        if (!rules)
            return false;
        if (rules->rules->gridSize != m_map.grid()) {
            m_definitions->note("The rules of " + inQuotes(group.get("name")) +
                                " are left out, since its grid is not the map's. Its tiles are kept.");
            return false;
        }
        linkAutoRules(group, rules);
        group.setProperty(seedProperty, "int", std::to_string(instance["seed"].integer()));
        if (!optional.empty())
            group.setProperty(optionalRulesProperty, "string", joined(optional, " "));
        return true;
    }

    std::optional<TiledNode> artOf(JsonView instance, JsonView definition)
    {
        const std::string& name = instance["__identifier"].text();
        const bool isPainted = instance["__type"].text() == "Tiles";
        if (instance["__type"].text() == "Entities")
            return m_entities.layerOf(instance);
        const Tileset* tileset = m_definitions->tileset(instance["__tilesetDefUid"]);
        if (!tileset)
            return std::nullopt;
        std::vector tiles = tilesOf(instance, *tileset);
        const int side = tileset->node()->integer("tilewidth");
        TiledNode group = m_map.newLayer("group", name);
        if (!isPainted && keepRules(group, instance, definition)) {
            for (LdtkMap::Tile& tile : tiles)
                tile.at.y += side - m_map.grid();
            m_map.addPasses(group, tiles);
            return group;
        }
        std::vector passes = m_map.layersOf(tiles, side, name);
        if (isPainted && passes.size() == 1 && !passes.front().has("opacity"))
            return std::move(passes.front());
        for (TiledNode& pass : passes)
            group.add(std::move(pass));
        return group;
    }

    /// Without entities, the level does not say whether a layer lies over them.
    void addLayer(JsonView instance, std::optional<bool> isAbove)
    {
        const JsonView definition = definitionOf(instance);
        if (instance["__type"].text() == "IntGrid")
            m_layers.push_back(valuesOf(instance, definition));
        std::optional art = artOf(instance, definition);
        if (!art)
            return;
        place(*art, instance);
        if (instance["__opacity"].number(1) != 1)
            art->setNumber("opacity", instance["__opacity"].number(1));
        if (!instance["visible"].flag(true))
            art->set("visible", "0");
        if (const Vec2 parallax(definition["parallaxFactorX"].number(),
                                definition["parallaxFactorY"].number());
            parallax != Vec2(0)) {
            art->setNumber("parallaxx", 1 - parallax.x);
            art->setNumber("parallaxy", 1 - parallax.y);
            if (definition["parallaxScaling"].flag())
                m_definitions->note("Layers with parallax keep their size, where LDtk scales them.");
        }
        if (isAbove && instance["__type"].text() != "Entities")
            art->setProperty("above", "bool", *isAbove ? "true" : "false");
        m_layers.push_back(std::move(*art));
    }

    JsonView m_level;
    const std::string* m_file;
    LdtkDefinitions* m_definitions;
    TilePos m_pixels;
    LdtkMap m_map;
    LdtkEntities m_entities;
    std::vector<TiledNode> m_layers;
    bool m_hasArt = false;
};

} // namespace

TiledNode mapOfLdtkLevel(JsonView level, const std::string& file, const std::string& name,
                         LdtkDefinitions& definitions, const LdtkObjectNames& names)
{
    return LevelConverter(level, file, name, definitions, names).convert();
}

} // namespace lapidary
