#include "authoring/tiles/MapPanels.h"

#include "authoring/document/Forms.h"
#include "authoring/exchange/Exchange.h"
#include "authoring/tiles/TilesetDialogs.h"
#include "authoring/tiles/autolayers/AutoLayerEdits.h"
#include "core/Files.h"
#include "formats/tiled/TiledFile.h"

namespace lapidary {

namespace {

constexpr std::size_t maxSwatches = 16'384;

const char* iconOf(const MapObject& object)
{
    if (isAmong(object.kind(), " spawn trigger path "))
        return object.kind() == "spawn" ? "spawn"
                                        : std::array{"trigger", "path"}[object.kind() == "path" ? 1 : 0];
    if (object.property("prefab"))
        return "prefab";
    return object.shape == MapObject::Shape::Tile ? "sprite" : "rectangle";
}

Palette valuePalette(MapEditState& state, const AutoLayer& layer, bool keepsTool)
{
    const TileMap::UsedTileset& used = *valueTilesetOf(state.map(), layer);
    Palette palette{.title = "Values",
                    .form = {buttonField("Edit the rules", [&state] { state.takeTool(rulesToolId); })},
                    .showsNames = true};
    std::vector<int> ids;
    for (const auto& [id, value] : valuesOf(state.map(), layer)) {
        ids.push_back(id);
        palette.swatches.push_back({pictureOfTile(*used.tileset, id), value.name,
                                    state.stamp.cells().at(state.stamp.area().low) == used.firstGid + id});
    }
    palette.swatches.push_back({"icon:add", "New value"});
    palette.picksOnce = true;
    palette.pick = [&state, ids, keepsTool, first = used.firstGid](int, int index) {
        if (index == std::ssize(ids))
            addValue(state);
        else
            state.stamp = Stamp::of(first + ids.at(index));
        state.needLayer("layer");
        state.subject = MapEditState::Subject::Tile;
        if (!keepsTool)
            state.takeTool(stampToolId);
    };
    return palette;
}

/// Moves a layer or an object to where its row was dropped. `isAfter` is in the order of the file.
void dropNode(MapEditState& state, const char* name, const NodePath& from, NodePath& to, bool isAfter)
{
    to.back() += isAfter ? 1 : 0;
    state.change(name, moveNodeTo(state.map().root(), from, to));
}

} // namespace

void listLayers(MapEditState& state, Panels& panels)
{
    static const std::map<std::string, std::string> icons{
        {"layer", "tileLayer"}, {"objectgroup", "objectLayer"}, {"imagelayer", "image"}, {"group", "group"}};
    panels.layersTitle = "Layers";
    const auto paths = std::make_shared<std::vector<NodePath>>();
    for (std::size_t index = state.map().layers().size(); index > 0; --index) {
        const MapLayer* one = &state.map().layers()[index - 1];
        if (one->path.size() > 1 && passOf(*one->node))
            continue;
        const bool isAutomatic = one->node->property(rulesProperty) != nullptr;
        const auto toggle = [changer = state.changerOf(one->path)](const char* name, const char* attribute,
                                                                   bool on) -> Callback {
            return [=] { changer(name, [&](TiledNode& node) { node.set(attribute, on ? "1" : "0"); }); };
        };
        const bool visible = one->node->flag("visible", true);
        const bool locked = one->node->flag("locked");
        panels.layers.push_back({one->node->get("name"),
                                 isAutomatic ? "autoLayer" : icons.at(one->node->tag),
                                 [&state, path = one->path] { state.choose(path); },
                                 one == state.layer(),
                                 static_cast<int>(one->path.size()) - 1,
                                 {},
                                 {{visible ? "eye" : "eyeOff",
                                   toggle(visible ? "Hide a layer" : "Show a layer", "visible", !visible)},
                                  {locked ? "lock" : "unlock",
                                   toggle(locked ? "Unlock a layer" : "Lock a layer", "locked", !locked)}}});
        paths->push_back(one->path);
        ListRow& row = panels.layers.back();
        row.holds = one->node->tag == "group" && !isAutomatic;
        row.toggle = row.pick;
        row.drop = [&state, paths, from = one->path](std::size_t target, ListRow::Landing landing) {
            NodePath to = paths->at(target);
            if (landing == ListRow::Landing::Inside)
                to.push_back(nodeAt(state.map().root(), to)->children.size());
            // The list starts with the top layer, and the file with the lowest.
            dropNode(state, "Move a layer", from, to, landing == ListRow::Landing::Before);
            state.choose(to);
        };
    }
}

void listObjects(MapEditState& state, Panels& panels)
{
    panels.entitiesTitle = "Objects";
    const auto paths = std::make_shared<std::vector<NodePath>>();
    for (const MapLayer& one : state.map().layers()) {
        std::map<std::size_t, ListRow> rows;
        for (const MapObject& object : *one.objects) {
            const std::string what = object.property("prefab").value_or(
                object.kind().empty() ? "object " + std::to_string(object.id()) : object.kind());
            const Callback pick = [&state, path = one.path, place = object.place,
                                   at = object.foot() + one.offset] {
                state.takeTool(objectToolId);
                state.choose(path);
                state.objects = {place};
                state.subject = MapEditState::Subject::Object;
                if (!state.view.cellsInView().contains(state.map().grid().cellAt(at)))
                    state.view.centreOn(at);
            };
            rows[object.place] = {object.name().empty() ? what : object.name(),
                                  iconOf(object),
                                  pick,
                                  &one == state.layer() && state.objects.contains(object.place),
                                  0,
                                  object.name().empty() ? '#' + std::to_string(object.id()) : what};
        }
        for (auto& [place, row] : rows) {
            paths->emplace_back(one.path).push_back(place);
            row.toggle = [&state, path = one.path, place = place] {
                state.takeTool(objectToolId);
                state.choose(path);
                state.objects.click({place}, true);
                state.subject = MapEditState::Subject::Object;
            };
            row.drop = [&state, paths, from = paths->back()](std::size_t target, ListRow::Landing landing) {
                NodePath to = paths->at(target);
                dropNode(state, "Reorder objects", from, to, landing != ListRow::Landing::Before);
                state.choose({to.begin(), to.end() - 1});
                state.objects = {to.back()};
                state.subject = MapEditState::Subject::Object;
            };
            panels.entities.push_back(std::move(row));
        }
    }
}

Palette tilePalette(MapEditState& state, bool keepsTool)
{
    if (const std::optional layer = state.autoLayer(); layer && valueTilesetOf(state.map(), *layer))
        return valuePalette(state, *layer, keepsTool);
    Palette palette{"Tiles"};
    if (state.map().tilesets().empty()) {
        palette.form = {noteField("The map has no tileset yet."),
                        buttonField("Add a tileset…", [&state] { askForTileset(state, {}); })};
        return palette;
    }
    std::vector<std::string> names;
    for (const TileMap::UsedTileset& used : state.map().tilesets()) {
        const std::string name = used.tileset->name().empty() ? "missing" : used.tileset->name();
        names.push_back(std::ranges::count(names, name) > 0
                            ? name + " (" + std::to_string(names.size() + 1) + ')'
                            : name);
    }
    palette.form = {enumField("Tileset", state.tileset, names)};
    const TileMap::UsedTileset& used = state.map().tilesets()[state.tileset];
    std::set<std::uint32_t> inStamp;
    if (state.stamp.area().area() <= std::int64_t{maxSwatches})
        state.stamp.cells().forEach([&](TilePos, std::uint32_t tile) { inStamp.insert(tile & gid::number); });
    Palette sheet = sheetPalette(used, inStamp, [&state, keepsTool](const Stamp& picked) {
        state.stamp = picked;
        state.tile = state.map().tileOf(picked.cells().at(picked.area().low)).id;
        state.subject = MapEditState::Subject::Tile;
        if (!keepsTool)
            state.takeTool(stampToolId);
    });
    sheet.form = std::move(palette.form);
    sheet.form.back().reset = [&state] { openTileset(state); };
    sheet.form.back().resetIcon = "edit";
    sheet.form.back().resetName = "Edit the tileset";
    return sheet;
}

Palette sheetPalette(const TileMap::UsedTileset& used, const std::set<std::uint32_t>& selected,
                     const std::function<void(const Stamp&)>& pick)
{
    Palette palette{"Tiles"};
    std::vector ids = used.tileset->ids();
    ids.resize(std::min(ids.size(), maxSwatches));
    for (const int id : ids)
        palette.swatches.push_back({pictureOfTile(*used.tileset, id), "Tile " + std::to_string(id),
                                    selected.contains(used.firstGid + id)});
    palette.columns = used.tileset->columns();
    palette.pick = [pick, ids, first = used.firstGid,
                    columns = palette.columns > 0 ? palette.columns : 1 << 20](int from, int to) {
        const TileRect area =
            TileRect::between({from % columns, from / columns}, {to % columns, to / columns});
        CellGrid cells;
        CellGrid::Writer writer(cells);
        area.forEach([&](TilePos at) {
            writer.set(at, at.y * columns + at.x < std::ssize(ids) ? first + ids[at.y * columns + at.x] : 0);
        });
        pick({cells, area});
    };
    return palette;
}

FormField editTilesetButton(MapEditState& state)
{
    return buttonField("Edit the tileset", [&state] { openTileset(state); });
}

} // namespace lapidary
