#include "core/Unicode.h"
#include "formats/tiled/Forms.h"
#include "formats/tiled/JsonLibrary.h"
#include "formats/tiled/JsonVocabulary.h"
#include "tiles/Tileset.h"

namespace lapidary {

namespace {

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

    /// A fault of what was being read. JSON values have no lines here, so the place is a path of members.
    Diagnostic faultIn(const std::string& file, const std::string& cause) const
    {
        std::string text;
        for (const std::string& step : m_place)
            text += (text.empty() ? "" : ".") + step;
        return text.empty() ? errorAt(file, 1, cause)
                            : Diagnostic{.file = file, .member = text, .message = cause};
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

} // namespace

TiledNode parseTiledJson(std::string_view bytes, const std::string& file, TiledBudget& budget)
{
    const std::string text = decodeText(bytes, file);
    checkJsonDepth(text, file);
    JsonReader reader(budget);
    try {
        const Json json = Json::parse(text, nullptr, true, true);
        const bool isMap = json.is_object() && json.contains("layers");
        return reader.read(json.is_object() ? json.value("type", isMap ? "map" : "tileset") : "", json);
    } catch (const Json::parse_error& error) {
        const auto line = 1 + std::ranges::count(std::string_view(text).substr(0, error.byte), '\n');
        throw Error(file, static_cast<int>(line), "is not whole JSON: " + causeOf(error),
                    Diagnostic::Code::Syntax);
    } catch (const Json::exception& error) {
        throw Error(reader.faultIn(file, causeOf(error)));
    } catch (const Cancelled&) {
        throw;
    } catch (const Error& error) {
        throw Error(reader.faultIn(file, error.what()));
    }
}

} // namespace lapidary
