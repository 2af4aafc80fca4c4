#include "formats/ldtk/LdtkDefinitions.h"

#include "core/Files.h"
#include "core/Text.h"
#include "formats/ldtk/AutoRulesFile.h"
#include "formats/ldtk/ValueSheet.h"
#include "formats/tiled/TiledFile.h"
#include "tiles/TileMap.h"

namespace lapidary {

namespace {

TiledNode tilesetNode(int side, int columns, TiledNode image)
{
    TiledNode node{"tileset"};
    node.setNumber("tilewidth", side);
    node.setNumber("tileheight", side);
    node.setNumber("columns", columns);
    node.add(std::move(image));
    return node;
}

/// A tile's enum tags become flags, and its custom data the property `data`. LDtk's ids count a partial
/// column too.
void addTileProperties(JsonView source, int columns, TiledNode& tileset)
{
    std::map<int, TiledNode> tiles;
    const int across = std::max(1, source["__cWid"].integer(columns));
    const auto set = [&](JsonView id, const std::string& name, const char* type, const std::string& value) {
        const int own = id.integer() / across * columns + id.integer() % across;
        tiles.try_emplace(own, TiledNode{"tile", {{"id", std::to_string(own)}}})
            .first->second.setProperty(name, type, value);
    };
    for (const JsonView tag : source["enumTags"].entries()) {
        for (const JsonView id : tag["tileIds"].entries())
            set(id, tag["enumValueId"].text(), "bool", "true");
    }
    for (const JsonView data : source["customData"].entries())
        set(data["tileId"], "data", "string", data["data"].text());
    for (auto& tile : tiles)
        tileset.add(std::move(tile.second));
}

} // namespace

std::string ldtkName(JsonView identifier)
{
    std::string name(cutText(identifier.text(), 60));
    std::ranges::replace_if(
        name, [](char letter) { return !isNameLetter(letter) && static_cast<unsigned char>(letter) < 0x80; },
        '_');
    return name.empty() ? "unnamed" : name;
}

int ldtkGridSize(JsonView size)
{
    return std::clamp(size.integer(16), 1, 1024);
}

std::vector<IntGridValue> intGridValuesOf(JsonView layer)
{
    std::vector<IntGridValue> values;
    for (const JsonView value : layer["__type"].text() == "IntGrid" ? layer["intGridValues"].entries()
                                                                    : std::span<const JsonValue>())
        values.push_back({layer["identifier"].text(),
                          value["value"].integer(static_cast<int>(values.size()) + 1),
                          value["identifier"].text()});
    return values;
}

LdtkDefinitions::LdtkDefinitions(JsonView project, std::filesystem::path path, FlagOfValue flagOf,
                                 LdtkProject& result)
    : m_project(project), m_path(std::move(path)), m_flagOf(std::move(flagOf)), m_result(&result)
{
    for (const JsonView list : project["defs"].entries()) {
        for (const JsonView entry : list.entries())
            m_byUid.try_emplace({list.key(), entry["uid"].integer(-1)}, entry);
    }
}

JsonView LdtkDefinitions::find(const std::string& list, JsonView uid) const
{
    const auto found = m_byUid.find({list, uid.integer(-2)});
    return found == m_byUid.end() ? JsonView() : found->second;
}

std::filesystem::path LdtkDefinitions::pathOf(std::string relative) const
{
    std::ranges::replace(relative, '\\', '/');
    return findInAnyCase((m_path.parent_path() / pathFromText(relative)).lexically_normal());
}

const TiledNode& LdtkDefinitions::image(const std::string& relative)
{
    const auto [known, isNew] =
        m_images.try_emplace(relative, TiledNode{"image", {{"source", pathText(pathOf(relative))}}});
    try {
        if (isNew)
            known->second = imageNodeFor(pathOf(relative));
    } catch (const Error& error) {
        note(error.what());
    }
    return known->second;
}

const Tileset& LdtkDefinitions::keep(int uid, TiledNode tileset, const std::string& name)
{
    tileset.attributes.insert(tileset.attributes.begin(), {{"version", "1.10"}, {"name", name}});
    tileset.file = m_path.parent_path() / std::to_string(uid) / pathFromText(name + ".tsx");
    tileset.setNumber("tilecount", Tileset(std::make_shared<const TiledNode>(tileset)).idLimit());
    return m_tilesets.try_emplace(uid, std::make_shared<const TiledNode>(std::move(tileset))).first->second;
}

const Tileset* LdtkDefinitions::tileset(JsonView uid)
{
    const JsonView source = find("tilesets", uid);
    if (source["relPath"].text().empty()) {
        if (source["embedAtlas"])
            note("LDtk's built-in icons are no part of a project, so the entities that use them are "
                 "invisible until their prefabs have a sprite or a model.");
        return nullptr;
    }
    if (const auto known = m_tilesets.find(uid.integer()); known != m_tilesets.end())
        return &known->second;
    TiledNode picture = image(source["relPath"].text());
    if (picture.pixels.x == 0) {
        picture.setNumber("width", source["pxWid"].integer());
        picture.setNumber("height", source["pxHei"].integer());
    }
    const int side = ldtkGridSize(source["tileGridSize"]);
    const int margin = std::clamp(source["padding"].integer(), 0, 1024);
    const int spacing = std::clamp(source["spacing"].integer(), 0, 1024);
    const int columns = std::max(1, (sizeOfImage(picture).x - margin + spacing) / (side + spacing));
    TiledNode node = tilesetNode(side, columns, std::move(picture));
    node.setNumber("margin", margin);
    node.setNumber("spacing", spacing);
    addTileProperties(source, columns, node);
    return &keep(uid.integer(), std::move(node), ldtkName(source["identifier"]));
}

const Tileset& LdtkDefinitions::palette(JsonView layer)
{
    const int uid = layer["uid"].integer();
    if (const auto known = m_tilesets.find(uid); known != m_tilesets.end())
        return known->second;
    const std::vector values = intGridValuesOf(layer);
    const int side = ldtkGridSize(layer["gridSize"]);
    const int most = (maxTileImageSide / side - 2) * valueSheetColumns;
    if (std::ssize(values) > std::min(most, AutoRule::groupStep - 1))
        throw Error(pathText(m_path), layer.line(),
                    "an IntGrid layer has more than the limit of " +
                        std::to_string(std::min(most, AutoRule::groupStep - 1)) + " values");
    std::vector<std::string> colours;
    for (const JsonView value : layer["intGridValues"].entries().first(values.size()))
        colours.push_back(value["color"].text());
    const Image image = valueSheet(colours, side, side);
    const std::string name = ldtkName(layer["identifier"]) + "_values";
    const std::filesystem::path file =
        m_path.parent_path() / std::to_string(uid) / pathFromText(name + ".png");
    TiledNode picture{"image",
                      {{"source", pathText(file)},
                       {"width", std::to_string(image.width)},
                       {"height", std::to_string(image.height)}}};
    picture.pixels = {image.width, image.height};
    TiledNode node = tilesetNode(side, valueSheetColumns, std::move(picture));
    for (int id = 0; const IntGridValue& value : values) {
        TiledNode tile{"tile", {{"id", std::to_string(id++)}, {"type", value.name}}};
        tile.setProperty("value", "int", std::to_string(value.number));
        tile.setProperty("solid", "bool", "false");
        if (const std::string flag = m_flagOf(value); !flag.empty())
            tile.setProperty(flag, "bool", "true");
        node.add(std::move(tile));
    }
    m_result->generated[file] = pngBytes(image);
    return keep(uid, std::move(node), name);
}

NodeRef LdtkDefinitions::rulesOf(JsonView layer)
{
    const auto [known, isNew] = m_rules.try_emplace(layer["uid"].integer());
    if (!isNew || layer["autoRuleGroups"].size() == 0)
        return known->second;
    const JsonView source =
        layer["autoSourceLayerDefUid"] ? find("layers", layer["autoSourceLayerDefUid"]) : layer;
    const JsonView tiles =
        find("tilesets", layer["tilesetDefUid"] ? layer["tilesetDefUid"] : layer["autoTilesetDefUid"]);
    AutoRules rules{source["identifier"].text() + " values",
                    ldtkName(tiles["identifier"]),
                    find("layers", layer["autoTilesKilledByOtherLayerUid"])["identifier"].text(),
                    find("levelFields", layer["biomeFieldUid"])["identifier"].text(),
                    std::max(1, tiles["__cWid"].integer()),
                    ldtkGridSize(layer["gridSize"]),
                    glm::clamp(Vec2(layer["tilePivotX"].number(), layer["tilePivotY"].number()), 0.0, 1.0)};
    readAutoRuleGroups(layer["autoRuleGroups"], source, pathText(m_path), rules);
    for (int id = 0; const char isOpaque : tiles["cachedPixelData"]["opaqueTiles"].text()) {
        if (isOpaque == '1')
            rules.opaqueTiles.insert(id);
        ++id;
    }
    return known->second = autoRulesNode(std::move(rules),
                                         m_path.parent_path() / std::to_string(known->first) /
                                             pathFromText(ldtkName(layer["identifier"]) + "_rules.json"));
}

} // namespace lapidary
