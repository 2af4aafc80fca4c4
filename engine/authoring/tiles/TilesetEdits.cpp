#include "authoring/tiles/TilesetEdits.h"

#include "core/Error.h"
#include "core/Files.h"
#include "core/Text.h"
#include "formats/ldtk/ValueSheet.h"
#include <algorithm>

namespace lapidary {

NodeRef sheetOfTileset(const NodeRef& tileset)
{
    const Tileset tiles(tileset);
    const std::vector ids = tiles.ids();
    const int columns = tiles.columns() > 0 ? tiles.columns()
                                            : std::max(1, static_cast<int>(std::ceil(std::sqrt(ids.size()))));
    const Vec2 cell = glm::max(tiles.largest(), 1.0);
    TiledNode root{"map", {{"orientation", "orthogonal"}, {"backgroundcolor", "#2b2e35"}}};
    TiledNode layer{"layer", {{"id", "1"}, {"name", "Tiles"}}};
    for (TiledNode* node : {&root, &layer}) {
        node->setNumber("width", columns);
        node->setNumber("height", std::max(1, (static_cast<int>(ids.size()) + columns - 1) / columns));
    }
    root.setNumber("tilewidth", cell.x);
    root.setNumber("tileheight", cell.y);
    layer.setNumber("offsetx", -tiles.offset().x);
    layer.setNumber("offsety", -tiles.offset().y);
    CellGrid::Writer writer(layer.cells);
    for (int index = 0; index < std::ssize(ids); ++index)
        writer.set({index % columns, index / columns}, ids[index] + 1);
    root.add({.tag = "tileset",
              .attributes = {{"firstgid", "1"}, {"source", pathText(tileset->file)}},
              .linked = tileset});
    root.add(std::move(layer));
    return std::make_shared<const TiledNode>(std::move(root));
}

TiledNode sliced(TiledNode tileset, TilePos tile, int margin, int spacing)
{
    for (const auto& [name, value] :
         {std::pair("tilewidth", tile.x), {"tileheight", tile.y}, {"spacing", spacing}, {"margin", margin}})
        tileset.setNumber(name, value);
    tileset.erase("columns");
    const Tileset tiles(std::make_shared<const TiledNode>(tileset));
    const TilePos pixels = sizeOfImage(*tileset.child("image"));
    if (pixels.x < margin + tile.x || pixels.y < margin + tile.y)
        throw Error(tileset.child("image")->get("source"), "is smaller than one tile");
    tileset.setNumber("tilecount", static_cast<double>(tiles.ids().size()));
    tileset.setNumber("columns", tiles.columns());
    return tileset;
}

void editTileOf(TiledNode& tileset, int id, const std::function<void(TiledNode&)>& change)
{
    auto place = std::ranges::find_if(tileset.children, [id](const NodeRef& child) {
        return child->tag == "tile" && child->integer("id") == id;
    });
    TiledNode tile =
        place == tileset.children.end() ? TiledNode{"tile", {{"id", std::to_string(id)}}} : **place;
    if (place == tileset.children.end()) {
        place = tileset.children.emplace(std::ranges::find_if(tileset.children, [id](const NodeRef& child) {
            return child->tag == "wangsets" || (child->tag == "tile" && child->integer("id") > id);
        }));
    }
    change(tile);
    if (tile.attributes.size() == 1 && tile.children.empty())
        tileset.children.erase(place);
    else
        *place = std::make_shared<const TiledNode>(std::move(tile));
}

void setFrames(TiledNode& tile, std::span<const Tileset::Frame> frames)
{
    TiledNode animation{"animation"};
    for (const Tileset::Frame& frame : frames)
        animation.add(
            {"frame",
             {{"tileid", std::to_string(frame.id)}, {"duration", std::to_string(frame.milliseconds)}}});
    tile.removeChildren("animation");
    if (!frames.empty())
        tile.add(std::move(animation));
}

void editTerrainSet(TiledNode& tileset, std::size_t set, const std::function<void(TiledNode&)>& change)
{
    tileset.editChild("wangsets", [&](TiledNode& sets) {
        NodeRef& own = *std::ranges::find(sets.children, sets.all("wangset").at(set), &NodeRef::get);
        own = editNode(own, {}, change);
    });
}

void addTerrainSet(TiledNode& tileset, const std::string& type, const std::string& name)
{
    TiledNode set{"wangset", {{"name", name}, {"type", type}, {"tile", "-1"}}};
    addTerrain(set);
    tileset.editChild("wangsets", [&](TiledNode& list) { list.add(set); });
}

void addTerrain(TiledNode& set)
{
    constexpr std::size_t maxColours = 254;
    const std::size_t count = set.all("wangcolor").size();
    if (count >= maxColours)
        throw Error("a set has at most " + std::to_string(maxColours) + " terrains");
    const TiledNode colour{"wangcolor",
                           {{"name", "Terrain " + std::to_string(count + 1)},
                            {"color", spareColour(count + 3)},
                            {"tile", "-1"},
                            {"probability", "1"}}};
    set.children.insert(std::ranges::find(set.children, "wangtile", &TiledNode::tag),
                        std::make_shared<const TiledNode>(colour));
}

void removeTerrain(TiledNode& set, int colour)
{
    std::map<int, WangSet::Colours> tiles;
    for (const TiledNode* tile : set.all("wangtile")) {
        for (std::uint8_t& point : tiles[tile->integer("tileid")] = parseWangId(tile->get("wangid")))
            point = point == colour ? 0 : point - (point > colour ? 1 : 0);
    }
    markTerrains(set, tiles);
    if (const std::vector colours = set.all("wangcolor"); colour <= std::ssize(colours))
        set.children.erase(std::ranges::find(set.children, colours[colour - 1], &NodeRef::get));
}

void markTerrains(TiledNode& set, const std::map<int, WangSet::Colours>& tiles)
{
    std::erase_if(set.children, [&](const NodeRef& child) {
        return child->tag == "wangtile" && tiles.contains(child->integer("tileid"));
    });
    for (const auto& [id, colours] : tiles) {
        std::vector<std::string> numbers;
        std::ranges::transform(colours, std::back_inserter(numbers),
                               [](int colour) { return std::to_string(colour); });
        if (colours != WangSet::Colours{})
            set.add({"wangtile", {{"tileid", std::to_string(id)}, {"wangid", joined(numbers, ",")}}});
    }
    std::ranges::stable_sort(set.children, {}, [](const NodeRef& child) {
        return child->tag == "wangtile" ? child->integer("tileid") : -1;
    });
}

WangSet::Colours terrainsOfTile(const WangSet& set, int id)
{
    const auto tile = std::ranges::find(set.tiles, id, &WangSet::Tile::id);
    return tile == set.tiles.end() ? WangSet::Colours{} : tile->colours;
}

} // namespace lapidary
