#include "authoring/tiles/MapInspector.h"

#include "authoring/data/JsonForm.h"
#include "authoring/document/CommonFields.h"
#include "authoring/exchange/AssetMaking.h"
#include "authoring/tiles/MapEditor.h"
#include "authoring/tiles/ObjectLinks.h"
#include "authoring/tiles/PropertyFields.h"
#include "authoring/tiles/TileInspector.h"
#include "authoring/tiles/autolayers/AutoLayerEdits.h"
#include "content/BlocksFile.h"
#include "content/Colours.h"
#include "content/MapObjects.h"
#include "content/Reflect.h"
#include "content/Sky.h"
#include "core/Files.h"
#include "formats/tiled/JsonVocabulary.h"
#include "formats/tiled/TiledFile.h"
#include "sim/System.h"

namespace lapidary {

namespace {

FormField attributeText(const char* label, const TiledNode& node, const char* name,
                        const NodeChanger& changer)
{
    return textField(label, node.get(name), [=](const std::string& text) {
        changer(std::string("Set ") + label, [&](TiledNode& own) { own.set(name, text); });
    });
}

FormField attributeNumbers(const char* label, const TiledNode& node, const std::vector<const char*>& names,
                           double fallback, NumberRange range, const NodeChanger& changer,
                           const char* help = "")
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

FormField attributeFlag(const char* label, const TiledNode& node, const char* name,
                        const NodeChanger& changer)
{
    return flagField(label, node.flag(name), [=](bool on) {
        changer(std::string("Set ") + label, [&](TiledNode& own) { own.set(name, on ? "1" : "0"); });
    });
}

FormField attributeColour(const char* label, const TiledNode& node, const char* name,
                          const NodeChanger& changer, const char* help)
{
    const SetText set = [=](const std::string& text) {
        if (!text.empty() && !parseColour(text))
            throw Error("a colour is #rrggbb or #aarrggbb, not " + inQuotes(text));
        changer(std::string("Set ") + label,
                [&](TiledNode& own) { text.empty() ? own.erase(name) : own.set(name, text); });
    };
    return {FormField::Kind::Colour, label, node.get(name), set, help};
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
            if (path.size() == 3 && !isAmong(property->get("type"), " color object class list "))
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
            if (const JsonValue* old = before.find({"components", component.key, field.key});
                old && before.sourceOf(*old) == after.sourceOf(field))
                continue;
            const char* type =
                std::array{"string", "bool", "float", "string", "string", "string"}[static_cast<std::size_t>(
                    field.kind)];
            object.setProperty(component.key + '.' + field.key, type,
                               field.kind == JsonValue::Kind::String ? field.text : after.sourceOf(field));
        }
    }
}

/// The fields of the sky, which a map has as properties. All but the switch are left out while that is off.
void addSkyFields(MapEditState& state, Fields& form)
{
    DiagnosticList ignored;
    const Value own = skyChangesOf(state.map(), state.game(), ignored);
    const Sky sky = withChanges(withChanges({}, state.game().sky.look), own);
    const Value values = toValue(sky, state.game());
    const NodeChanger changer = state.changerOf({});
    const auto add = [&](const ValueType& field) {
        const std::string label = labelFromName(field.name);
        const std::string name = "sky." + field.name;
        const Value& value = values[field.name];
        if (field.kind == ValueType::Kind::Flag)
            form.push_back(propertyFlag("Lit", name.c_str(), value.flag(), changer,
                                        "Whether it shows the hour, lights and the weather."));
        else if (field.isColour)
            form.push_back(colourField(label, colourText(value), propertySetter(name, "color", changer),
                                       field.description));
        else
            form.push_back(numberField(
                label, value.number(), {field.low, field.high},
                [set = propertySetter(name, "float", changer)](double number) { set(plainNumber(number)); },
                field.description));
        if (state.map().root()->property(name))
            form.back().reset = [changer, name] {
                changer("Remove " + name, [&](TiledNode& node) { node.removeProperty(name); });
            };
    };
    form.push_back(headingField("Sky"));
    add(skyType().field("lightsMaps"));
    for (const ValueType& field : skyType().parts) {
        if (sky.lightsMaps &&
            isAmong(field.name, " sunlight dusk moonlight ambient hour overcast precipitation snow "
                                "wind bloom exposure contrast saturation tint "))
            add(field);
    }
}

