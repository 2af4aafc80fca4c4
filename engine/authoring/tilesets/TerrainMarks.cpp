#include "authoring/tilesets/TerrainMarks.h"

#include "authoring/document/Forms.h"
#include "authoring/tiles/MapEdits.h"
#include "authoring/tiles/TilesetEdits.h"
#include "core/Error.h"
#include "core/Text.h"
#include <algorithm>

namespace lapidary {
namespace {

FormField attributeOfTerrain(TilesetEditState& state, FormField::Kind kind, const char* label,
                             const char* name)
{
    const SetText set = [&state, name](const std::string& text) {
        if (name == std::string_view("color") && !parseColour(text))
            throw Error("a colour is #rrggbb, not " + inQuotes(text));
        state.change("Change a terrain", [&](TiledNode& tileset) {
            editTerrainSet(tileset, state.terrainSet, [&](TiledNode& own) {
                NodeRef& colour = *std::ranges::find(
                    own.children, heldTerrainSet(state)->colours.at(state.terrain - 1), &NodeRef::get);
                colour = editNode(colour, {}, [&](TiledNode& node) { node.set(name, text); });
            });
        });
    };
    return {kind, label, heldTerrainSet(state)->colours.at(state.terrain - 1)->get(name), set};
}

void inspectTerrain(TilesetEditState& state, const WangSet& set, Fields& form)
{
    const auto changeSet = [&state](const char* name, const NodeChange& edit) {
        state.change(name, [&](TiledNode& tileset) { editTerrainSet(tileset, state.terrainSet, edit); });
    };
    if (state.terrain <= std::ssize(set.colours)) {
        form = {headingField("Terrain",
                             [&state, changeSet] {
                                 changeSet("Remove a terrain",
                                           [&](TiledNode& own) { removeTerrain(own, state.terrain); });
                                 state.terrain = 1;
                             }),
                attributeOfTerrain(state, FormField::Kind::Text, "Name", "name"),
                attributeOfTerrain(state, FormField::Kind::Colour, "Colour", "color")};
    }
    const Callback removeSet = [&state] {
        state.change("Remove a terrain set", [&](TiledNode& tileset) {
            tileset.editChild("wangsets", [&](TiledNode& sets) {
                sets.children.erase(std::ranges::find(sets.children, sets.all("wangset").at(state.terrainSet),
                                                      &NodeRef::get));
            });
        });
        state.terrainSet = 0;
    };
    form.insert(
        form.end(),
        {headingField("Its set", removeSet),
         textField("Set's name", set.name,
                   [changeSet](const std::string& name) {
                       changeSet("Name a terrain set", [&](TiledNode& own) { own.set("name", name); });
                   }),
         noteField(std::string(!set.hasEdges ? "Corners" : (set.hasCorners ? "Corners and edges" : "Edges")) +
                   ", on " + std::to_string(set.tiles.size()) + " tiles."),
         buttonField("Add a terrain", [&state, changeSet, count = set.colours.size()] {
             changeSet("Add a terrain", addTerrain);
             state.terrain = static_cast<int>(count) + 1;
         })});
}

} // namespace

const WangSet* heldTerrainSet(const TilesetEditState& state)
{
    return state.terrainSet < state.tileset().wangSets().size()
               ? &state.tileset().wangSets()[state.terrainSet]
               : nullptr;
}

void drawTerrainMarks(Overlay& overlay, const PixelRect& tile, const WangSet::Colours& points,
                      std::span<const std::uint32_t> colours)
{
    for (std::size_t point = 0; point < points.size(); ++point) {
        if (points[point] == 0 || points[point] > colours.size())
            continue;
        // A white line inside a dark one sets the colour apart from art of any colour.
        const Vec2 middle =
            tile.low + (Vec2(terrainThirds[point].x, terrainThirds[point].y) + 0.5) / 3.0 * tile.size();
        const std::vector corners = cornersOfRect({middle - tile.size() / 11.0, middle + tile.size() / 11.0});
        overlay.shapes.push_back({corners, Overlay::Tone::Cursor, true, 1, 0, colours[points[point] - 1]});
        overlay.rimmed({corners, Overlay::Tone::Cursor, true, 0, 1});
        overlay.shapes.push_back({corners, Overlay::Tone::Cursor, true, tile.size().x < 48 ? 1.0F : 0.0F, 0,
                                  colours[points[point] - 1]});
    }
}

void drawTerrains(const TilesetEditState& state, Overlay& overlay)
{
    if (state.terrainSet >= state.shown().wangSets().size())
        return;
    const WangSet& set = state.shown().wangSets()[state.terrainSet];
    std::vector<std::uint32_t> colours;
    std::ranges::transform(set.colours, std::back_inserter(colours),
                           [](const TiledNode* colour) { return overlayColour(colour->get("color")); });
    std::map<int, WangSet::Colours> marked;
    for (const WangSet::Tile& tile : set.tiles)
        marked[tile.id] = tile.colours;
    state.forEachInView(
        [&](TilePos cell, int id) { drawTerrainMarks(overlay, state.areaOf(cell), marked[id], colours); });
}

void describeTerrains(TilesetEditState& state, Panels& panels)
{
    panels.entitiesTitle = "Terrains";
    for (std::size_t index = 0; const WangSet& set : state.tileset().wangSets()) {
        const auto pick = [&state, index](int colour) -> Callback {
            return [&state, index, colour] {
                std::tie(state.terrainSet, state.terrain) = std::pair(index, colour);
            };
        };
        panels.entities.push_back({set.name, "folder", pick(1)});
        for (int colour = 1; colour <= std::ssize(set.colours); ++colour)
            panels.entities.push_back({.text = set.colours[colour - 1]->get("name"),
                                       .pick = pick(colour),
                                       .selected = index == state.terrainSet && colour == state.terrain,
                                       .depth = 1,
                                       .picture = "colour:" + set.colours[colour - 1]->get("color")});
        ++index;
    }
    if (const WangSet* set = heldTerrainSet(state))
        inspectTerrain(state, *set, panels.inspector);
    panels.inspector.push_back(headingField("More"));
    panels.inspector.push_back(choiceField(
        "Add terrain set", "", {"corner", "edge", "mixed"},
        [&state](const std::string& type) {
            state.change("Add a terrain set",
                         [&](TiledNode& tileset) { addTerrainSet(tileset, type, "New set"); });
            state.terrainSet = state.tileset().wangSets().size() - 1;
            state.terrain = 1;
        },
        "Corners suit areas such as grass and water, and edges suit roads and fences."));
}

} // namespace lapidary
