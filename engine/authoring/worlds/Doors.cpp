#include "authoring/worlds/Doors.h"

#include "authoring/tiles/MapEdits.h"
#include "authoring/tiles/tools/ObjectNodes.h"
#include "core/Unicode.h"
#include <algorithm>

namespace lapidary {
namespace {

/// The first object that passes a test, with its path.
std::pair<const MapObject*, NodePath>
findObject(const TileMap& map, const std::function<bool(const MapLayer&, const MapObject&)>& isIt)
{
    for (const MapLayer& layer : map.layers()) {
        for (const MapObject& object : *layer.objects) {
            if (!isIt(layer, object))
                continue;
            NodePath path = layer.path;
            path.push_back(object.place);
            return {&object, path};
        }
    }
    return {};
}

NodeRef withObject(const TileMap& map, TiledNode object)
{
    const auto layer =
        std::ranges::find_if(map.layers().rbegin(), map.layers().rend(), [](const MapLayer& one) {
            return one.node->tag == "objectgroup" && !one.locked && one.visible && one.offset == Vec2(0) &&
                   !one.properties.isOn("solid");
        });
    if (layer == map.layers().rend())
        return withObject(TileMap(insertLayer(map, {map.root()->children.size()},
                                              makeLayer(*map.root(), "objectgroup", "Doors"))),
                          std::move(object));
    const NodeRef counted =
        editNode(map.root(), {}, [&](TiledNode& root) { object.setNumber("id", takeId(root, map, false)); });
    return editNode(counted, layer->path, [&](TiledNode& parent) { parent.add(object); });
}

TiledNode spawnPointAt(const TileMap& map, const Vec2& pixel, const std::string& name)
{
    TiledNode object{"object", {{"id", ""}, {"name", name}, {"type", "spawn"}}};
    setPlace(object, map.grid().objectOfPixel(pixel));
    object.add({"point"});
    return object;
}

} // namespace

std::vector<Door> doorsOf(const TileMap& map)
{
    std::vector<Door> doors;
    for (const MapLayer& layer : map.layers()) {
        for (const MapObject& object : *layer.objects) {
            const std::optional level = object.property("portal.level");
            if (!level)
                continue;
            doors.push_back({object.foot() + layer.offset, *level, object.property("portal.at").value_or(""),
                             layer.path});
            doors.back().path.push_back(object.place);
        }
    }
    return doors;
}

Vec2 pixelOfArrival(const TileMap& map, const std::string& name)
{
    const MapObject* place = findObject(map, [&](const MapLayer&, const MapObject& object) {
                                 return sameName(object.name(), name.empty() ? "start" : name);
                             }).first;
    if (!place)
        place = findObject(map, [](const MapLayer&, const MapObject& object) {
                    return object.kind() == "spawn";
                }).first;
    return place ? place->foot() : (map.pictureBounds().low + map.pictureBounds().high) / 2.0;
}

NodeRef withArrival(const TileMap& map, const Vec2& pixel, std::string& name)
{
    const MapGrid& grid = map.grid();
    const auto isSpawn = [](const MapLayer&, const MapObject& object) { return object.kind() == "spawn"; };
    if (const MapObject *there = findObject(map, [&](const MapLayer& layer, const MapObject& object) {
                                     return isSpawn(layer, object) && !object.name().empty() &&
                                            grid.cellAt(object.foot() + layer.offset - Vec2(0, 0.5)) ==
                                                grid.cellAt(pixel);
                                 }).first) {
        name = there->name();
        return map.root();
    }
    // The first spawn point of a map is its start, which a door must not move.
    if (!findObject(map, isSpawn).first)
        return withArrival(TileMap(withObject(map, spawnPointAt(map, pixelOfArrival(map, ""), "start"))),
                           pixel, name);
    const std::string wanted = name;
    for (int count = 2;
         findObject(map,
                    [&](const MapLayer&, const MapObject& object) { return sameName(object.name(), name); })
             .first;
         ++count)
        name = wanted + std::to_string(count);
    return withObject(map, spawnPointAt(map,
                                        grid.middleOf(grid.cellAt(pixel)) +
                                            Vec2(0, map.isSideView() ? grid.cellSize().y / 2 : 0),
                                        name));
}

NodeRef withDoor(const TileMap& map, const Vec2& pixel, const std::string& level, const std::string& arrival)
{
    const auto lead = [&](TiledNode& object) {
        object.setProperty("portal.level", "string", level);
        object.setProperty("portal.at", "string", arrival);
    };
    if (const auto [there, path] =
            findObject(map,
                       [&](const MapLayer& layer, const MapObject& object) {
                           return (object.kind() == "trigger" || object.property("portal.level")) &&
                                  isInside(pixel - layer.offset, object.outline);
                       });
        there)
        return editNode(map.root(), path, lead);
    const MapGrid& grid = map.grid();
    const Vec2 middle = grid.objectOfPixel(grid.middleOf(grid.cellAt(pixel)));
    const Vec2 half =
        (grid.orientation() == Orientation::Isometric ? Vec2(grid.cellSize().y) : grid.cellSize()) / 2.0;
    TiledNode object{"object", {{"id", ""}, {"type", "trigger"}}};
    setCorners(object, middle - half, middle + half);
    lead(object);
    return withObject(map, std::move(object));
}

} // namespace lapidary
