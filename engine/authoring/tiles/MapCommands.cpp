#include "authoring/tiles/MapCommands.h"

#include "authoring/tiles/MapEditor.h"
#include "authoring/tiles/MapPanels.h"
#include "authoring/tiles/MapPhysics.h"
#include "authoring/tiles/TilesetDialogs.h"
#include "authoring/tiles/autolayers/AutoLayerEdits.h"
#include "core/Files.h"
#include "formats/tiled/TiledFile.h"

namespace lapidary {

namespace {

struct MapClipping {
    std::shared_ptr<const TileMap> from;
    Stamp tiles = {};
    std::vector<TiledNode> objects = {};
};

Stamp selectedTiles(const MapEditState& state)
{
    CellGrid taken;
    CellGrid::Writer writer(taken);
    state.selection.forEach(
        [&](TilePos cell, std::uint32_t) { writer.set(cell, state.layer()->node->cells.at(cell)); });
    return {taken, state.selection.bounds()};
}

void eraseSelection(MapEditState& state, const std::string& name)
{
    const NodePath path = state.needLayer("layer").path;
    state.changerOf(path)(name, [&state](TiledNode& node) {
        CellGrid::Writer writer(node.cells);
        state.selection.forEach([&](TilePos cell, std::uint32_t) { writer.set(cell, 0); });
    });
}

void removeObjects(MapEditState& state, const std::string& name)
{
    const NodePath path = state.needLayer("objectgroup").path;
    const std::set places = std::exchange(state.objects, {});
    state.changerOf(path)(name, [&](TiledNode& parent) {
        for (const std::size_t place : places)
            parent.children[place].reset();
        std::erase(parent.children, nullptr);
    });
}

void transformTiles(MapEditState& state, MapTool& tool, const std::string& name,
                    const std::function<Stamp(const Stamp&)>& transform)
{
    if (state.selection.isBlank() || !tool.traits.transformsSelection) {
        state.stamp = transform(state.stamp);
        if (state.hover && !tool.isDragging())
            tool.hover(*state.hover);
        return;
    }
    const NodePath path = state.needLayer("layer").path;
    const Stamp tiles = transform(selectedTiles(state));
    const CellGrid before = std::exchange(state.selection, {});
    CellGrid::Writer marker(state.selection);
    transform({before, before.bounds()}).cells().forEach([&](TilePos cell, std::uint32_t) {
        marker.set(cell, state.map().limits().contains(cell) ? 1 : 0);
    });
    state.changerOf(path)(name, [&](TiledNode& node) {
        CellGrid::Writer writer(node.cells);
        before.forEach([&](TilePos cell, std::uint32_t) { writer.set(cell, 0); });
        tiles.cells().forEach([&](TilePos cell, std::uint32_t tile) {
            writer.set(cell, state.map().limits().contains(cell) ? tile : 0);
        });
    });
}

MapClipping clippingOf(MapEditState& state)
{
    MapClipping clipping{state.contents().map};
    for (const MapObject* object : state.chosenObjects())
        clipping.objects.push_back(*object->own);
    if (clipping.objects.empty()) {
        if (state.layer()->node->tag != "layer")
            state.needLayer("layer");
        clipping.tiles = selectedTiles(state);
    }
    return clipping;
}

/// Objects land at a point of the canvas, or without one beside where they were.
void pasteIntoMap(MapEditState& state, Toolbox<MapTool>& tools, MapClipping clipping,
                  const std::optional<Vec2>& at)
{
    if (clipping.objects.empty()) {
        state.stamp = clipping.tiles.carried(*clipping.from, state.map());
        state.selection = {};
        state.random = false;
        state.takeTool(stampToolId);
        if (state.hover)
            tools.current().hover(*state.hover);
        return;
    }
    const Vec2 first(clipping.objects.front().number("x"), clipping.objects.front().number("y"));
    const Vec2 by =
        at ? state.map().grid().objectOfPixel(state.snapped(state.view.pixelUnder(*at), {})) - first
           : state.map().grid().cellSize();
    for (TiledNode& object : clipping.objects) {
        object.setNumber("x", object.number("x") + by.x);
        object.setNumber("y", object.number("y") + by.y);
        if (object.has("gid"))
            object.setNumber("gid", carryTile(static_cast<std::uint32_t>(
                                                  std::clamp(object.number("gid"), 0.0, 4294967295.0)),
                                              *clipping.from, state.map()));
    }
    state.takeTool(objectToolId);
    state.addObjects(at ? "Paste objects" : "Duplicate objects", clipping.objects);
}

void addStampCommands(MapEditState& state, MapTool& tool, Panels& panels)
{

    const auto flip = [&state, &tool](bool sideways) -> Callback {
        return [&state, &tool, sideways] {
            transformTiles(state, tool, "Flip tiles",
                           [sideways](const Stamp& stamp) { return stamp.flipped(sideways); });
        };
    };
    const auto turn = [&state, &tool](bool clockwise) -> Callback {
        return [&state, &tool, clockwise] {
            transformTiles(state, tool, "Turn tiles", [&state, clockwise](const Stamp& stamp) {
                return stamp.turned(state.map().grid(), clockwise);
            });
        };
    };
    const bool onTiles = tool.traits.onCells || tool.traits.usesStamp;
    panels.commands.insert(
        panels.commands.end(),
        {{"tools.randomTiles", "Tools", "Random tiles", "D", "random",
          [&state] { state.random = !state.random; }, onTiles, state.random, true},
         {"tools.flipSideways", "Tools", "Flip sideways", "X", "flipX", flip(true), onTiles},
         {"tools.flipUpsideDown", "Tools", "Flip upside down", "Y", "flipY", flip(false), onTiles},
         {"tools.turnLeft", "Tools", "Turn left", "Shift+Z", "turnLeft", turn(false), onTiles},
         {"tools.turnRight", "Tools", "Turn right", "Z", "turnRight", turn(true), onTiles}});
}

void addEditCommands(MapEditState& state, Toolbox<MapTool>& tools, Panels& panels)
{
    MapTool& tool = tools.current();
    if (tool.traits.hasOwnSelection)
        return;
    panels.contextMenu = splitWords("edit.cut edit.copy edit.paste edit.duplicate edit.delete");
    panels.contextMenu.insert(panels.contextMenu.end(),
                              {"", "edit.selectAll", "edit.selectNone", "", "layer.duplicate", "layer.remove",
                               "", "game.playtest"});
    const bool any = state.layer() && (!state.objects.empty() || !state.selection.isBlank());
    const auto remove = [&state](const std::string& name) {
        state.objects.empty() ? eraseSelection(state, name) : removeObjects(state, name);
    };
    const Callback cut = [&state, remove] {
        state.context().clipboard = clippingOf(state);
        remove("Cut");
    };
    const Callback all = [&state, &tool] {
        tool.cancel();
        const MapLayer& chosen = state.needLayer(tool.traits.onCells ? "layer" : "objectgroup");
        for (const MapObject& object : *chosen.objects)
            state.objects.insert(object.place);
        if (tool.traits.onCells)
            state.selection = maskOf(state.floodBounds());
    };
    const Callback none = [&state, &tool] {
        if (!tool.isBusy()) {
            state.selection = {};
            state.objects.clear();
        }
        tool.cancel();
    };
    panels.commands.insert(
        panels.commands.end(),
        {{"edit.cut", "Edit", "Cut", "Ctrl+X", "", cut, any, {}, true},
         {"edit.copy", "Edit", "Copy", "Ctrl+C", "",
          [&state] { state.context().clipboard = clippingOf(state); }, any},
         {"edit.paste", "Edit", "Paste", "Ctrl+V", "",
          [&state, &tools] {
              pasteIntoMap(state, tools, std::any_cast<MapClipping>(state.context().clipboard),
                           state.lastPoint);
          },
          state.context().clipboard.type() == typeid(MapClipping)},
         {"edit.duplicate", "Edit", "Duplicate", "Ctrl+D", "",
          [&state, &tools] { pasteIntoMap(state, tools, clippingOf(state), std::nullopt); }, any},
         {"edit.delete", "Edit", "Delete", "Del", "", [remove] { remove("Delete"); }, any},
         {"edit.selectAll", "Edit", "Select all", "Ctrl+A", "", all, true, {}, true},
         {"edit.selectNone", "Edit", "Select none", "Ctrl+Shift+A Esc", "", none}});
}

void addLayerCommands(MapEditState& state, Panels& panels)
{
    const auto add = [&state](const char* tag, const char* name) -> Callback {
        return [&state, tag, name] { state.addLayer(tag, name); };
    };
    const auto move = [&state](bool up) -> Callback {
        return [&state, up] {
            NodePath path = state.layer()->path;
            state.change("Move a layer", moveLayer(state.map().root(), path, up));
            state.choose(path);
        };
    };
    const auto step = [&state](std::size_t by) -> Callback {
        return [&state, by] {
            std::size_t index = state.layerIndex;
            do
                index = (index + by) % state.map().layers().size();
            while (index != state.layerIndex && passOf(*state.map().layers()[index].node));
            state.choose(state.map().layers()[index].path);
        };
    };
    const Callback duplicate = [&state] {
        NodePath path = state.layer()->path;
        ++path.back();
        state.change("Duplicate a layer", insertLayer(state.map(), path, *state.layer()->node));
        state.choose(path);
    };
    const Callback remove = [&state] {
        state.objects.clear();
        state.change("Remove a layer", removeNode(state.map().root(), state.layer()->path));
    };
    const bool any = state.layer() != nullptr;
    panels.commands.insert(
        panels.commands.end(),
        {{"layer.newTileLayer", "Layer", "New tile layer", "Ctrl+Shift+L", "", add("layer", "Tiles")},
         {"layer.newAutoLayer", "Layer", "New auto-layer…", "", "", [&state] { askForAutoLayer(state); }},
         {"layer.newObjectLayer", "Layer", "New object layer", "", "", add("objectgroup", "Things")},
         {"layer.newImageLayer", "Layer", "New image layer", "", "", add("imagelayer", "Image")},
         {"layer.newGroup", "Layer", "New group", "", "", add("group", "Group")},
         {"layer.duplicate", "Layer", "Duplicate the layer", "Ctrl+Shift+D", "", duplicate, any, {}, true},
         {"layer.remove", "Layer", "Remove the layer", "", "", remove, any},
         {"layer.raise", "Layer", "Raise the layer", "Ctrl+Shift+Up", "", move(true), any, {}, true},
         {"layer.lower", "Layer", "Lower the layer", "Ctrl+Shift+Down", "", move(false), any},
         {"layer.goToLayerAbove", "Layer", "Go to the layer above", "Ctrl+PgUp", "", step(1), any, {}, true},
         {"layer.goToLayerBelow", "Layer", "Go to the layer below", "Ctrl+PgDown", "",
          step(state.map().layers().size() - 1), any}});
}

void addViewCommands(MapEditState& state, Panels& panels)
{

    const Callback dropTileset = [&state] {
        state.stamp = {};
        state.change("Remove a tileset", removeTileset(state.map(), state.tileset));
    };
    panels.commands.insert(
        panels.commands.end(),
        {{"view.tilt", "View", "45-degree view", "V", "tilt", [&state] { state.view.toggleTilt(); }, true,
          state.view.camera().tilted, true},
         {"view.grid", "View", "Grid", "Ctrl+G", "grid",
          [&state] { state.view.showsGrid = !state.view.showsGrid; }, true, state.view.showsGrid},
         {"view.collisionShapes", "View", "Collision shapes", "C", "",
          [&state] { state.view.showsCollision = !state.view.showsCollision; }, true,
          state.view.showsCollision},
         {"view.neighbours", "View", "Neighbouring maps", "N", "",
          [&state] { state.view.showsNeighbours = !state.view.showsNeighbours; }, true,
          state.view.showsNeighbours},
         {"view.jumpArc", "View", "Jump arc", "J", "",
          [&state] { state.view.showsJump = !state.view.showsJump; }, state.map().isSideView(),
          state.view.showsJump && state.map().isSideView()},
         {"map.properties", "Map", "Map properties", "", "",
          [&state] { state.subject = MapEditState::Subject::Map; }},
         {"map.addTileset",
          "Map",
          "Add a tileset…",
          "",
          "",
          [&state] { askForTileset(state, {}); },
          true,
          {},
          true},
         {"map.editTileset", "Map", "Edit the tileset", "", "", [&state] { openTileset(state); },
          !state.map().tilesets().empty()},
         {"map.removeTileset", "Map", "Remove the tileset and its tiles", "", "", dropTileset,
          !state.map().tilesets().empty()}});
}

} // namespace

void addMapCommands(MapEditState& state, Toolbox<MapTool>& tools, Panels& panels)
{
    addEditCommands(state, tools, panels);
    panels.commands.push_back({"edit.settleBodies", "Edit", "Let bodies settle", "Ctrl+Shift+J", "",
                               [&state] { settleObjects(state); }});
    tools.addCommands(panels, "Tools");
    addStampCommands(state, tools.current(), panels);
    addViewCommands(state, panels);
    addZoomCommands(state, panels);
    addLayerCommands(state, panels);
}

void addZoomCommands(MapEditState& state, Panels& panels)
{
    const auto zoom = [&state](double factor) -> Callback {
        return [&state, factor] { state.view.zoomTo(state.view.camera().zoom * factor, state.size() / 2.0); };
    };
    panels.commands.insert(
        panels.commands.end(),
        {{"view.zoomIn", "View", "Zoom in", "Ctrl++ Ctrl+=", "", zoom(2), true, {}, true},
         {"view.zoomOut", "View", "Zoom out", "Ctrl+-", "", zoom(0.5)},
         {"view.trueSize", "View", "True size", "Ctrl+0", "", zoom(1 / state.view.camera().zoom)},
         {"view.fit", "View", "Fit the map", "Ctrl+/", "", [&state] { state.view.fit(); }}});
}

} // namespace lapidary
