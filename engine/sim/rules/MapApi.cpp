#include "content/MapLevel.h"
#include "content/Reflect.h"
#include "sim/rules/Api.h"
#include "sim/rules/Arguments.h"

namespace lapidary {

namespace {

const TileMap& mapOf(const World& world)
{
    if (!world.terrain.source()->map())
        throw Error("this level is not a tile map");
    return *world.terrain.source()->map()->map();
}

Value withProperties(Value record, const TiledNode* node)
{
    const TiledNode* list = node ? node->child("properties") : nullptr;
    for (const TiledNode* property : list ? list->all("property") : std::vector<const TiledNode*>()) {
        const std::string& type = property->get("type");
        Value value = std::string(cutText(property->value(), ValueType::maxTextBytes));
        if (type == "bool")
            value = property->flag("value");
        else if (type == "int" || type == "object")
            value = property->integer("value");
        else if (type == "float")
            value = property->number("value");
        // A file's path differs from machine to machine.
        if (type != "file" && type != "class" && type != "list")
            record = record.with(property->get("name"), value);
    }
    return record;
}

int tileAt(lua_State* lua)
{
    const TileMap& map = mapOf(worldToRead(lua));
    const Vec3 position = takeVector(lua, 1);
    const Vec2 pixel = pixelOnMap(map, position);
    Sandbox::spend(lua, 50 * std::ssize(map.layers()));
    Value properties = Value::Record();
    for (const MapLayer& layer : map.layers()) {
        if (const TileUse tile = map.tileOf(layer.node->cells.at(map.grid().cellAt(pixel - layer.offset)));
            tile.tileset)
            properties = withProperties(withProperties(properties, tile.tileset->node().get()),
                                        tile.tileset->tile(tile.id));
    }
    return answer(lua, properties) +
           answer(lua, map.isSideView() ? std::floor(position.y) : levelOfHeight(map.heightAt(pixel)));
}

int placesOf(lua_State* lua)
{
    const World& world = worldToRead(lua);
    const TileMap& map = mapOf(world);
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
    });
    return functions;
}

} // namespace lapidary
