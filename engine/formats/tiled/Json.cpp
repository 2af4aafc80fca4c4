#include "formats/Unicode.h"
#include "formats/tiled/Forms.h"
#include "formats/tiled/JsonVocabulary.h"
#include "tiles/Tileset.h"

#include <nlohmann/json.hpp>

namespace lapidary {

namespace {

using Json = nlohmann::ordered_json;

/// The parser keeps no stack, but copying and printing do.
void checkDepth(std::string_view text, const std::string& file)
{
    int depth = 0;
    bool quoted = false;
    for (std::size_t at = 0; at < text.size(); ++at) {
        const char letter = text[at];
        at += letter == '\\' ? 1 : 0;
        quoted = quoted != (letter == '"');
        depth += !quoted && (letter == '[' || letter == '{') ? 1 : 0;
        depth -= !quoted && (letter == ']' || letter == '}') ? 1 : 0;
        if (depth > 2 * maxTiledDepth)
            throw Error(file + ':' + std::to_string(1 + std::count(text.begin(), text.begin() + at, '\n')) +
                        ": values are nested deeper than the limit of " + std::to_string(2 * maxTiledDepth));
    }
}

std::string textOf(const Json& value)
{
    return value.is_string() ? value.get<std::string>() : value.dump();
}

bool isXmlName(const std::string& name)
{
    return !name.empty() && name.front() > '9' && std::ranges::all_of(name, isNameLetter);
}

std::string typeOfValue(const Json& value)
{
    if (value.is_number())
        return value.is_number_integer() ? "int" : "float";
    if (value.is_structured())
        return value.is_object() ? "class" : "list";
    return value.is_boolean() ? "bool" : "string";
}

/// Before Tiled 1.2, properties, their types and those of tiles were objects apart.
Json modernised(Json object)
{
    const auto listOf = [](const Json& values, const Json& types) {
        Json list = Json::array();
        for (const auto& [name, value] : values.items())
            list.push_back(
                {{"name", name}, {"type", types.value(name, typeOfValue(value))}, {"value", value}});
        return list;
    };
    const Json none = Json::object();
    if (object.value("properties", Json()).is_object())
        object["properties"] = listOf(object["properties"], object.value("propertytypes", none));
    const Json ofTiles = object.value("tileproperties", none);
    for (const auto& [id, values] : ofTiles.items())
        object["tiles"][id]["properties"] =
            listOf(values, object.value("tilepropertytypes", none).value(id, none));
    for (const char* key : {"propertytypes", "tileproperties", "tilepropertytypes"})
        object.erase(key);
    return object;
}

class JsonReader {
public:
    explicit JsonReader(TiledBudget& budget) : m_budget(budget) {}

    /// The members that lead to what was being read.
    std::string place() const
    {
        std::string text;
        for (const std::string& step : m_place)
            text += (text.empty() ? "" : ".") + step;
        return text.empty() ? "1" : text;
    }

    TiledNode read(const std::string& tag, const Json& object)
    {
        m_budget.takeNode(static_cast<int>(m_place.size()));
        if (!object.is_object())
            throw Error("must be an object");
        if (object.contains("propertytypes") || object.contains("tileproperties"))
            return read(tag, modernised(object));
        TiledNode node{tag};
        for (const auto& [key, value] : object.items()) {
            m_place.push_back(key);
            if (!readStructure(node, key, value, object) && !readShape(node, key, value))
                readPlain(node, key, value);
            m_place.pop_back();
        }
        if (tag == "layer")
            readCells(node, object);
        return node;
    }

private:
    template <typename Read>
    void forEachEntry(const Json& list, Read read)
    {
        if (!list.is_structured())
            throw Error("must be a list");
        for (const auto& [key, entry] : list.items()) {
            m_place.push_back(key);
            read(key, entry);
            m_place.pop_back();
        }
    }