void inspectMap(MapEditState& state, Fields& form)
{
    const TiledNode& root = *state.map().root();
    const NodeChanger changer = state.changerOf({});
    const TilePos cells{std::max(1, root.integer("width")), std::max(1, root.integer("height"))};
    form = {
        headingField("Map"),
        textField("Label", state.map().properties().text("label").value_or(labelFromName(state.nameInGame())),
                  propertySetter("label", "string", changer), "What players see."),
        choiceField("Played", state.map().properties().text("view").value_or("flat"),
                    {"flat", "tilted", "side"}, propertySetter("view", "string", changer),
                    "As it lies; from 45 degrees above and with its heights; or upright, with gravity "
                    "down its rows."),
        numberField(
            "Sight", parseNumber(state.map().properties().text("sight").value_or("")).value_or(15), {4, 64},
            [set = propertySetter("sight", "float", changer)](double rows) { set(plainNumber(rows)); },
            "About how many rows the player sees."),
        numberField(
            "Gravity scale",
            parseNumber(state.map().properties().text("gravityScale").value_or("")).value_or(1),
            {0, maxGravityScale},
            [set = propertySetter("gravityScale", "float", changer)](double scale) {
                set(plainNumber(scale));
            },
            "Multiplies the gravity of its bodies and walkers."),
        choiceField("Awake", state.map().properties().text("awake").value_or("near"), {"near", "all"},
                    propertySetter("awake", "string", changer),
                    "Which entities move: those near a player or in view, or all."),
        propertyFlag("Keeps", "keeps",
                     state.map().properties().find("keeps") ? state.map().properties().isOn("keeps")
                                                            : state.game().keeps,
                     changer, "Whether the player finds it as they left it."),
        flagField("Unbounded", state.map().isInfinite(), [&state](bool on) {
            state.change("Set the bounds",
                         resizeMap(state.map(), on ? std::nullopt : std::optional(sizeToHold(state.map()))));
        })};
    form.push_back(numbersField(
        "Size", {1.0 * cells.x, 1.0 * cells.y}, {1, 4096, true},
        [&state](const std::vector<double>& size) {
            state.change("Resize the map", resizeMap(state.map(), TilePos{static_cast<int>(size[0]),
                                                                          static_cast<int>(size[1])}));
        },
        "In cells. What then lies outside is cut off, and an unbounded map gets bounds."));
    form.push_back(attributeNumbers("Tile size", root, {"tilewidth", "tileheight"}, 0, {1, 1024, true},
                                    changer, "In pixels."));
    form.push_back(attributeColour("Background", root, "backgroundcolor", changer,
                                   "What shows where there is no tile."));
    addSkyFields(state, form);
    addPropertyFields(form, root, changer, state.context(), [](const std::string& name) {
        return isAmong(name, " label view sight awake keeps ") || name.starts_with("sky.") ||
               name == formatProperty;
    });
}

void inspectAutoLayer(MapEditState& state, Fields& form, const AutoLayer& layer)
{
    if (&layer.source() == state.layer()) {
        form[1].set = [](const std::string&) {
            throw Error("rules find their values by this layer's name, so it stays");
        };
        return;
    }
    const NodeChanger changer = state.changerOf(layer.group().path);
    form.insert(
        form.begin() + 2,
        {numberField(
             "Seed", layer.setup().seed, {0, 1e9, true},
             [set = propertySetter(seedProperty, "int", changer)](double seed) { set(plainNumber(seed)); },
             "Another gives other tiles wherever chance decides."),
         buttonField("Run the rules again", [changer] {
             changer("Run the rules again",
                     [](TiledNode& group) { group.removeProperty(drawnWithProperty); });
         })});
}

