#include "content/MapObjects.h"

#include "content/CoreComponents.h"
#include "content/EntityFiles.h"
#include "content/Game.h"
#include "content/Reading.h"
#include "core/Files.h"
#include "core/Text.h"
#include "tiles/Footprints.h"
#include "tiles/MapPlaces.h"
#include <glm/gtc/quaternion.hpp>

namespace lapidary {

namespace {

constexpr double regionHeight = 4;

Value valueAtDepth(const TiledNode& property, const NodeRef& classes, int depth, int& budget);

Value recordAtDepth(Value record, const Properties& properties, const NodeRef& classes, int depth,
                    int& budget)
{
    for (const TiledNode* property : properties.all()) {
        if (const Value value = valueAtDepth(*property, classes, depth, budget); !value.isNothing())
            record = record.with(property->get("name"), value);
    }
    return record;
}

Value valueAtDepth(const TiledNode& property, const NodeRef& classes, int depth, int& budget)
{
    const std::string& type = property.get("type");
    if (depth > maxPropertyDepth || --budget < 0)
        return {};
    // Its whole path would differ from one machine to the next.
    if (type == "file")
        return pathText(pathFromText(property.value()).filename());
    if (type == "bool")
        return property.flag("value");
    if (type == "int" || type == "object")
        return property.integer("value");
    if (type == "float")
        return property.number("value");
    if (type == "class")
        return recordAtDepth(Value::Record(), {property, classes}, classes, depth + 1, budget);
    if (type != "list")
        return std::string(cutText(property.value(), ValueType::maxTextBytes));
    Value::List items;
    for (const TiledNode* item : property.all("item")) {
        if (Value value = valueAtDepth(*item, classes, depth + 1, budget); !value.isNothing())
            items.push_back(std::move(value));
    }
    return items;
}

JsonValue jsonAt(int line, JsonValue::Kind kind, std::string key = {})
{
    return {.kind = kind, .line = line, .key = std::move(key), .text = {}, .children = {}};
}

JsonValue jsonAt(int line, const Value& value)
{
    using Kind = JsonValue::Kind;
    JsonValue json = jsonAt(line, value.isList()            ? Kind::Array
                                  : value.isRecord()        ? Kind::Object
                                  : value.as<bool>()        ? Kind::Boolean
                                  : value.as<std::string>() ? Kind::String
                                                            : Kind::Number);
    json.boolean = value.flag();
    json.number = value.number();
    json.text = value.text();
    for (const Value& entry : value.list())
        json.children.push_back(jsonAt(line, entry));
    for (const auto& [key, member] : value.record())
        json.children.emplace_back(jsonAt(line, member)).key = key;
    return json;
}

Value tripleOf(const Vec3& point)
{
    return Value::List{point.x, point.y, point.z};
}

class ObjectPlacer {
public:
    ObjectPlacer(const TileMap& map, const Game& game, Faults& faults)
        : m_map(map), m_game(game), m_faults(faults), m_file(pathText(map.root()->file))
    {
        std::uint32_t placements = 0;
        for (const MapLayer& layer : map.layers()) {
            for (const MapObject& object : *layer.objects)
                m_targets.try_emplace(object.id(),
                                      Target{&layer, &object, prefabOf(object).empty() ? 0 : ++placements});
        }
    }

    void place(const MapLayer& layer, const MapObject& object, Level& level)
    {
        const std::string prefab = prefabOf(object);
        if (prefab.empty())
            return;
        m_placement = {m_game.prefabs.require(prefab, "prefab"),
                       object.name(),
                       placeOfObject(m_map, layer, object),
                       {},
                       object.id(),
                       object.node->line};
        m_placement.components = m_game.prefabs[m_placement.prefab].components;
        if (object.shape == MapObject::Shape::Tile && !object.property("prefab").value_or("").empty())
            m_placement.tile = {&layer - m_map.layers().data(), &object - layer.objects->data()};
        if (object.kind() == "trigger")
            surround(object);
        if (const double yaw = m_map.isSideView() ? 90 : object.node->number("rotation"); yaw != 0) {
            Value& transform = component(Transform::name);
            const double own = transform["yaw"].number();
            transform = transform.with("yaw", m_map.isSideView() && own != 0 ? own : wrapDegrees(own + yaw));
        }
        if (m_placement.components.contains(m_game.components.require("hitbox", "component")))
            giveSurface(object);
        const JsonValue overrides = overridesOf(object);
        readComponentValues(ValueReader(&overrides, m_file, m_faults), m_game, m_placement.components);
        if (m_map.isSideView() && object.node->number("rotation") != 0)
            tiltBody(layer, object);
        level.entities.push_back(std::move(m_placement));
    }

private:
    struct Target {
        const MapLayer* layer = nullptr;
        const MapObject* object = nullptr;
        /// 0 if it makes no entity.
        std::uint32_t placement = 0;
    };