    TiledNode readProperty(const char* tag, const Json& entry)
    {
        m_budget.takeNode(static_cast<int>(m_place.size()));
        const Json value = entry.value("value", Json(""));
        TiledNode node{tag};
        for (const auto& [key, given] : entry.items()) {
            if (isXmlName(key) && key != "value" && (key != "type" || given != "string"))
                node.set(key, textOf(given));
        }
        if (!entry.contains("type") && !value.is_string())
            node.set("type", typeOfValue(value));
        if (value.is_object() && !value.empty())
            node.add(readProperties(value));
        else if (value.is_array())
            forEachEntry(value, [&](const std::string&, const Json& item) {
                node.add(readProperty("item", item.is_object() ? item : Json{{"value", item}}));
            });
        else if (textOf(value).find('\n') != std::string::npos)
            node.text = textOf(value);
        else if (!value.is_object())
            node.set("value", textOf(value));
        return node;
    }

    /// Old files, and the members of a class, have an object in place of the list.
    TiledNode readProperties(const Json& list)
    {
        TiledNode node{"properties"};
        forEachEntry(list, [&](const std::string& key, const Json& entry) {
            node.add(
                readProperty("property", list.is_object() ? Json{{"name", key}, {"value", entry}} : entry));
        });
        return node;
    }

    TiledNode readForeign(const Json& entry)
    {
        m_budget.takeNode(static_cast<int>(m_place.size()));
        TiledNode node{entry.at("tag").get<std::string>(), {}, {}, entry.value("text", "")};
        if (node.tag == "#comment" ? node.text.find("--") != std::string::npos : !isXmlName(node.tag))
            throw Error(inQuotes(node.tag) + " cannot be written as an element");
        forEachEntry(entry.at("attributes"), [&](const std::string& key, const Json& value) {
            if (isXmlName(key))
                node.set(key, textOf(value));
        });
        forEachEntry(entry.at("children"),
                     [&](const std::string&, const Json& child) { node.add(readForeign(child)); });
        return node;
    }

    void readNest(TiledNode& node, const JsonNest& nest, const Json& value)
    {
        const auto fill = [&](TiledNode& parent) {
            if (!nest.isList)
                return parent.add(read(nest.child, value));
            forEachEntry(value, [&](const std::string& key, const Json& entry) {
                TiledNode child = read(nest.child, entry);
                if (value.is_object())
                    child.set("id", key);
                parent.add(std::move(child));
            });
        };
        if (*nest.wrapper != '\0')
            node.editChild(nest.wrapper, fill);
        else
            fill(node);
    }

    bool readStructure(TiledNode& node, const std::string& key, const Json& value, const Json& object)
    {
        const auto* nest = std::ranges::find_if(
            jsonNests, [&](const JsonNest& one) { return node.tag == one.parent && key == one.key; });
        const auto* image =
            std::ranges::find_if(jsonImageKeys, [&](const auto& one) { return key == one.first; });
        if (nest != jsonNests.end()) {
            readNest(node, *nest, value);
        } else if (image != jsonImageKeys.end() && isAmong(node.tag, " tileset tile imagelayer ")) {
            const bool hasSign = key == "transparentcolor" && textOf(value).starts_with('#');
            const std::string text = textOf(value).substr(static_cast<std::size_t>(hasSign));
            if (!object.value("image", "").empty())
                node.editChild("image", [&](TiledNode& child) { child.set(image->second, text); });
        } else if (key == "layers" && isAmong(node.tag, " map group ")) {
            forEachEntry(value, [&](const std::string&, const Json& layer) {
                const std::string type = layer.value("type", "");
                if (!isAmong(type, " tilelayer objectgroup imagelayer group "))
                    throw Error("there is no type of layer called " + inQuotes(type));
                node.add(read(type == "tilelayer" ? "layer" : type, layer));
            });
        } else if (key == "properties") {
            node.add(readProperties(value));
        } else if (key == foreignElements && value.is_array()) {
            forEachEntry(value, [&](const std::string&, const Json& entry) { node.add(readForeign(entry)); });
        } else {
            return (key == "type" && (node.isLayer() || isAmong(node.tag, " map tileset template "))) ||
                   (node.tag == "layer" && isAmong(key, " data chunks encoding compression startx starty "));
        }
        return true;
    }

