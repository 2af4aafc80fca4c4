#include "content/LevelFiles.h"
#include "content/MapLevel.h"
#include "content/MapObjects.h"
#include "content/Reflect.h"
#include "sim/TileEdits.h"
#include "sim/rules/Api.h"
#include "sim/rules/Arguments.h"

namespace lapidary {

namespace {

int tileAt(lua_State* lua)
{
    const TileMap& map = tileMapOf(groundToRead(lua));
    const Vec3 position = takeVector(lua, 1);
    const Vec2 pixel = pixelOnMap(map, position);
    Sandbox::spend(lua, 50 * std::ssize(map.layers()));
    Value properties = Value::Record();
    for (const MapLayer& layer : map.layers()) {
        if (const TileUse tile = map.tileOf(layer.node->cells.at(map.grid().cellAt(pixel - layer.offset)));
            tile.tileset) {
            Properties own = tile.tileset->propertiesOf(tile.id);
            own.add(layer.properties);
            properties = withProperties(properties, own, map.root()->classes);
        }
    }
    return answer(lua, properties) +
           answer(lua, map.isSideView() ? std::floor(position.y) : levelOfHeight(map.heightAt(pixel)));
}

int placesOf(lua_State* lua)
{
    const World& world = worldToRead(lua);
    const TileMap& map = tileMapOf(world);
    const std::string name(takeText(lua, 1, "the name"));
    Value::List places;
    for (const MapLayer& layer : map.layers()) {
        Sandbox::spend(lua, 2 * std::ssize(*layer.objects));
        for (const MapObject& object : *layer.objects) {
            if (!sameName(object.name(), name))
                continue;
            for (const Vec3& point : pointsOfObject(map, layer, object))
                places.push_back(toValue(point, *world.game));
        }
    }
    Sandbox::spend(lua, 20 * std::ssize(places));
    return answer(lua, places);
}

int objectsOf(lua_State* lua)
{
    const World& world = worldToRead(lua);
    const TileMap& map = tileMapOf(world);
    const bool byId = lua_type(lua, 1) == LUA_TNUMBER;
    const std::string name = byId ? "" : std::string(takeText(lua, 1, "the name"));
    Value::List found;
    for (const MapLayer& layer : map.layers()) {
        Sandbox::spend(lua, 4 * std::ssize(*layer.objects));
        for (const MapObject& object : *layer.objects) {
            if (byId ? object.id() != lua_tonumber(lua, 1)
                     : !sameName(object.name(), name) && !sameName(object.kind(), name))
                continue;
            Properties properties = object.properties;
            properties.add(object.ofLayer);
            Value::List points;
            for (const Vec3& point : pointsOfObject(map, layer, object))
                points.push_back(toValue(point, *world.game));
            Sandbox::spend(lua, 100 + 20 * (std::ssize(points) + std::ssize(properties.all())));
            found.emplace_back(Value::Record{
                {"id", object.id()},
                {"name", object.name()},
                {"class", object.kind()},
                {"position", toValue(placeOfObject(map, layer, object), *world.game)},
                {"points", points},
                {"width", object.node->number("width")},
                {"height", object.node->number("height")},
                {"properties", withProperties(Value::Record(), properties, map.root()->classes)}});
        }
    }
    return answer(lua, found);
}

int placeInWorld(lua_State* lua)
{
    const Game& game = *worldToRead(lua).game;
    const std::optional place =
        worldPlaceOf(game, game.levels.require(takeText(lua, 1, "the level"), "level"));
    return answer(lua, place ? Value::Record{{"world", place->world},
                                             {"x", place->corner.x},
                                             {"y", place->corner.y},
                                             {"width", place->size.x},
                                             {"height", place->size.y}}
                             : Value());
}

} // namespace

std::span<const ApiFunction> mapFunctions()
{
    static constexpr auto functions = std::to_array<ApiFunction>({
        {"tile", guarded<tileAt>, "position:Vector", "table, number",
         "On a tile map: the properties of the tiles there, with those of higher layers winning, and the y "
         "of the ground, or in a side view of the cell's bottom."},
        {"places", guarded<placesOf>, "name:string", "Vector[]",
         "On a tile map: the points of the path with that name, or the place of each other object that has "
         "it."},
        {"objects", guarded<objectsOf>, "which:string|integer", "table[]",
         "On a tile map: the objects with that name, class or id, each with its `id`, `name`, `class`, "
         "`position`, `points`, `width` and `height` in pixels, and `properties`. A property that refers to "
         "an object holds its id, and a file its name."},
        {"worldPlace", guarded<placeInWorld>, "level:string", "table?",
         "Where a tile map lies in its Tiled or LDtk world: `world`, and `x`, `y`, `width` and `height` in "
         "pixels. It is `nil` for a level in none.",
         ApiFunction::Names::Level},
    });
    return functions;
}

} // namespace lapidary
