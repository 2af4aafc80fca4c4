#include "formats/tiled/Forms.h"
#include "formats/tiled/JsonLibrary.h"
#include "formats/tiled/JsonVocabulary.h"
#include "tiles/Tileset.h"

namespace lapidary {

namespace {

Json numberOf(const std::string& text)
{
    const Json number = Json::parse(text, nullptr, false);
    return number.is_number() ? number : Json(parseNumber(text).value_or(0));
}

Json valueOfProperty(const TiledNode& property);

Json entryOfProperty(const TiledNode& property)
{
    Json entry = Json::object();
    for (const auto& [name, value] : property.attributes)
        entry[name] = value;
    entry["type"] = property.has("type") ? property.get("type") : "string";
    entry["value"] = valueOfProperty(property);
    return entry;
}

Json valueOfProperty(const TiledNode& property)
{
    const std::string& type = property.get("type");
    if (isAmong(type, " int float object "))
        return numberOf(property.value());
    if (type == "bool")
        return property.flag("value");
    if (type != "class" && type != "list")
        return property.value();
    Json value = type == "class" ? Json::object() : Json::array();
    for (const TiledNode* item : property.all("item"))
        value.push_back(entryOfProperty(*item));
    if (const TiledNode* members = type == "class" ? property.child("properties") : nullptr) {
        for (const TiledNode* member : members->all("property"))
            value[member->get("name")] = valueOfProperty(*member);
    }
    return value;
}

Json foreignOf(const TiledNode& node)
{
    Json entry{
        {"tag", node.tag}, {"attributes", Json::object()}, {"children", Json::array()}, {"text", node.text}};
    for (const auto& [name, value] : node.attributes)
        entry["attributes"][name] = value;
    for (const NodeRef& child : node.children)
        entry["children"].push_back(foreignOf(*child));
    return entry;
}

class JsonWriter {
public:
    explicit JsonWriter(const TiledNode& root) : m_infinite(root.flag("infinite")) {}

    /// Cells are put in afterwards, since the library would write each on a line of its own.
    std::string textOf(const TiledNode& root)
    {
        Json json = write(root);
        json["type"] = root.tag;
        const std::string rest = json.dump(1, ' ', false, Json::error_handler_t::replace);
        const std::string mark = "\"data\": null";
        std::string text;
        std::size_t from = 0;
        for (const auto& [cells, area] : m_cells) {
            const std::size_t at = rest.find(mark, from);
            text.append(rest, from, at - from) += "\"data\": [\n";
            appendCsv(text, *cells, area);
            text += ']';
            from = at + mark.size();
        }
        return text.append(rest, from) + '\n';
    }

private:
    static Json attributeOf(const std::string& name, const std::string& text)
    {
        if (isAmong(name, jsonFlags))
            return text == "1" || sameName(text, "true");
        if (name == "wangid")
            return parseWangId(text);
        if (name == "terrain" && text.find(',') != std::string::npos) {
            Json list = Json::array();
            for (std::size_t from = 0; from <= text.size();) {
                const std::size_t to = std::min(text.find(',', from), text.size());
                list.push_back(to == from ? Json(-1) : numberOf(text.substr(from, to - from)));
                from = to + 1;
            }
            return list;
        }
        return isAmong(name, jsonNumbers) ? numberOf(text) : Json(text);
    }

    void writeData(const TiledNode& layer, const TiledNode& data, Json& json)
    {
        const bool packed = sameName(data.get("encoding"), "base64");
        const auto cellsIn = [&](const TileRect& area) {
            if (!packed)
                m_cells.emplace_back(&layer.cells, area);
            return packed ? Json(base64Of(data, layer.cells, area)) : Json();
        };
        if (packed) {
            json["encoding"] = "base64";
            json["compression"] = data.get("compression");
        }
        if (!m_infinite) {
            json["data"] = cellsIn({{}, {layer.integer("width") - 1, layer.integer("height") - 1}});
            return;
        }
        json["chunks"] = Json::array();
        for (const TileRect& area : chunksOf(layer.cells))
            json["chunks"].push_back({{"x", area.low.x},
                                      {"y", area.low.y},
                                      {"width", area.width()},
                                      {"height", area.height()},
                                      {"data", cellsIn(area)}});
    }