    bool readShape(TiledNode& node, const std::string& key, const Json& value)
    {
        std::string text;
        if (node.tag == "object" && isAmong(key, jsonMarks)) {
            if (value == true)
                node.add({key});
        } else if (node.tag == "object" && isAmong(key, " polygon polyline ")) {
            forEachEntry(value, [&](const std::string&, const Json& point) {
                text += (text.empty() ? "" : " ") + point.at("x").dump() + ',' + point.at("y").dump();
            });
            node.add({key, {{"points", text}}});
        } else if (value.is_array() && isAmong(key, " wangid terrain ")) {
            for (const Json& entry : value)
                text += ',' + (entry == -1 ? "" : entry.dump());
            node.set(key, text.substr(std::min<std::size_t>(1, text.size())));
        } else if (node.tag == "text" && key == "text") {
            node.text = textOf(value);
        } else {
            return false;
        }
        return true;
    }

    static void readPlain(TiledNode& node, const std::string& key, const Json& value)
    {
        if (value.is_boolean() && isAmong(key, jsonFlags))
            node.set(key, value == true ? "1" : "0");
        else if (isXmlName(key) && (value.is_string() ||
                                    (value.is_number() && (isAmong(key, jsonNumbers) || key == "version"))))
            node.set(key, textOf(value));
        else
            node.add({foreignMember, {{"name", key}}, {}, value.dump()});
    }

    void readCells(TiledNode& layer, const Json& object)
    {
        TiledNode data{"data", {{"encoding", object.value("encoding", "csv")}}};
        if (!object.value("compression", "").empty())
            data.set("compression", object.value("compression", ""));
        const auto fill = [&](const Json& values, const TiledNode& sized) {
            CellFiller filler(layer.cells, m_budget.takeCells(sized));
            if (values.is_string())
                filler.decode(data, values.get_ref<const std::string&>());
            for (std::size_t index = 0; values.is_array() && index < values.size(); ++index) {
                if (!values[index].is_number_unsigned() || values[index].get<std::uint64_t>() > 0xFFFFFFFF)
                    throw Error(inQuotes(values[index].dump()) + " is not a tile's number");
                filler.add(values[index].get<std::uint32_t>());
            }
            filler.finish();
        };
        if (object.contains("data"))
            fill(object["data"], layer);
        if (object.contains("chunks")) {
            forEachEntry(object["chunks"], [&](const std::string&, const Json& chunk) {
                TiledNode sized{"chunk"};
                for (const char* key : {"x", "y", "width", "height"})
                    sized.set(key, textOf(chunk.at(key)));
                fill(chunk.at("data"), sized);
            });
        }
        layer.add(std::move(data));
    }

    TiledBudget& m_budget;
    std::vector<std::string> m_place;
};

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
            checkDepth(child.text, child.get("name"));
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

/// The library's message, without its code.
std::string causeOf(const Json::exception& error)
{
    const std::string text = error.what();
    return std::string(cutText(text.substr(text.find("] ") + 2), 200));
}

} // namespace

TiledNode parseTiledJson(std::string_view bytes, const std::string& file, TiledBudget& budget)
{
    const std::string text = decodeText(bytes, file);
    checkDepth(text, file);
    JsonReader reader(budget);
    try {
        const Json json = Json::parse(text, nullptr, true, true);
        const bool isMap = json.is_object() && json.contains("layers");
        return reader.read(json.is_object() ? json.value("type", isMap ? "map" : "tileset") : "", json);
    } catch (const Json::parse_error& error) {
        const auto line = 1 + std::ranges::count(std::string_view(text).substr(0, error.byte), '\n');
        throw Error(file + ':' + std::to_string(line) + ": is not whole JSON: " + causeOf(error));
    } catch (const Json::exception& error) {
        throw Error(file + ':' + reader.place() + ": " + causeOf(error));
    } catch (const Cancelled&) {
        throw;
    } catch (const Error& error) {
        throw Error(file + ':' + reader.place() + ": " + error.what());
    }
}

std::string tiledJsonOf(const TiledNode& root)
{
    try {
        return JsonWriter(root).textOf(root);
    } catch (const Json::exception& error) {
        throw Error("it cannot be written as JSON: " + causeOf(error));
    }
}

} // namespace lapidary
