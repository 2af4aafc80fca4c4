#include "authoring/data/JsonForm.h"
#include "authoring/tiles/MapEditor.h"
#include "content/BlocksFile.h"
#include "core/Files.h"
#include "formats/tiled/JsonVocabulary.h"
#include "formats/tiled/TiledFile.h"
#include "sim/System.h"

namespace lapidary {

namespace {

using Changer = std::function<void(const std::string&, const std::function<void(TiledNode&)>&)>;

constexpr std::size_t mostSwatches = 16'384;

FormField attributeText(const char* label, const TiledNode& node, const char* name, const Changer& changer)
{
    return textField(label, node.get(name), [=](const std::string& text) {
        changer(std::string("Set ") + label, [&](TiledNode& own) { own.set(name, text); });
    });
}

FormField attributeNumbers(const char* label, const TiledNode& node, const std::vector<const char*>& names,
                           double fallback, NumberRange range, const Changer& changer, const char* help = "")
{
    std::vector<double> values;
    std::ranges::transform(names, std::back_inserter(values),
                           [&](const char* name) { return node.number(name, fallback); });
    const auto set = [=](const std::vector<double>& given) {
        changer(std::string("Set ") + label, [&](TiledNode& own) {
            for (std::size_t index = 0; index < names.size(); ++index)
                own.setNumber(names[index], given[index]);
        });
    };
    return numbersField(label, values, range, set, help);
}

FormField attributeFlag(const char* label, const TiledNode& node, const char* name, const Changer& changer)
{
    return flagField(label, node.flag(name), [=](bool on) {
        changer(std::string("Set ") + label, [&](TiledNode& own) { own.set(name, on ? "1" : "0"); });
    });
}

FormField attributeColour(const char* label, const TiledNode& node, const char* name, const Changer& changer,
                          const char* help)
{
    const SetText set = [=](const std::string& text) {
        if (!text.empty() && !parseColour(text))
            throw Error("a colour is #rrggbb or #aarrggbb, not " + inQuotes(text));
        changer(std::string("Set ") + label,
                [&](TiledNode& own) { text.empty() ? own.erase(name) : own.set(name, text); });
    };
    return {FormField::Kind::Colour, label, node.get(name), set, help};
}

SetText propertySetter(const std::string& name, const std::string& type, const Changer& changer)
{
    return [=](const std::string& text) {
        changer("Set " + name, [&](TiledNode& own) { own.setProperty(name, type, text); });
    };
}

FormField propertyField(const TiledNode& property, const Changer& changer)
{
    const std::string& name = property.get("name");
    const std::string type = property.has("type") ? property.get("type") : "string";
    const SetText set = propertySetter(name, type, changer);
    if (type == "bool")
        return flagField(name, property.flag("value"), [set](bool on) { set(on ? "true" : "false"); });
    if (isAmong(type, " int float object "))
        return numberField(name, property.number("value"), {-2e9, 2e9, type != "float"},
                           [set](double number) { set(plainNumber(number)); });
    if (type == "class" || type == "list")
        return noteField(name + ": a " + type + ", which is kept as it is");
    return {type == "color" ? FormField::Kind::Colour : FormField::Kind::Text, name, property.value(), set};
}

/// The properties of an object that are called `component.field`, as a level's JSON would have them.
JsonText overridesOf(const TiledNode& object)
{
    JsonText json("{ \"components\": {} }", {});
    const TiledNode* list = object.child("properties");
    for (const TiledNode* property : list ? list->all("property") : std::vector<const TiledNode*>()) {
        const JsonPath path = splitWords("components." + property->get("name"), ".");
        const std::string& text = property->value();
        try {
            if (path.size() == 3)
                json.set(path, property->has("type") || text.starts_with('[') || text.starts_with('{')
                                   ? text
                                   : jsonString(text));
        } catch (const Error&) {
            json.set(path, jsonString(text));
        }
    }
    return json;
}

void storeOverrides(TiledNode& object, const JsonText& before, JsonText after, const Game& game)
{
    // A component is there only by one of its fields, so one that was just added gets its first.
    for (const JsonValue& component : std::vector(after.find({"components"})->children)) {
        const ValueType* type = game.components.find(component.key);
        if (component.children.empty() && !before.find({"components", component.key}) && type &&
            !type->parts.empty())
            after.set({"components", component.key, type->parts.front().name},
                      jsonOfValue(type->initial[type->parts.front().name]));
    }
    for (const JsonValue& component : before.find({"components"})->children) {
        for (const JsonValue& field : component.children) {
            if (!after.find({"components", component.key, field.key}))
                object.removeProperty(component.key + '.' + field.key);
        }
    }
    for (const JsonValue& component : after.find({"components"})->children) {
        for (const JsonValue& field : component.children) {
            const char* type =
                std::array{"string", "bool", "float", "string", "string", "string"}[static_cast<std::size_t>(
                    field.kind)];
            object.setProperty(component.key + '.' + field.key, type,
                               field.kind == JsonValue::Kind::String ? field.text : after.sourceOf(field));
        }
    }
}

const char* iconOf(const MapObject& object)
{
    if (isAmong(object.kind(), " spawn trigger path "))
        return object.kind() == "spawn" ? "spawn"
                                        : std::array{"trigger", "path"}[object.kind() == "path" ? 1 : 0];
    if (object.property("prefab"))
        return "prefab";
    return object.shape == MapObject::Shape::Tile ? "sprite" : "rectangle";
}

} // namespace

FormField propertyFlag(const char* label, const char* name, bool value, const Changer& changer,
                       const char* help)
{
    return flagField(
        label, value, [set = propertySetter(name, "bool", changer)](bool on) { set(on ? "true" : "false"); },
        help);
}

void addPropertyFields(Fields& form, const TiledNode& node, const Changer& changer, Workshop& workshop,
                       const std::function<bool(const std::string&)>& leftOut)
{
    form.push_back(headingField("Custom properties"));
    const TiledNode* list = node.child("properties");
    for (const TiledNode* property : list ? list->all("property") : std::vector<const TiledNode*>()) {
        const std::string& name = property->get("name");
        if (leftOut(lowerCase(name)))
            continue;
        form.push_back(propertyField(*property, changer));
        form.back().reset = [changer, name] {
            changer("Remove " + name, [&](TiledNode& own) { own.removeProperty(name); });
        };
    }
    const auto plan = std::make_shared<std::pair<std::string, std::string>>("", "string");
    const auto fields = [plan] {
        return Fields{textField("Name", plan->first, [plan](const std::string& name) { plan->first = name; }),
                      choiceField("Type", plan->second, splitWords("string bool int float color"),
                                  [plan](const std::string& type) { plan->second = type; })};
    };
    const Deed add = [plan, changer] {
        static const std::map<std::string, std::string> initial{
            {"string", ""}, {"bool", "false"}, {"int", "0"}, {"float", "0"}, {"color", "#ffffffff"}};
        checkNewName(plan->first);
        propertySetter(plan->first, plan->second, changer)(initial.at(plan->second));
    };
    form.push_back(buttonField("Add a property…", [&workshop, add, fields] {
        workshop.ask({"Add a property", "", {{"Add", add}}, fields});
    }));
}

void MapEditor::listLayers(Panels& panels)
{
    static const std::map<std::string, std::string> icons{
        {"layer", "tileLayer"}, {"objectgroup", "objectLayer"}, {"imagelayer", "image"}, {"group", "group"}};
    panels.layersTitle = "Layers";
    for (std::size_t index = map().layers().size(); index > 0; --index) {
        const MapLayer* one = &map().layers()[index - 1];
        const auto toggle = [changer = changerOf(one->path)](const char* name, const char* attribute,
                                                             bool on) -> Deed {
            return [=] { changer(name, [&](TiledNode& node) { node.set(attribute, on ? "1" : "0"); }); };
        };
        const bool visible = one->node->flag("visible", true);
        const bool locked = one->node->flag("locked");
        panels.layers.push_back({one->node->get("name"),
                                 icons.at(one->node->tag),
                                 [this, path = one->path] { choose(path); },
                                 one == layer(),
                                 static_cast<int>(one->path.size()) - 1,
                                 {},
                                 {{visible ? "eye" : "eyeOff",
                                   toggle(visible ? "Hide a layer" : "Show a layer", "visible", !visible)},
                                  {locked ? "lock" : "unlock",
                                   toggle(locked ? "Unlock a layer" : "Lock a layer", "locked", !locked)}}});
    }
}

void MapEditor::listObjects(Panels& panels)
{
    panels.entitiesTitle = "Objects";
    for (const MapLayer& one : map().layers()) {
        std::map<std::size_t, ListRow> rows;
        for (const MapObject& object : *one.objects) {
            const std::string what = object.property("prefab").value_or(
                object.kind().empty() ? "object " + std::to_string(object.id()) : object.kind());
            const Deed pick = [this, path = one.path, place = object.place, at = object.foot() + one.offset] {
                takeTool(Tool::Pointer);
                choose(path);
                m_objects = {place};
                m_subject = Subject::Object;
                if (!cellsInView().contains(map().grid().cellAt(at)))
                    m_camera.centre = at;
            };
            rows[object.place] = {object.name().empty() ? what : object.name(),
                                  iconOf(object),
                                  pick,
                                  &one == layer() && m_objects.contains(object.place),
                                  0,
                                  object.name().empty() ? "" : what};
        }
        for (auto& row : rows)
            panels.entities.push_back(std::move(row.second));
    }
}

Palette MapEditor::tilePalette()
{
    Palette palette{"Tiles"};
    if (map().tilesets().empty()) {
        palette.form = {noteField("The map has no tileset yet."),
                        buttonField("Add a tileset…", [this] { askForTileset({}); })};
        return palette;
    }
    std::vector<std::string> names;
    for (const TileMap::UsedTileset& used : map().tilesets()) {
        const std::string name = used.tileset->name().empty() ? "missing" : used.tileset->name();
        names.push_back(std::ranges::count(names, name) > 0
                            ? name + " (" + std::to_string(names.size() + 1) + ')'
                            : name);
    }
    palette.form = {enumField("Tileset", m_tileset, names)};
    const TileMap::UsedTileset& used = map().tilesets()[m_tileset];
    std::vector ids = used.tileset->ids();
    ids.resize(std::min(ids.size(), mostSwatches));
    std::set<std::uint32_t> inStamp;
    if (m_stamp.area().area() <= std::ssize(ids))
        m_stamp.cells().forEach([&](TilePos, std::uint32_t tile) { inStamp.insert(tile & gid::number); });
    for (const int id : ids)
        palette.swatches.push_back({pictureOfTile(*used.tileset, id), "Tile " + std::to_string(id),
                                    inStamp.contains(used.firstGid + id)});
    palette.columns = used.tileset->columns();
    palette.pick = [this, ids, first = used.firstGid,
                    columns = palette.columns > 0 ? palette.columns : 1 << 20](int from, int to) {
        const TileRect area =
            TileRect::between({from % columns, from / columns}, {to % columns, to / columns});
        CellGrid cells;
        CellGrid::Writer writer(cells);
        area.forEach([&](TilePos at) {
            writer.set(at, at.y * columns + at.x < std::ssize(ids) ? first + ids[at.y * columns + at.x] : 0);
        });
        m_stamp = {cells, area};
        m_tile = ids.at(from);
        m_subject = Subject::Tile;
        if (m_tool > Tool::Line && m_tool != Tool::Sprite)
            takeTool(Tool::Stamp);
    };
    return palette;
}

Palette MapEditor::terrainPalette()
{
    Palette palette{.title = "Terrains", .showsNames = true};
    std::vector<std::tuple<std::size_t, std::size_t, int>> choices;
    for (std::size_t index = 0; index < map().tilesets().size(); ++index) {
        const Tileset& tileset = *map().tilesets()[index].tileset;
        for (std::size_t set = 0; set < tileset.wangSets().size(); ++set) {
            const WangSet& wang = tileset.wangSets()[set];
            for (int colour = 1; colour <= std::ssize(wang.colours) + 1; ++colour) {
                const bool erases = colour > std::ssize(wang.colours);
                const auto fullest =
                    std::ranges::max_element(wang.tiles, {}, [colour](const WangSet::Tile& tile) {
                        return std::ranges::count(tile.colours, colour);
                    });
                choices.emplace_back(index, set, erases ? 0 : colour);
                palette.swatches.push_back(
                    {erases || fullest == wang.tiles.end() ? "icon:eraser"
                                                           : pictureOfTile(tileset, fullest->id),
                     erases ? "No " + wang.name : wang.colours[colour - 1]->get("name"),
                     choices.back() == std::tuple(m_tileset, m_terrainSet, m_terrain)});
            }
        }
    }
    if (choices.empty())
        palette.form = {noteField("No tileset has terrains yet. Take the stamp, choose a tile, and add a "
                                  "terrain set in the inspector.")};
    palette.pick = [this, choices](int, int index) {
        std::tie(m_tileset, m_terrainSet, m_terrain) = choices.at(index);
    };
    return palette;
}

void MapEditor::inspectMap(Fields& form)
{
    const TiledNode& root = *map().root();
    const Changer changer = changerOf({});
    const TilePos cells{std::max(1, root.integer("width")), std::max(1, root.integer("height"))};
    form = {headingField("Map"),
            textField("Label", root.propertyText("label").value_or(labelFromName(nameInGame())),
                      propertySetter("label", "string", changer), "What players see."),
            choiceField("Played", root.propertyText("view").value_or("flat"), {"flat", "tilted"},
                        propertySetter("view", "string", changer),
                        "As it lies, or from 45 degrees above and with its heights."),
            numberField(
                "Sight", parseNumber(root.propertyText("sight").value_or("")).value_or(15), {4, 64},
                [set = propertySetter("sight", "float", changer)](double rows) { set(plainNumber(rows)); },
                "About how many rows the player sees."),
            flagField("Unbounded", map().isInfinite(), [this](bool on) {
                change("Set the bounds",
                       resizeMap(map(), on ? std::nullopt : std::optional(sizeToHold(map()))));
            })};
    if (!map().isInfinite()) {
        form.push_back(numbersField(
            "Size", {1.0 * cells.x, 1.0 * cells.y}, {1, 4096, true},
            [this](const std::vector<double>& size) {
                change("Resize the map",
                       resizeMap(map(), TilePos{static_cast<int>(size[0]), static_cast<int>(size[1])}));
            },
            "In cells. What then lies outside is cut off."));
    }
    form.push_back(attributeNumbers("Tile size", root, {"tilewidth", "tileheight"}, 0, {1, 1024, true},
                                    changer, "In pixels."));
    form.push_back(attributeColour("Background", root, "backgroundcolor", changer,
                                   "What shows where there is no tile."));
    addPropertyFields(form, root, changer, workshop(), [](const std::string& name) {
        return isAmong(name, " label view sight ") || name == formatProperty;
    });
}

void MapEditor::inspectLayer(Fields& form, const MapLayer& layer)
{
    const TiledNode& node = *layer.node;
    const Changer changer = changerOf(layer.path);
    form = {headingField("Layer"),
            attributeText("Name", node, "name", changer),
            attributeNumbers("Opacity", node, {"opacity"}, 1, {0, 1}, changer),
            attributeColour("Tint", node, "tintcolor", changer, "It multiplies the colours."),
            attributeNumbers("Offset", node, {"offsetx", "offsety"}, 0, {-1e6, 1e6}, changer, "In pixels."),
            attributeNumbers("Parallax", node, {"parallaxx", "parallaxy"}, 1, {-100, 100}, changer,
                             "1 moves with the map, and 0 stays with the view.")};
    const auto isOn = [&](const char* name) { return node.propertyText(name) == "true"; };
    if (node.tag == "layer" || node.tag == "objectgroup")
        form.push_back(propertyFlag("Upright", "upright", isOn("upright"), changer,
                                    "All its tiles stand on their bottom edges."));
    if (node.tag == "layer")
        form.push_back(
            propertyFlag("Solid", "solid", isOn("solid"), changer,
                         "Each of its tiles blocks its whole cell, even when the layer is hidden."));
    if (node.tag == "imagelayer") {
        const SetText setImage = [this, changer](const std::string& file) {
            const TiledNode image = imageNodeFor(
                inGame(std::filesystem::absolute(workshop().folder / pathFromText(file)).lexically_normal(),
                       "assets/images"));
            changer("Set the image",
                    [&](TiledNode& own) { own.editChild("image", [&](TiledNode& old) { old = image; }); });
        };
        const std::string file =
            node.child("image")
                ? relativeText(pathFromText(node.child("image")->get("source")), workshop().folder)
                : "";
        form.insert(form.end(), {{FormField::Kind::OpenFile,
                                  "Image",
                                  file,
                                  setImage,
                                  {},
                                  {"Images (*.png *.jpg *.jpeg *.bmp *.gif)"}},
                                 attributeFlag("Repeats across", node, "repeatx", changer),
                                 attributeFlag("Repeats down", node, "repeaty", changer)});
    }
    addPropertyFields(form, node, changer, workshop(),
                      [](const std::string& name) { return isAmong(name, " upright solid "); });
}

void MapEditor::inspectComponents(Fields& form, const MapObject& object, const Changer& changer)
{
    const Prefab* prefab = game().prefabs.find(object.property("prefab").value_or(""));
    const JsonText overrides = overridesOf(*object.node);
    const auto edit = [this, changer, overrides](const std::string& name,
                                                 const std::function<void(JsonText&)>& change) {
        JsonText after = overrides;
        change(after);
        changer(name, [&](TiledNode& own) { storeOverrides(own, overrides, after, game()); });
    };
    JsonForm(form, overrides, game(), "levels", edit)
        .addComponents({"components"}, prefab ? prefab->components : ComponentValues());
}

void MapEditor::inspectObject(Fields& form, const MapObject& object)
{
    NodePath path = layer()->path;
    path.push_back(object.place);
    const TiledNode& node = *object.node;
    const Changer changer = changerOf(path);
    const std::string prefab = object.property("prefab").value_or("");
    const char* kindAttribute = node.has("class") ? "class" : "type";
    form = {
        headingField("Object " + std::to_string(object.id())), attributeText("Name", node, "name", changer),
        attributeText("Class", node, kindAttribute, changer),
        choiceField("Prefab", prefab, listOf(game().prefabs.names()),
                    propertySetter("prefab", "string", changer), "What is made here when the level starts."),
        attributeNumbers("Position", node, {"x", "y"}, 0, {}, changer, "In pixels.")};
    form[2].help = "spawn, trigger and path have a meaning; any other is the game's own.";
    if (object.own->property("prefab"))
        form[3].reset = [changer] {
            changer("Remove the prefab", [](TiledNode& own) { own.removeProperty("prefab"); });
        };
    if (object.shape != MapObject::Shape::Point && !node.child("polygon") && !node.child("polyline"))
        form.push_back(
            attributeNumbers("Size", node, {"width", "height"}, 0, {0, 1e6}, changer, "In pixels."));
    if (object.shape != MapObject::Shape::Point) {
        form.push_back(attributeNumbers("Rotation", node, {"rotation"}, 0, {-360, 360}, changer,
                                        "In degrees, clockwise."));
        form.push_back(propertyFlag("Solid", "solid", object.property("solid") == "true", changer,
                                    "Nothing passes through it."));
    }
    if (object.shape == MapObject::Shape::Tile)
        form.push_back(propertyFlag("Upright", "upright", object.property("upright") == "true", changer,
                                    "It stands on its bottom edge."));
    if (!object.name().empty())
        form.push_back(buttonField("Rename it in rules too…",
                                   [this, name = object.name()] { workshop().rename("name", name); }));
    const bool isEntity = !prefab.empty() || object.kind() == "trigger";
    if (isEntity)
        inspectComponents(form, object, changer);
    addPropertyFields(form, node, changer, workshop(), [isEntity](const std::string& name) {
        return isAmong(name, " prefab solid upright ") || (isEntity && splitWords(name, ".").size() == 2);
    });
}

} // namespace lapidary
