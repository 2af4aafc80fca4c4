#include "authoring/tiles/MapEditState.h"

#include "authoring/exchange/Exchange.h"
#include "authoring/tiles/autolayers/AutoLayerEdits.h"
#include "core/Files.h"
#include "core/Task.h"
#include "formats/tiled/LayerData.h"
#include "formats/tiled/TiledFile.h"
#include "tiles/TilePasses.h"

namespace lapidary {

namespace {

bool isSameTree(const TiledNode& a, const TiledNode& b)
{
    const auto same = [](const NodeRef& one, const NodeRef& other) {
        return one == other || (one && other && isSameTree(*one, *other));
    };
    return a.tag == b.tag && (a.rules == b.rules || (a.rules && b.rules && *a.rules == *b.rules)) &&
           a.attributes == b.attributes && a.text == b.text && a.pixels == b.pixels &&
           same(a.linked, b.linked) && !a.cells.differsFrom(b.cells) &&
           std::ranges::equal(a.children, b.children, same);
}

/// The map for a root, with its auto-layers redrawn where they differ from those of an earlier one.
std::shared_ptr<const TileMap> drawnMap(const NodeRef& root, const TileMap& before)
{
    auto map = std::make_shared<const TileMap>(root, &before);
    const NodeRef drawn = withAutoLayersDrawn(*map, &before);
    return drawn == root ? map : std::make_shared<const TileMap>(drawn, map.get());
}

} // namespace

MapEditState::MapEditState(Editor& editor, std::function<void(std::string_view)> switchTool)
    : takeTool(std::move(switchTool)), m_editor(editor)
{
    layerIndex = static_cast<std::size_t>(std::ranges::find_if(map().layers(),
                                                               [](const MapLayer& one) {
                                                                   return one.node->tag == "layer" &&
                                                                          !passOf(*one.node);
                                                               }) -
                                          map().layers().begin());
    if (!map().tilesets().empty() && !map().tilesets().front().tileset->ids().empty()) {
        tile = map().tilesets().front().tileset->ids().front();
        stamp = Stamp::of(map().tilesets().front().firstGid + tile);
    }
    follow();
}

void MapEditState::follow()
{
    previewed.reset();
    if (const auto same = std::ranges::find(map().layers(), m_layerId, &MapLayer::id);
        m_layerId != 0 && same != map().layers().end() && (!layer() || layer()->id() != m_layerId))
        layerIndex = static_cast<std::size_t>(same - map().layers().begin());
    layerIndex = std::min(layerIndex, std::max<std::size_t>(map().layers().size(), 1) - 1);
    // A pass is its group's to draw, which comes after it.
    while (layer() && layer()->path.size() > 1 && passOf(*layer()->node))
        ++layerIndex;
    m_layerId = layer() ? layer()->id() : 0;
    fitStampToLayer();
    tileset = std::min(tileset, std::max<std::size_t>(map().tilesets().size(), 1) - 1);
    std::erase_if(objects, [this](std::size_t place) {
        return !layer() || place >= layer()->node->children.size() ||
               layer()->node->children[place]->tag != "object";
    });
}

void MapEditState::change(const std::string& name, const NodeRef& edited)
{
    previewed.reset();
    const std::shared_ptr next = drawnMap(edited, map());
    const NodeRef& root = next->root();
    if (isSameTree(*root, *map().root()))
        return;
    // A tileset that has just joined is stored as it is until it is changed.
    std::shared_ptr originals = contents().originals;
    const auto isNew = [&](const auto& entry) {
        return entry.first != root->file && !root->file.empty() && !originals->sources.contains(entry.first);
    };
    if (std::ranges::any_of(MapContents(next, originals).tiledRoots(true), isNew)) {
        auto more = std::make_shared<MapContents::Originals>(*originals);
        more->addLinked(*root, [](const std::filesystem::path& file) { return readFile(file, maxTiledMiB); });
        originals = more;
    }
    m_editor.commit(name, std::make_shared<MapContents>(next, originals));
}

NodeChanger MapEditState::changerOf(const NodePath& path)
{
    return [this, path](const std::string& name, const NodeChange& edit) {
        change(name, editNode(map().root(), path, edit));
    };
}

void MapEditState::preview(const NodeRef& root)
{
    previewed = drawnMap(root, shown());
}

std::filesystem::path MapEditState::inGame(const std::filesystem::path& file, const char* folder) const
{
    if (liesInside(file, context().folder))
        return file;
    Task task;
    const Import import = importAsset(file, fileInGame(context().folder, folder), task);
    context().changeFiles("Copy " + pathText(file.filename()), import.changes);
    return import.file;
}

void MapEditState::choose(const NodePath& path)
{
    const auto index = static_cast<std::size_t>(std::ranges::find(map().layers(), path, &MapLayer::path) -
                                                map().layers().begin());
    if (std::exchange(layerIndex, index) != index)
        objects.clear();
    subject = Subject::Layer;
    m_layerId = 0;
    follow();
    if (layer() && layer()->node->property(rulesProperty))
        m_ruleGroupId = m_layerId;
}

const MapLayer& MapEditState::needLayer(const std::string& tag)
{
    if (const std::optional automatic = tag == "layer" ? autoLayer() : std::nullopt) {
        if (layer() != &automatic->source())
            choose(automatic->source().path);
        if (automatic->source().locked || automatic->group().locked)
            throw Error("the layer " + inQuotes(automatic->group().node->get("name")) +
                        " or its values are locked");
        return *layer();
    }
    if (!layer() || layer()->node->tag != tag) {
        // The nearest one of that kind, looking down first.
        const auto distance = [&](const MapLayer& one) {
            return std::tuple(one.node->tag != tag || passOf(*one.node), one.locked || !one.visible,
                              std::abs(2 * (&one - map().layers().data()) -
                                       2 * static_cast<std::ptrdiff_t>(layerIndex) + 1));
        };
        const auto nearest = std::ranges::min_element(map().layers(), {}, distance);
        if (nearest != map().layers().end() && nearest->node->tag == tag && !passOf(*nearest->node))
            choose(nearest->path);
        else
            addLayer(tag, tag == "layer" ? "Tiles" : "Things");
    }
    if (layer()->locked || (!layer()->visible && !autoLayer()))
        throw Error("the layer " + inQuotes(layer()->node->get("name")) +
                    (layer()->locked ? " is locked" : " is hidden"));
    return *layer();
}

void MapEditState::addLayer(const std::string& tag, const std::string& name)
{
    NodePath path = layer() ? layer()->path : NodePath{map().root()->children.size() - 1};
    ++path.back();
    change("Add a layer", insertLayer(map(), path, makeLayer(*map().root(), tag, name)));
    choose(path);
}

std::optional<AutoLayer> MapEditState::autoLayer() const
{
    std::optional<AutoLayer> found;
    for (const AutoLayer& one : AutoLayer::allOf(map())) {
        if (&one.group() == layer())
            return one;
        // Of those that draw from one layer: the one that was last active, or else the one that it is named
        // after.
        const auto rankOf = [this](const AutoLayer& any) {
            return std::pair(any.group().id() == m_ruleGroupId,
                             any.rules().source.starts_with(any.group().node->get("name")));
        };
        if (&one.source() == layer() && (!found || rankOf(one) > rankOf(*found)))
            found = one;
    }
    return found;
}

void MapEditState::fitStampToLayer()
{
    const std::optional automatic = autoLayer();
    const TileMap::UsedTileset* values = automatic ? valueTilesetOf(map(), *automatic) : nullptr;
    if (!values) {
        stamp = std::exchange(m_tileStamp, std::nullopt).value_or(stamp);
    } else if (map().tileOf(stamp.cells().at(stamp.area().low)).tileset != values->tileset.get() &&
               (!m_tileStamp || stamp.area().area() == 1)) {
        m_tileStamp = m_tileStamp.value_or(stamp);
        stamp = Stamp::of(values->firstGid);
    }
}

std::vector<const MapObject*> MapEditState::chosenObjects() const
{
    std::vector<const MapObject*> chosen;
    for (const MapObject& object : layer() ? std::span(*layer()->objects) : std::span<const MapObject>()) {
        if (objects.contains(object.place))
            chosen.push_back(&object);
    }
    return chosen;
}

void MapEditState::addObjects(const std::string& name, std::vector<TiledNode> added)
{
    const NodePath path = needLayer("objectgroup").path;
    const NodeRef counted = editNode(map().root(), {}, [&](TiledNode& root) {
        std::map<int, int> ids;
        for (TiledNode& object : added)
            object.setNumber("id", ids[object.integer("id")] = takeId(root, map(), false));
        // Copies that referred to each other's originals now refer to each other.
        for (TiledNode& object : added) {
            const Properties own(object, {});
            for (const TiledNode* property : own.all()) {
                if (const int target = property->integer("value");
                    property->get("type") == "object" && target != 0 && ids.contains(target))
                    object.setProperty(property->get("name"), "object", std::to_string(ids.at(target)));
            }
        }
    });
    objects.clear();
    subject = Subject::Object;
    change(name, editNode(counted, path, [&](TiledNode& parent) {
               for (TiledNode& object : added) {
                   objects.insert(parent.children.size());
                   parent.add(std::move(object));
               }
           }));
}

Vec2 MapEditState::snapped(const Vec2& pixel, const Pointer& pointer) const
{
    const MapGrid& grid = map().grid();
    return pointer.control ? glm::round(pixel) : grid.pixelAt(glm::round(grid.groundAt(pixel) * 2.0) / 2.0);
}

TileRect MapEditState::floodBounds() const
{
    return withinCellLimit(
        map().isInfinite() ? layer()->node->cells.bounds().united(view.cellsInView()).within(map().limits())
                           : map().limits());
}

TileRect withinCellLimit(const TileRect& cells)
{
    if (cells.area() > maxLayerCells)
        throw Error("that covers more than the limit of " + std::to_string(maxLayerCells) + " cells");
    return cells;
}

} // namespace lapidary