void inspectLayer(MapEditState& state, Fields& form, const MapLayer& layer)
{
    const TiledNode& node = *layer.node;
    const NodeChanger changer = state.changerOf(layer.path);
    form = {headingField("Layer"),
            attributeText("Name", node, "name", changer),
            attributeNumbers("Opacity", node, {"opacity"}, 1, {0, 1}, changer),
            attributeColour("Tint", node, "tintcolor", changer, "It multiplies the colours."),
            choiceField(
                "Blend mode", layerModes[layer.mode], {layerModes.begin(), layerModes.end()},
                [changer](const std::string& mode) {
                    changer("Set the blend mode", [&](TiledNode& own) {
                        mode == "normal" ? own.erase("mode") : own.set("mode", mode);
                    });
                },
                "How its pixels mix with those under it."),
            attributeNumbers("Offset", node, {"offsetx", "offsety"}, 0, {-1e6, 1e6}, changer, "In pixels."),
            attributeNumbers("Parallax", node, {"parallaxx", "parallaxy"}, 1, {-100, 100}, changer,
                             "1 moves with the map, and 0 stays with the view.")};
    if (const std::optional automatic = state.autoLayer())
        inspectAutoLayer(state, form, *automatic);
    const auto isOn = [&](const char* name) { return layer.properties.isOn(name); };
    if (node.tag != "imagelayer")
        form.push_back(propertyFlag("Upright", "upright", isOn("upright"), changer,
                                    "All its tiles stand on their bottom edges."));
    if (node.tag != "imagelayer")
        form.push_back(propertyFlag("Solid", "solid", isOn("solid"), changer,
                                    "Each of its tiles blocks its whole cell, and each object its shape, "
                                    "even when the layer is hidden."));
    if (node.tag == "layer")
        form.push_back(
            propertyFlag("Keeps shapes", "keepShapes", isOn("keepShapes"), changer,
                         "Where it is solid, tiles that have collision shapes block only with those."));
    form.push_back(propertyFlag("Above", "above", isOn("above"), changer,
                                "It is drawn over the entities, as a roof or a foreground."));
    if (node.tag != "imagelayer")
        addSurfaceFields(form, surfaceOf([&](const char* name) { return layer.properties.text(name); }),
                         changer);
    if (node.tag == "imagelayer") {
        const SetText setImage = [&state, changer](const std::string& file) {
            const TiledNode image = imageNodeFor(state.context().folder / pathFromText(file));
            changer("Set the image",
                    [&](TiledNode& own) { own.editChild("image", [&](TiledNode& old) { old = image; }); });
        };
        const std::string file =
            node.child("image")
                ? relativeText(pathFromText(node.child("image")->get("source")), state.context().folder)
                : "";
        form.insert(form.end(), {assetField(state.context(), "Image", "picture", file, setImage),
                                 attributeFlag("Repeats across", node, "repeatx", changer),
                                 attributeFlag("Repeats down", node, "repeaty", changer)});
    }
    addPropertyFields(form, node, changer, state.context(), [](const std::string& name) {
        return isAmong(name, " upright solid keepshapes above oneway climbable slippery bouncy ") ||
               name.starts_with("lapidary.");
    });
}

void inspectComponents(MapEditState& state, Fields& form, const MapObject& object, const NodeChanger& changer)
{
    const JsonText overrides = overridesOf(*object.node);
    const auto edit = [&state, changer, overrides](const std::string& name,
                                                   const std::function<void(JsonText&)>& change) {
        JsonText after = overrides;
        change(after);
        changer(name, [&](TiledNode& own) { storeOverrides(own, overrides, after, state.game()); });
    };
    JsonForm(form, overrides, state.context(), "levels", edit)
        .addComponents({"components"}, componentsOfObject(state.map(), *state.layer(), object, state.game()));
}

