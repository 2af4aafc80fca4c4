#include "content/MapLevel.h"
#include "sim/TileEdits.h"
#include "sim/rules/Api.h"
#include "sim/rules/Arguments.h"
#include "sim/rules/LuaValues.h"
#include "sim/rules/RuleContext.h"
#include "tiles/MapPlaces.h"
#include "tiles/TileChoice.h"

namespace lapidary {

namespace {

constexpr int stepsForTileCall = 20;
constexpr int stepsForTile = 2;
constexpr int stepsForTerrain = 100;

std::size_t takeTileLayer(lua_State* lua, const TileMap& map)
{
    const std::string name = takeText(lua, 1, "the layer");
    const std::vector<MapLayer>& layers = map.layers();
    const auto found = std::ranges::find_if(layers, [&](const MapLayer& layer) {
        return layer.node->tag == "layer" && sameName(layer.node->get("name"), name);
    });
    if (found != layers.end())
        return static_cast<std::size_t>(found - layers.begin());
    std::vector<std::string> names;
    for (const MapLayer& layer : layers) {
        if (layer.node->tag == "layer")
            names.push_back(layer.node->get("name"));
    }
    throw Error(noSuch("tile layer", name, names));
}

/// The cell of a layer at a position of the world. One on a border belongs to the cell that a block there
/// would.
TilePos takeMapCell(lua_State* lua, int index, const TileMap& map, std::size_t layer)
{
    constexpr double nudge = 1.0 / 131'072;
    return map.grid().cellAt(pixelOnMap(map, takeVector(lua, index) + nudge) - map.layers()[layer].offset);
}

/// Sets the cells between the positions at two indices to the tile at the next.
int paintCells(lua_State* lua, int from, int to)
{
    static const TileChoice none;
    World& world = worldToChange(lua);
    const TileMap& map = tileMapOf(world);
    const std::size_t layer = takeTileLayer(lua, map);
    const TileChoice& tile = lua_isnoneornil(lua, to + 1)
                                 ? none
                                 : tileChoiceNamed(world, layer, takeText(lua, to + 1, "the tile"));
    const TilePos first = takeMapCell(lua, from, map, layer);
    const TileRect cells =
        TileRect::between(first, from == to ? first : takeMapCell(lua, to, map, layer)).within(map.limits());
    Sandbox::spend(lua,
                   stepsForTileCall + cells.area() * (tile.isTerrain() ? stepsForTerrain : stepsForTile));
    if (!cells.isEmpty())
        setTiles(world, layer, cells, tile);
    return 0;
}

int setTile(lua_State* lua)
{
    return paintCells(lua, 2, 2);
}

int fillTiles(lua_State* lua)
{
    return paintCells(lua, 2, 3);
}

int getTile(lua_State* lua)
{
    const World& world = worldToRead(lua);
    const TileMap& map = tileMapOf(world);
    const std::size_t layer = takeTileLayer(lua, map);
    const std::uint32_t cell = tilesOf(world, layer).at(takeMapCell(lua, 2, map, layer));
    Sandbox::spend(lua, stepsForTileCall);
    const TileUse tile = map.tileOf(cell);
    if (!tile.tileset)
        return answer(lua, {});
    for (const std::string& name :
         {idOfTile(map, cell), tile.tileset->classOfTile(tile.id), terrainOfTile(tile)})
        answer(lua, name.empty() ? Value() : name);
    return 3;
}

int mapBounds(lua_State* lua)
{
    const World& world = worldToRead(lua, {Input::Kind::Level});
    const TileMap& map = tileMapOf(world);
    if (map.isInfinite())
        return answer(lua, {});
    const Box box = *world.terrain.source()->map()->bounds();
    const Vec3 half = map.isSideView() ? Vec3(0.5, 0.5, 0) : Vec3(0.5, 0, 0.5);
    return answer(lua, toValue(box.low + half, *world.game)) +
           answer(lua, toValue(box.high - half, *world.game));
}

} // namespace

std::span<const ApiFunction> tileFunctions()
{
    static constexpr auto functions = std::to_array<ApiFunction>({
        {"setTile", guarded<setTile>, "layer:string position:Vector tile:string?", "",
         "[Sets a tile](growing.md#changing-tiles) of a layer: `\"tileset:id\"`, a tile's class, a terrain's "
         "name, or "
         "`nil` for none. Beyond the map it does nothing."},
        {"fillTiles", guarded<fillTiles>, "layer:string from:Vector to:Vector tile:string?", "",
         "The same for a rectangle of cells, with both corners included."},
        {"getTile", guarded<getTile>, "layer:string position:Vector", "string?, string?, string?",
         "A layer's tile there as `\"tileset:id\"`, its class and its terrain. Each is `nil` where there is "
         "none."},
        {"mapBounds", guarded<mapBounds>, "", "Vector?, Vector?",
         "On a tile map: the middles of its lowest and its highest cell on each axis, or `nil` if it is "
         "unbounded."},
    });
    return functions;
}

} // namespace lapidary