    bool writeNest(const TiledNode& node, const TiledNode& child, Json& json)
    {
        const auto* nest = std::ranges::find_if(jsonNests, [&](const JsonNest& one) {
            return node.tag == one.parent && child.tag == (*one.wrapper != '\0' ? one.wrapper : one.child);
        });
        if (nest == jsonNests.end())
            return false;
        for (const TiledNode* entry : *nest->wrapper != '\0' ? child.all(nest->child) : std::vector{&child}) {
            if (nest->isList)
                json[nest->key].push_back(write(*entry));
            else
                json[nest->key] = write(*entry);
        }
        return true;
    }

    static void writeImage(const TiledNode& child, Json& json)
    {
        for (const auto& [key, name] : jsonImageKeys) {
            if (child.has(name))
                json[key] = std::string_view(name) == "trans" && !child.get(name).starts_with('#')
                                ? Json('#' + child.get(name))
                                : attributeOf(name, child.get(name));
        }
    }

    void writeChild(const TiledNode& node, const TiledNode& child, Json& json)
    {
        if (writeNest(node, child, json))
            return;
        if (child.isLayer()) {
            json["layers"].push_back(write(child));
        } else if (child.tag == "properties") {
            for (const TiledNode* property : child.all("property"))
                json["properties"].push_back(entryOfProperty(*property));
        } else if (child.tag == "data" && node.tag == "layer") {
            writeData(node, child, json);
        } else if (child.tag == "image" && child.has("source")) {
            writeImage(child, json);
        } else if (isAmong(child.tag, jsonMarks)) {
            json[child.tag] = true;
        } else if (isAmong(child.tag, " polygon polyline ")) {
            const std::vector words = splitWords(child.get("points"), ", \t\n");
            json[child.tag] = Json::array();
            for (std::size_t index = 0; index + 1 < words.size(); index += 2)
                json[child.tag].push_back({{"x", numberOf(words[index])}, {"y", numberOf(words[index + 1])}});
        } else if (child.tag == foreignMember && Json::accept(child.text) &&
                   child.text.find("\"data\"") == std::string::npos && child.get("name") != "data") {
            checkJsonDepth(child.text, child.get("name"));
            json.emplace(child.get("name"), Json::parse(child.text));
        } else {
            json[foreignElements].push_back(foreignOf(child));
        }
    }

    Json write(const TiledNode& node)
    {
        Json json = Json::object();
        // Tiled takes these to be 0 where they are left out of JSON.
        if (node.isLayer())
            json = {
                {"type", node.tag == "layer" ? "tilelayer" : node.tag}, {"opacity", 1}, {"visible", true}};
        if (node.tag == "object" && !node.has("template"))
            json["visible"] = true;
        if (node.tag == "text")
            json["text"] = node.text;
        for (const auto& [name, value] : node.attributes)
            json[name] = attributeOf(name, value);
        if (node.tag == "map")
            json["tilesets"] = Json::array();
        if (isAmong(node.tag, " map group objectgroup "))
            json[node.tag == "objectgroup" ? "objects" : "layers"] = Json::array();
        for (const NodeRef& child : node.children)
            writeChild(node, *child, json);
        return json;
    }

    bool m_infinite;
    std::vector<std::pair<const CellGrid*, TileRect>> m_cells;
};

} // namespace

std::string tiledJsonOf(const TiledNode& root)
{
    try {
        return JsonWriter(root).textOf(root);
    } catch (const Json::exception& error) {
        throw Error("it cannot be written as JSON: " + causeOf(error));
    }
}

} // namespace lapidary
