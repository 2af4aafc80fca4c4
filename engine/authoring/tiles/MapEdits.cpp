#include "authoring/tiles/MapEdits.h"

#include "authoring/tiles/TilesetEdits.h"
#include "core/Files.h"
#include "formats/tiled/LayerData.h"
#include "formats/tiled/TiledFile.h"
#include "tiles/AutoLayer.h"

namespace lapidary {

namespace {

NodePath parentOf(const NodePath& path)
{
    return {path.begin(), path.end() - 1};
}

NodeRef insertNode(const NodeRef& root, const NodePath& path, const NodeRef& node)
{
    return editNode(root, parentOf(path), [&](TiledNode& parent) {
        parent.children.insert(parent.children.begin() +
                                   static_cast<std::ptrdiff_t>(std::min(path.back(), parent.children.size())),
                               node);
    });
}

/// The root with each layer changed, and all else shared.
NodeRef editLayers(const TileMap& map, const std::function<void(TiledNode&)>& change)
{
    NodeRef root = map.root();
    for (const MapLayer& layer : map.layers())
        root = editNode(root, layer.path, change);
    return root;
}

void clearWhere(CellGrid& cells, const std::function<bool(TilePos, std::uint32_t)>& test)
{
    const CellGrid before = cells;
    CellGrid::Writer writer(cells);
    before.forEach([&](TilePos pos, std::uint32_t value) {
        if (test(pos, value))
            writer.set(pos, 0);
    });
}

} // namespace

NodeRef makeMap(const MapPlan& plan, const std::filesystem::path& file,
                const std::filesystem::path& gameFolder)
{
    TiledNode root{"map",
                   {{"version", "1.8"},
                    {"orientation", MapGrid::orientationNames[static_cast<std::size_t>(plan.orientation)]},
                    {"renderorder", "right-down"}}};
    root.file = file;
    for (const auto& [name, value] : {std::pair("width", plan.size.x),
                                      {"height", plan.size.y},
                                      {"tilewidth", plan.tile.x},
                                      {"tileheight", plan.tile.y},
                                      {"infinite", plan.infinite ? 1 : 0}})
        root.setNumber(name, value);
    if (plan.orientation == Orientation::Hexagonal)
        root.setNumber("hexsidelength", plan.tile.y >> 1);
    if (plan.orientation >= Orientation::Staggered)
        root.attributes.insert(root.attributes.end(), {{"staggeraxis", "y"}, {"staggerindex", "odd"}});
    root.setProperty(formatProperty, "int", std::to_string(mapFormat));
    root.setProperty("view", "string", plan.view);
    NodeRef map = std::make_shared<const TiledNode>(std::move(root));
    std::vector<NodeRef> tilesets;
    for (const std::filesystem::path& tileset : filesOfGame(fileInGame(gameFolder, "assets/tilesets"))) {
        if (isAmong(extensionOf(tileset), " .tsx .tsj ") && !pathText(tileset.stem()).ends_with("_values"))
            tilesets.push_back(readTiled(tileset).root);
    }
    // The palette starts on the first.
    std::ranges::stable_partition(
        tilesets, [&](const NodeRef& one) { return one->integer("tilewidth") == plan.tile.x; });
    for (const NodeRef& tileset : tilesets)
        map = addTileset(TileMap(map), tileset);
    for (const auto& [tag, name] :
         {std::pair("layer", "Ground"), {"layer", "Props"}, {"objectgroup", "Things"}}) {
        TiledNode layer = makeLayer(*map, tag, name);
        // From the side, ground is what one stands on, whatever its tileset says.
        if (plan.view == "side" && name == std::string_view("Ground"))
            layer.setProperty("solid", "bool", "true");
        map = insertLayer(TileMap(map), {map->children.size()}, layer);
    }
    return map;
}

int takeId(TiledNode& root, const TileMap& map, bool forLayer)
{
    const char* counter = forLayer ? "nextlayerid" : "nextobjectid";
    int id = std::max(1, root.integer(counter));
    for (const MapLayer& layer : map.layers()) {
        id = forLayer ? std::max(id, layer.id() + 1) : id;
        for (const MapObject& object : *layer.objects)
            id = forLayer ? id : std::max(id, object.id() + 1);
    }
    root.setNumber(counter, id + 1);
    return id;
}

TiledNode makeLayer(const TiledNode& root, const std::string& tag, const std::string& name)
{
    TiledNode layer{tag, {{"id", ""}, {"name", name}}};
    if (tag == "layer") {
        layer.setNumber("width", root.integer("width"));
        layer.setNumber("height", root.integer("height"));
        layer.add({"data", {{"encoding", "csv"}}});
    }
    return layer;
}

NodeRef insertLayer(const TileMap& map, const NodePath& path, const TiledNode& layer)
{
    TiledNode root = *map.root();
    const std::function<NodeRef(TiledNode)> renumber = [&](TiledNode node) {
        if (node.isLayer() || node.tag == "object")
            node.setNumber("id", takeId(root, map, node.isLayer()));
        for (NodeRef& child : node.children)
            child = renumber(*child);
        return std::make_shared<const TiledNode>(std::move(node));
    };
    const NodeRef fresh = renumber(layer);
    NodeRef result = insertNode(std::make_shared<const TiledNode>(std::move(root)), path, fresh);

    Task task;
    TiledBudget budget(task);
    forEachNode(*result, [&](const TiledNode& node, const TiledNode&) {
        if (node.tag == "layer" && !map.isInfinite())
            static_cast<void>(budget.takeCells(node));
    });
    budget.takeNode(static_cast<int>(path.size()) + maxTiledDepth / 2);
    return result;
}

NodeRef removeNode(const NodeRef& root, const NodePath& path)
{
    return editNode(root, parentOf(path), [&](TiledNode& parent) {
        parent.children.erase(parent.children.begin() + static_cast<std::ptrdiff_t>(path.back()));
    });
}

NodeRef moveLayer(const NodeRef& root, NodePath& path, bool up)
{
    const NodeRef layer = nodeAt(root, parentOf(path))->children[path.back()];
    const NodeRef without = removeNode(root, path);
    const std::vector<NodeRef>& others = nodeAt(without, parentOf(path))->children;
    auto next = static_cast<std::ptrdiff_t>(path.back()) - (up ? 0 : 1);
    while (next >= 0 && next < std::ssize(others) && !others[next]->isLayer())
        next += up ? 1 : -1;
    if (next >= 0 && next < std::ssize(others)) {
        const bool enters = others[next]->tag == "group";
        path.back() = next + (up && !enters ? 1 : 0);
        if (enters)
            path.push_back(up ? 0 : others[next]->children.size());
    } else if (path.size() > 1) {
        path.pop_back();
        path.back() += up ? 1 : 0;
    } else {
        return root;
    }
    return insertNode(without, path, layer);
}

NodeRef addTileset(const TileMap& map, const NodeRef& tileset)
{
    if (tileset->tag != "tileset")
        throw Error(pathText(tileset->file), "is not a tileset");
    std::int64_t firstGid = 1;
    for (const TileMap::UsedTileset& used : map.tilesets()) {
        if (!tileset->file.empty() && used.tileset->node()->file == tileset->file)
            throw Error("the map has the tileset " + inQuotes(used.tileset->name()) + " already");
        if (used.tileset->node()->pathAttribute())
            throw Error("locate the missing tileset first, since the numbers of its tiles are not known");
        firstGid = std::int64_t{used.firstGid} + std::max(1, used.tileset->idLimit());
    }
    if (firstGid + Tileset(tileset).idLimit() > gid::number)
        throw Error("the map has no numbers left for more tiles");
    TiledNode use = tileset->file.empty() ? *tileset
                                          : TiledNode{.tag = "tileset",
                                                      .attributes = {{"source", pathText(tileset->file)}},
                                                      .linked = tileset};
    use.attributes.emplace(use.attributes.begin(), "firstgid", std::to_string(firstGid));
    return editNode(map.root(), {}, [&](TiledNode& root) { root.add(std::move(use)); });
}

TiledNode tilesetOfImage(const std::filesystem::path& image, TilePos tile, int margin, int spacing)
{
    TiledNode node{"tileset", {{"version", "1.8"}, {"name", pathText(image.stem())}}};
    node.add(imageNodeFor(image));
    return sliced(std::move(node), tile, margin, spacing);
}

NodeRef removeTileset(const TileMap& map, std::size_t index)
{
    const TileMap::UsedTileset& used = map.tilesets().at(index);
    const auto uses = [&](std::uint32_t cell) { return map.tileOf(cell).tileset == used.tileset.get(); };
    const NodeRef cleared = editLayers(map, [&](TiledNode& layer) {
        clearWhere(layer.cells, [&](TilePos, std::uint32_t cell) { return uses(cell); });
        std::erase_if(layer.children, [&](const NodeRef& object) {
            return uses(static_cast<std::uint32_t>(std::clamp(object->number("gid"), 0.0, 4294967295.0)));
        });
    });
    return removeNode(cleared, {used.place});
}

NodeRef editTile(const TileMap& map, std::size_t tileset, int id,
                 const std::function<void(TiledNode&)>& change)
{
    return editNode(map.root(), NodePath{map.tilesets().at(tileset).place},
                    [&](TiledNode& node) { editTileOf(node, id, change); });
}

NodeRef moveNodeTo(const NodeRef& root, const NodePath& from, NodePath& to)
{
    if (to.size() > from.size() && std::ranges::equal(from, std::span(to).first(from.size())))
        throw Error("a group cannot go into itself");
    const NodeRef node = nodeAt(root, parentOf(from))->children[from.back()];
    if (const std::size_t last = from.size() - 1;
        to.size() > last && std::equal(from.begin(), from.end() - 1, to.begin()) && to[last] > from[last])
        --to[last];
    return insertNode(removeNode(root, from), to, node);
}

NodeRef withSharedRoots(const TileMap& map, const TiledRoots& roots)
{
    const auto replaced = [&](const NodeRef& root) {
        return root && roots.contains(root->file) ? roots.at(root->file) : root;
    };
    const TileMap own(replaced(map.root()), &map);
    NodeRef root = own.root();
    for (const TileMap::UsedTileset& used : own.tilesets()) {
        TiledNode use = *root->children[used.place];
        use.linked = replaced(use.linked);
        if (use.linked != root->children[used.place]->linked)
            root = editNode(root, {}, [&](TiledNode& node) {
                node.children[used.place] = std::make_shared<const TiledNode>(use);
            });
    }
    for (const MapLayer& layer : own.layers()) {
        if (const TiledNode* rules = layer.node->property(rulesProperty);
            rules && replaced(rules->linked) != rules->linked)
            root = editNode(root, layer.path,
                            [&](TiledNode& group) { linkAutoRules(group, replaced(rules->linked)); });
    }
    return root;
}

NodeRef resizeMap(const TileMap& map, std::optional<TilePos> size)
{
    if (!size)
        return editNode(map.root(), {}, [](TiledNode& root) { root.set("infinite", "1"); });
    const TileRect kept{{}, *size - TilePos{1, 1}};
    Task task;
    TiledBudget budget(task);
    const auto fit = [&](TiledNode& node) {
        if (node.tag != "layer" && node.tag != "map")
            return;
        node.setNumber("width", size->x);
        node.setNumber("height", size->y);
        if (node.tag == "layer")
            static_cast<void>(budget.takeCells(node));
        else
            node.set("infinite", "0");
        clearWhere(node.cells, [&](TilePos pos, std::uint32_t) { return !kept.contains(pos); });
    };
    return editNode(editLayers(map, fit), {}, fit);
}

TilePos sizeToHold(const TileMap& map)
{
    TileRect used = map.heights().bounds().united(
        {{},
         {std::max(0, map.root()->integer("width") - 1), std::max(0, map.root()->integer("height") - 1)}});
    for (const MapLayer& layer : map.layers())
        used = used.united(layer.node->cells.bounds());
    if (used.low != TilePos{})
        throw Error("some tiles lie left of or above cell 0,0, where a bounded map has none; move or erase "
                    "them first");
    return {used.width(), used.height()};
}

std::string pictureOfTile(const Tileset& tileset, int id, std::optional<int> last)
{
    TilePicture picture = tileset.pictureOf(id);
    if (const TilePicture other = tileset.pictureOf(last.value_or(id));
        picture.image && other.image == picture.image) {
        const TileRect corners = TileRect::between(picture.corner, other.corner);
        picture = {picture.image, corners.low, corners.high - corners.low + picture.size};
    }
    std::string name = "tile:";
    for (const int number : {picture.corner.x, picture.corner.y, picture.size.x, picture.size.y})
        name += std::to_string(number) + ',';
    return name + (picture.image && picture.image->pixels.x > 0
                       ? picture.image->get("trans") + ',' + picture.image->get("source")
                       : ",");
}

} // namespace lapidary
