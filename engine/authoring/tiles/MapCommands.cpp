#include "authoring/Exchange.h"
#include "authoring/tiles/MapEditor.h"
#include "core/Files.h"
#include "formats/tiled/TiledFile.h"

namespace lapidary {

namespace {

struct MapToolInfo {
    const char* title;
    const char* shortcut;
    const char* icon;
    const char* hint;
};

/// By MapEditor::Tool.
constexpr auto mapTools = std::to_array<MapToolInfo>({
    {"Stamp", "B", "stamp",
     "Drag to paint. Shift draws a line from the last tile. The right button picks tiles."},
    {"Terrain brush", "T", "terrain", "Drag to paint corners and edges. Ctrl paints whole tiles."},
    {"Bucket", "F", "bucket", "Click to fill the cells that are alike and join."},
    {"Rectangle", "P", "rectangle", "Drag to fill a rectangle."},
    {"Line", "L", "line", "Drag to draw a line."},
    {"Eraser", "E", "eraser", "Drag to erase."},
    {"Picker", "I", "picker", "Click or drag to take tiles as the stamp."},
    {"Heights", "H", "height", "Drag to set the height of the ground. The right button picks one."},
    {"Select cells", "R", "select", "Drag to select. Shift adds and Ctrl takes away."},
    {"Wand", "W", "wand",
     "Click to select the cells that are alike and join. Shift adds and Ctrl takes away."},
    {"Move tiles", "M", "move", "Drag the selection, or the whole layer. Ctrl leaves a copy."},
    {"Select objects", "S", "pointer",
     "Click or drag to select, and drag to move. Ctrl frees it from the grid."},
    {"Place a prefab", "O", "prefab", "Click to place the prefab that is chosen in the palette."},
    {"Spawn point", "Shift+S", "spawn",
     "Click to place one. The player begins at the one called start, or else at the first."},
    {"Trigger region", "Shift+T", "trigger", "Drag to mark a region that tells rules who enters it."},
    {"Path", "Shift+P", "path", "Click each point. The right button or Enter ends it."},
    {"Place a sprite", "Shift+O", "sprite", "Click to place the chosen tile free of the grid."},
});

struct MapClipping {
    std::shared_ptr<const TileMap> from;
    Stamp tiles = {};
    std::vector<TiledNode> objects = {};
};

} // namespace

void MapEditor::addToolCommands(Panels& panels)
{
    for (std::size_t index = 0; index < mapTools.size(); ++index) {
        const auto tool = static_cast<Tool>(index);
        panels.commands.push_back({"Tools", mapTools[index].title, mapTools[index].shortcut,
                                   mapTools[index].icon, [this, tool] { takeTool(tool); }, true,
                                   m_tool == tool,
                                   tool == Tool::Stamp || tool == Tool::Select || tool == Tool::Pointer});
    }
    const auto flip = [this](bool sideways) -> Deed {
        return [this, sideways] {
            transformTiles("Flip tiles", [sideways](const Stamp& stamp) { return stamp.flipped(sideways); });
        };
    };
    const auto turn = [this](bool clockwise) -> Deed {
        return [this, clockwise] {
            transformTiles("Turn tiles", [this, clockwise](const Stamp& stamp) {
                return stamp.turned(map().grid(), clockwise);
            });
        };
    };
    const bool onTiles = m_tool < Tool::Pointer || m_tool == Tool::Sprite;
    panels.commands.insert(
        panels.commands.end(),
        {{"Tools", "Random tiles", "D", "random", [this] { m_random = !m_random; }, onTiles, m_random, true},
         {"Tools", "Flip sideways", "X", "flipX", flip(true), onTiles},
         {"Tools", "Flip upside down", "Y", "flipY", flip(false), onTiles},
         {"Tools", "Turn left", "Shift+Z", "turnLeft", turn(false), onTiles},
         {"Tools", "Turn right", "Z", "turnRight", turn(true), onTiles}});
    if (!m_pathPoints.empty())
        panels.commands.push_back({"Tools", "End the path", "Return Enter", "", [this] { finishPath(); }});
}

void MapEditor::copy()
{
    MapClipping clipping{contents().map};
    for (const MapObject* object : chosenObjects())
        clipping.objects.push_back(*object->own);
    if (clipping.objects.empty()) {
        if (layer()->node->tag != "layer")
            needLayer("layer");
        clipping.tiles = selectedTiles();
    }
    workshop().clipboard = clipping;
}

void MapEditor::paste()
{
    MapClipping clipping = std::any_cast<MapClipping>(workshop().clipboard);
    if (clipping.objects.empty()) {
        m_stamp = clipping.tiles.carried(*clipping.from, map());
        m_selection = {};
        m_random = false;
        takeTool(Tool::Stamp);
        if (m_hover)
            hoverTiles(*m_hover);
        return;
    }
    const Vec2 first(clipping.objects.front().number("x"), clipping.objects.front().number("y"));
    const Vec2 by = m_hover ? map().grid().objectOfPixel(snapped(pixelUnder(m_hover->at), {})) - first
                            : map().grid().cellSize();
    for (TiledNode& object : clipping.objects) {
        object.setNumber("x", object.number("x") + by.x);
        object.setNumber("y", object.number("y") + by.y);
        if (object.has("gid"))
            object.setNumber("gid", carryTile(static_cast<std::uint32_t>(
                                                  std::clamp(object.number("gid"), 0.0, 4294967295.0)),
                                              *clipping.from, map()));
    }
    takeTool(Tool::Pointer);
    addObjects("Paste objects", clipping.objects);
}

void MapEditor::addEditCommands(Panels& panels)
{
    const bool any = layer() && (!m_objects.empty() || !m_selection.isBlank());
    const auto remove = [this](const std::string& name) {
        m_objects.empty() ? eraseSelection(name) : removeObjects(name);
    };
    const Deed cut = [this, remove] {
        copy();
        remove("Cut");
    };
    const Deed all = [this] {
        cancel();
        const MapLayer& chosen = needLayer(m_tool < Tool::Pointer ? "layer" : "objectgroup");
        for (const MapObject& object : *chosen.objects)
            m_objects.insert(object.place);
        if (m_tool < Tool::Pointer)
            m_selection = maskOf(floodBounds());
    };
    const Deed none = [this] {
        if (!m_drag && m_pathPoints.empty()) {
            m_selection = {};
            m_objects.clear();
        }
        cancel();
    };
    panels.commands.insert(panels.commands.end(),
                           {{"Edit", "Cut", "Ctrl+X", "", cut, any, {}, true},
                            {"Edit", "Copy", "Ctrl+C", "", [this] { copy(); }, any},
                            {"Edit", "Paste", "Ctrl+V", "", [this] { paste(); },
                             workshop().clipboard.type() == typeid(MapClipping)},
                            {"Edit", "Delete", "Del", "", [remove] { remove("Delete"); }, any},
                            {"Edit", "Select all", "Ctrl+A", "", all, true, {}, true},
                            {"Edit", "Select none", "Ctrl+Shift+A Esc", "", none}});
}

void MapEditor::addLayer(const std::string& tag, const std::string& name)
{
    NodePath path = layer() ? layer()->path : NodePath{map().root()->children.size() - 1};
    ++path.back();
    change("Add a layer", insertLayer(map(), path, makeLayer(*map().root(), tag, name)));
    choose(path);
}

void MapEditor::addLayerCommands(Panels& panels)
{
    const auto add = [this](const char* tag, const char* name) -> Deed {
        return [this, tag, name] { addLayer(tag, name); };
    };
    const auto move = [this](bool up) -> Deed {
        return [this, up] {
            NodePath path = layer()->path;
            change("Move a layer", moveLayer(map().root(), path, up));
            choose(path);
        };
    };
    const auto step = [this](std::size_t by) -> Deed {
        return [this, by] { choose(map().layers()[(m_layer + by) % map().layers().size()].path); };
    };
    const Deed duplicate = [this] {
        NodePath path = layer()->path;
        ++path.back();
        change("Duplicate a layer", insertLayer(map(), path, *layer()->node));
        choose(path);
    };
    const Deed remove = [this] {
        m_objects.clear();
        change("Remove a layer", removeNode(map().root(), layer()->path));
    };
    const bool any = layer() != nullptr;
    panels.commands.insert(
        panels.commands.end(),
        {{"Layer", "New tile layer", "Ctrl+Shift+L", "", add("layer", "Tiles")},
         {"Layer", "New object layer", "", "", add("objectgroup", "Things")},
         {"Layer", "New image layer", "", "", add("imagelayer", "Image")},
         {"Layer", "New group", "", "", add("group", "Group")},
         {"Layer", "Duplicate the layer", "Ctrl+Shift+D", "", duplicate, any, {}, true},
         {"Layer", "Remove the layer", "", "", remove, any},
         {"Layer", "Raise the layer", "Ctrl+Shift+Up", "", move(true), any, {}, true},
         {"Layer", "Lower the layer", "Ctrl+Shift+Down", "", move(false), any},
         {"Layer", "Go to the layer above", "Ctrl+PgUp", "", step(1), any, {}, true},
         {"Layer", "Go to the layer below", "Ctrl+PgDown", "", step(map().layers().size() - 1), any}});
}

void MapEditor::addViewCommands(Panels& panels)
{
    const auto zoom = [this](double factor) -> Deed {
        return [this, factor] { zoomTo(m_camera.zoom * factor, size() / 2.0); };
    };
    const Deed dropTileset = [this] {
        m_stamp = {};
        change("Remove a tileset", removeTileset(map(), m_tileset));
    };
    panels.commands.insert(
        panels.commands.end(),
        {{"View", "45-degree view", "V", "tilt", [this] { m_camera.tilted = !m_camera.tilted; }, true,
          m_camera.tilted, true},
         {"View", "Grid", "Ctrl+G", "grid", [this] { m_showsGrid = !m_showsGrid; }, true, m_showsGrid},
         {"View", "Collision shapes", "C", "", [this] { m_showsCollision = !m_showsCollision; }, true,
          m_showsCollision},
         {"View", "Zoom in", "Ctrl++ Ctrl+=", "", zoom(2), true, {}, true},
         {"View", "Zoom out", "Ctrl+-", "", zoom(0.5)},
         {"View", "True size", "Ctrl+0", "", zoom(1 / m_camera.zoom)},
         {"View", "Fit the map", "Ctrl+/", "", [this] { fit(); }},
         {"Map", "Map properties", "", "", [this] { m_subject = Subject::Map; }},
         {"Map", "Add a tileset…", "", "", [this] { askForTileset({}); }, true, {}, true},
         {"Map", "Remove the tileset and its tiles", "", "", dropTileset, !map().tilesets().empty()}});
}

void MapEditor::askForTileset(const std::filesystem::path& file)
{
    struct Plan {
        std::string file;
        TilePos tile;
        int margin = 0;
        int spacing = 0;
    };
    const auto plan = std::make_shared<Plan>(
        Plan{pathText(file), {map().root()->integer("tilewidth"), map().root()->integer("tileheight")}});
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
    const Deed add = [this, plan] {
        const std::filesystem::path own = inGame(pathInField(plan->file), "assets/tilesets");
        change("Add a tileset",
               addTileset(map(), isTiledFile(own) ? readTiled(own).root
                                                  : std::make_shared<const TiledNode>(tilesetOfImage(
                                                        own, plan->tile, plan->margin, plan->spacing))));
        m_tileset = map().tilesets().size() - 1;
    };
    workshop().ask(
        {"Add a tileset", "A file from outside the game is copied into it.", {{"Add", add}}, form});
}

void MapEditor::describeTool(Panels& panels)
{
    panels.hint = mapTools[static_cast<std::size_t>(m_tool)].hint;
    if (m_tool == Tool::Height)
        panels.options.push_back(countField("Height", m_height, 0, maxTileHeight,
                                            "In half tiles. A walker climbs one, and jumps two."));
    if (m_tool == Tool::Height || m_tool == Tool::Eraser || m_tool == Tool::Terrain)
        panels.options.push_back(countField("Size", m_brush, 1, 32, "In cells."));
    if (m_tool == Tool::Prefab)
        panels.palette = prefabPalette(game(), m_prefab);
    else
        panels.palette = m_tool == Tool::Terrain ? terrainPalette() : tilePalette();
}

void MapEditor::describe(Panels& panels)
{
    addEditCommands(panels);
    addToolCommands(panels);
    addViewCommands(panels);
    addLayerCommands(panels);
    describeTool(panels);
    listLayers(panels);
    listObjects(panels);
    if (m_subject == Subject::Object && chosenObjects().size() > 1)
        panels.inspector = {noteField(std::to_string(m_objects.size()) +
                                      " objects are selected. Choose one to see its fields.")};
    else if (m_subject == Subject::Object && !m_objects.empty())
        inspectObject(panels.inspector, *chosenObjects().front());
    else if (m_subject == Subject::Tile && !map().tilesets().empty())
        inspectTile(panels.inspector);
    else if (m_subject != Subject::Map && layer())
        inspectLayer(panels.inspector, *layer());
    else
        inspectMap(panels.inspector);
}

} // namespace lapidary