    static std::string prefabOf(const MapObject& object)
    {
        const std::string name = object.property("prefab").value_or("");
        return name.empty() && object.kind() == "trigger" ? regionPrefab : name;
    }

    Value& component(const char* name)
    {
        const std::size_t index = m_game.components.require(name, "component");
        return m_placement.components.try_emplace(index, m_game.components[index].initial).first->second;
    }

    void surround(const MapObject& object)
    {
        PixelRect ground;
        for (const Vec2& point : object.outline)
            ground.include(m_map.grid().groundAt(point));
        const Vec2 size = glm::min(ground.size(), 4096.0);
        component("trigger") = m_game.components.find("trigger")->initial.with(
            "size", Value::Record{{"x", size.x},
                                  {"y", m_map.isSideView() ? size.y : regionHeight},
                                  {"z", m_map.isSideView() ? regionHeight : size.y}});
    }

    /// On a side view, lays a body as its object is turned: its foot is on the middle of the edge that was
    /// the bottom one.
    void tiltBody(const MapLayer& layer, const MapObject& object)
    {
        const auto has = [this](const char* name) {
            return m_placement.components.contains(m_game.components.require(name, "component"));
        };
        if (!has("body") || has("walker"))
            return;
        const double degrees = object.node->number("rotation");
        MapObject level = object;
        rotateAbout(level.outline, Vec2(0), -degrees);
        std::array foot{Vec2(level.foot().x, level.bounds().high.y)};
        rotateAbout(foot, Vec2(0), degrees);

        Value& body = component("body");
        const auto [sine, cosine] = sineCosine(degrees);
        m_placement.position = placeOnMap(m_map, foot[0] + layer.offset) +
                               Vec3(sine, cosine - 1, 0) * (body["size"]["y"].number() / 2);
        m_placement.position.y = std::max(m_placement.position.y, 0.0);
        const SineCosine half = sineCosine(-degrees / 2);
        const Value& own = body["rotation"];
        const glm::dquat turn = glm::dquat(half.cosine, 0, 0, half.sine) *
                                glm::normalize(glm::dquat(own["w"].number(), own["x"].number(),
                                                          own["y"].number(), own["z"].number()));
        const glm::dvec4 parts = glm::clamp(glm::dvec4(turn.x, turn.y, turn.z, turn.w), -1.0, 1.0) + 0.0;
        body = body.with("rotation",
                         Value::Record{{"x", parts.x}, {"y", parts.y}, {"z", parts.z}, {"w", parts.w}});
    }

    void giveSurface(const MapObject& object)
    {
        const Surface surface = surfaceOf([&](const char* name) { return object.property(name); });
        Value& hitbox = component("hitbox");
        for (const auto& [name, value] : Value::Record{
                 {"oneWay", surface.oneWay}, {"slippery", surface.slippery}, {"bouncy", surface.bouncy}})
            hitbox = object.property(name) ? hitbox.with(name, value) : hitbox;
    }

    /// What a reference to an object gives a field: the entity, the place, the points or the name. Nothing
    /// stands for a link.
    Value referredTo(int id, std::size_t component, const ValueType& field)
    {
        const auto found = m_targets.find(id);
        if (found == m_targets.end())
            throw Error(inQuotes(field.name) + " refers to object " + std::to_string(id) +
                        ", which the map does not have");
        const auto& [layer, object, placement] = found->second;
        if (field.kind == ValueType::Kind::Entity || (field.orEntity && placement > 0)) {
            if (placement == 0)
                throw Error(inQuotes(field.name) + " refers to object " + std::to_string(id) +
                            ", which has no prefab");
            m_placement.links.push_back(
                {component, m_game.components[component].indexOf(field.name), placement});
            return {};
        }
        if (field.kind == ValueType::Kind::Vector)
            return tripleOf(placeOfObject(m_map, *layer, *object));
        if (field.kind != ValueType::Kind::List)
            return field.kind == ValueType::Kind::Text ? Value(object->name()) : Value(id);
        Value::List points;
        std::ranges::transform(pointsOfObject(m_map, *layer, *object), std::back_inserter(points), tripleOf);
        return points;
    }

    /// What a property gives a field, as a level's JSON would have it. Null leaves the field as it is.
    JsonValue jsonOfField(const TiledNode& property, const std::string& componentName,
                          const std::string& fieldName, int line)
    {
        const std::optional component = m_game.components.indexOf(componentName);
        const std::span fields =
            component ? m_game.components[*component].parts : std::span<const ValueType>();
        const auto field =
            std::ranges::find_if(fields, [&](const ValueType& one) { return sameName(one.name, fieldName); });
        const std::string& text = property.value();
        Value value =
            property.get("type") == "file" ? Value(text) : valueOfProperty(property, m_map.root()->classes);
        if (field != fields.end()) {
            std::erase_if(m_placement.links, [&](const Level::Link& link) {
                return link.component == component && &fields[link.field] == &*field;
            });
            // In Tiled's JSON, the members of a class have no types.
            const std::optional colour =
                field->kind == ValueType::Kind::Vector ? parseColour(text) : std::nullopt;
            if (property.get("type") == "object" ||
                (field->kind == ValueType::Kind::Entity && property.get("type") == "int"))
                value = value.integer() == 0 ? Value()
                                             : referredTo(property.integer("value"), *component, *field);
            else if (colour || (text.empty() && property.get("type") == "color"))
                value = colour ? tripleOf(glm::round(Vec3(*colour) * 255.0) / 255.0) : Value();
        }
        try {
            if (value.as<std::string>() && (text.starts_with('[') || text.starts_with('{')))
                return parseJson(text, {});
        } catch (const Error&) {
            return jsonAt(line, value); // its field will refuse it, unless it takes text
        }
        return value.isNothing() ? JsonValue() : jsonAt(line, value);
    }