void inspectText(Fields& form, const TiledNode& text, const NodeChanger& ofObject)
{
    const NodeChanger changer = [ofObject, text](const std::string& name,
                                                 const std::function<void(TiledNode&)>& change) {
        // A template's text becomes the object's own.
        ofObject(name, [&](TiledNode& object) {
            object.editChild("text", [&](TiledNode& own) { change(own = text); });
        });
    };
    form.insert(form.end(), {textField("Text", text.text,
                                       [changer](const std::string& words) {
                                           changer("Set the text", [&](TiledNode& own) { own.text = words; });
                                       }),
                             attributeNumbers("Text size", text, {"pixelsize"}, 16, {1, 1024, true}, changer,
                                              "In pixels."),
                             attributeColour("Text colour", text, "color", changer, "Black if it is empty."),
                             attributeFlag("Wraps", text, "wrap", changer)});
}

void inspectObject(MapEditState& state, Fields& form, const MapObject& object)
{
    NodePath path = state.layer()->path;
    path.push_back(object.place);
    const TiledNode& node = *object.node;
    const NodeChanger changer = state.changerOf(path);
    const std::string prefab = object.property("prefab").value_or("");
    form = {
        headingField("Object " + std::to_string(object.id())), attributeText("Name", node, "name", changer),
        attributeText("Class", node, node.classAttribute(), changer),
        choiceField("Prefab", prefab, listOf(state.game().prefabs.names()),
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
        addSurfaceFields(form, surfaceOf([&](const char* name) { return object.property(name); }), changer);
    }
    if (const TiledNode* text = node.child("text"))
        inspectText(form, *text, changer);
    if (object.shape == MapObject::Shape::Tile)
        form.push_back(propertyFlag("Upright", "upright", object.property("upright") == "true", changer,
                                    "It stands on its bottom edge."));
    if (!object.name().empty())
        form.push_back(buttonField("Rename it in rules too…",
                                   [&state, name = object.name()] { state.context().rename("name", name); }));
    const bool isEntity = !prefab.empty() || object.kind() == "trigger";
    inspectLinks(state, form, object);
    if (isEntity)
        inspectComponents(state, form, object, changer);
    addPropertyFields(form, node, changer, state.context(), [isEntity, &node](const std::string& name) {
        return node.property(name)->get("type") == "object" ||
               isAmong(name, " prefab solid upright oneway climbable slippery bouncy ") ||
               (isEntity && splitWords(name, ".").size() == 2);
    });
}

} // namespace

Fields inspectMapSubject(MapEditState& state)
{
    Fields form;
    const std::vector chosen = state.chosenObjects();
    const TileUse held = state.map().tileOf(state.stamp.cells().at(state.stamp.area().low));
    if (state.subject == MapEditState::Subject::Object && !chosen.empty()) {
        return commonFields(state.editor(), std::to_string(chosen.size()) + " objects", chosen.size(),
                            [&](std::size_t index) {
                                Fields own;
                                inspectObject(state, own, *chosen[index]);
                                return own;
                            });
    }
    if (state.subject == MapEditState::Subject::Tile && held.tileset) {
        const auto index = static_cast<std::size_t>(
            std::ranges::find(state.map().tilesets(), held.tileset,
                              [](const TileMap::UsedTileset& used) { return used.tileset.get(); }) -
            state.map().tilesets().begin());
        std::set<int> ids;
        state.stamp.cells().forEachIn(
            state.stamp.area().within({state.stamp.area().low, state.stamp.area().low + TilePos{31, 31}}),
            [&](TilePos, std::uint32_t cell) {
                if (state.map().tileOf(cell).tileset == held.tileset)
                    ids.insert(state.map().tileOf(cell).id);
            });
        return commonFields(
            state.editor(), std::to_string(ids.size()) + " tiles", ids.size(), [&](std::size_t place) {
                return inspectTile(state, index, *std::next(ids.begin(), static_cast<std::ptrdiff_t>(place)));
            });
    }
    if (state.subject != MapEditState::Subject::Map && state.layer())
        inspectLayer(state, form, *state.layer());
    else
        inspectMap(state, form);
    return form;
}

} // namespace lapidary
