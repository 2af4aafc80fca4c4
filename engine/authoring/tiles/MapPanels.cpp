#include "authoring/tiles/MapPanels.h"

#include "authoring/document/Forms.h"
#include "authoring/exchange/Exchange.h"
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

} // namespace

void listLayers(MapEditState& state, Panels& panels)
{
    static const std::map<std::string, std::string> icons{
        {"layer", "tileLayer"}, {"objectgroup", "objectLayer"}, {"imagelayer", "image"}, {"group", "group"}};
    panels.layersTitle = "Layers";
    for (std::size_t index = state.map().layers().size(); index > 0; --index) {
        const MapLayer* one = &state.map().layers()[index - 1];
        const auto toggle = [changer = state.changerOf(one->path)](const char* name, const char* attribute,
                                                                   bool on) -> Callback {
            return [=] { changer(name, [&](TiledNode& node) { node.set(attribute, on ? "1" : "0"); }); };
        };
        const bool visible = one->node->flag("visible", true);
        const bool locked = one->node->flag("locked");
        panels.layers.push_back({one->node->get("name"),
                                 icons.at(one->node->tag),
                                 [&state, path = one->path] { state.choose(path); },
                                 one == state.layer(),
                                 static_cast<int>(one->path.size()) - 1,
                                 {},
                                 {{visible ? "eye" : "eyeOff",
                                   toggle(visible ? "Hide a layer" : "Show a layer", "visible", !visible)},
                                  {locked ? "lock" : "unlock",
                                   toggle(locked ? "Unlock a layer" : "Lock a layer", "locked", !locked)}}});
    }
}

void listObjects(MapEditState& state, Panels& panels)
{
    panels.entitiesTitle = "Objects";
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
                                  object.name().empty() ? "" : what};
        }
        for (auto& row : rows)
            panels.entities.push_back(std::move(row.second));
    }
}

Palette tilePalette(MapEditState& state, bool keepsTool)
{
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
    std::vector ids = used.tileset->ids();
    ids.resize(std::min(ids.size(), maxSwatches));
    std::set<std::uint32_t> inStamp;
    if (state.stamp.area().area() <= std::ssize(ids))
        state.stamp.cells().forEach([&](TilePos, std::uint32_t tile) { inStamp.insert(tile & gid::number); });
    for (const int id : ids)
        palette.swatches.push_back({pictureOfTile(*used.tileset, id), "Tile " + std::to_string(id),
                                    inStamp.contains(used.firstGid + id)});
    palette.columns = used.tileset->columns();
    palette.pick = [&state, keepsTool, ids, first = used.firstGid,
                    columns = palette.columns > 0 ? palette.columns : 1 << 20](int from, int to) {
        const TileRect area =
            TileRect::between({from % columns, from / columns}, {to % columns, to / columns});
        CellGrid cells;
        CellGrid::Writer writer(cells);
        area.forEach([&](TilePos at) {
            writer.set(at, at.y * columns + at.x < std::ssize(ids) ? first + ids[at.y * columns + at.x] : 0);
        });
        state.stamp = {cells, area};
        state.tile = ids.at(from);
        state.subject = MapEditState::Subject::Tile;
        if (!keepsTool)
            state.takeTool(stampToolId);
    };
    return palette;
}

void askForTileset(MapEditState& state, const std::filesystem::path& file)
{
    struct Plan {
        std::string file;
        TilePos tile;
        int margin = 0;
        int spacing = 0;
    };
    const auto plan = std::make_shared<Plan>(
        Plan{pathText(file),
             {state.map().root()->integer("tilewidth"), state.map().root()->integer("tileheight")}});
    const auto form = [plan] {
        Fields fields{{FormField::Kind::OpenFile,
                       "File",
                       plan->file,
                       [plan](const std::string& path) { plan->file = path; },
                       {},
                       {"Tilesets and images (*.tsx *.tsj *.png *.jpg *.jpeg *.bmp *.gif)"}}};
        if (!isTiledFile(pathFromText(plan->file)))
            fields.insert(fields.end(), {countField("Tile width", plan->tile.x, 1, 4096),
                                         countField("Tile height", plan->tile.y, 1, 4096),
                                         countField("Margin", plan->margin, 0, 256),
                                         countField("Spacing", plan->spacing, 0, 256)});
        return fields;
    };
    const Callback add = [&state, plan] {
        const std::filesystem::path own = state.inGame(pathInField(plan->file), "assets/tilesets");
        state.change("Add a tileset",
                     addTileset(state.map(), isTiledFile(own)
                                                 ? readTiled(own).root
                                                 : std::make_shared<const TiledNode>(tilesetOfImage(
                                                       own, plan->tile, plan->margin, plan->spacing))));
        state.tileset = state.map().tilesets().size() - 1;
    };
    state.context().ask(
        {"Add a tileset", "A file from outside the game is copied into it.", {{"Add", add}}, form});
}

} // namespace lapidary