    void setField(JsonValue& components, const std::string& name, const std::string& fieldName,
                  const TiledNode* property, int line)
    {
        const auto named = [](const std::string& key) {
            return [&key](const JsonValue& one) { return sameName(one.key, key); };
        };
        auto component = std::ranges::find_if(components.children, named(name));
        if (component == components.children.end())
            component = components.children.insert(component, jsonAt(line, JsonValue::Kind::Object, name));
        JsonValue field = property ? jsonOfField(*property, name, fieldName, line) : JsonValue();
        std::erase_if(component->children, named(fieldName));
        field.key = fieldName;
        field.line = line;
        if (field.kind != JsonValue::Kind::Null)
            component->children.push_back(std::move(field));
    }

    /// What the properties called `component.field` say, and those of a class that are called after a
    /// component.
    JsonValue overridesOf(const MapObject& object)
    {
        JsonValue components = jsonAt(object.node->line, JsonValue::Kind::Object, "components");
        Properties properties = object.properties;
        properties.add(object.ofLayer);
        for (const TiledNode* property : properties.all()) {
            const std::vector names = splitWords(property->get("name"), ".");
            const bool isOwn = object.node->property(property->get("name")) == property;
            const int line =
                object.own->property(property->get("name")) == property ? property->line : object.node->line;
            const bool isKnown = !names.empty() && m_game.components.find(names[0]);
            // A tileset may have dotted properties for another program.
            if (names.size() == 2 &&
                (isKnown || isOwn || !suggestion(names[0], m_game.components.names()).empty()))
                setField(components, names[0], names[1], property, line);
            if (names.size() != 1 || !isKnown || property->get("type") != "class")
                continue;
            setField(components, names[0], {}, nullptr, line);
            for (const TiledNode* member : Properties(*property, m_map.root()->classes).all())
                setField(components, names[0], member->get("name"), member, line);
        }
        return components;
    }

    const TileMap& m_map;
    const Game& m_game;
    Faults& m_faults;
    std::string m_file;
    /// By id.
    std::map<int, Target> m_targets;
    Level::Placement m_placement;
};

/// The spawn point called `start`, or else the first in the file.
std::optional<Vec3> spawnPointOf(const TileMap& map)
{
    std::optional<Vec3> start;
    std::tuple<bool, NodePath, std::size_t> best;
    for (const MapLayer& layer : map.layers()) {
        for (const MapObject& object : *layer.objects) {
            if (object.kind() != "spawn")
                continue;
            if (const std::tuple rank(!sameName(object.name(), "start"), layer.path, object.place);
                !start || rank < best) {
                best = rank;
                start = placeOfObject(map, layer, object);
            }
        }
    }
    return start;
}

} // namespace

Value valueOfProperty(const TiledNode& property, const NodeRef& classes)
{
    int budget = ValueType::maxEntries;
    return valueAtDepth(property, classes, 0, budget);
}

Value withProperties(Value record, const Properties& properties, const NodeRef& classes)
{
    int budget = ValueType::maxEntries;
    return recordAtDepth(std::move(record), properties, classes, 0, budget);
}

ComponentValues componentsOfObject(const TileMap& map, const MapLayer& layer, const MapObject& object,
                                   const Game& game)
{
    Faults ignored;
    Level level;
    try {
        ObjectPlacer(map, game, ignored).place(layer, object, level);
    } catch (const Error&) {
        return {};
    }
    return level.entities.empty() ? ComponentValues() : level.entities.front().components;
}

void readMapObjects(const TileMap& map, const Game& game, Faults& faults, Level& level)
{
    const std::string file = pathText(map.root()->file);
    ObjectPlacer placer(map, game, faults);
    level.start = spawnPointOf(map);
    for (const MapLayer& layer : map.layers()) {
        for (const MapObject& object : *layer.objects) {
            try {
                placer.place(layer, object, level);
            } catch (const Error& error) {
                faults.add(file, object.node->line, error);
            }
            if (level.entities.size() > maxPlacements)
                return faults.add(file, object.node->line,
                                  "the map places more than the limit of " + std::to_string(maxPlacements) +
                                      " entities");
        }
    }
}

} // namespace lapidary
