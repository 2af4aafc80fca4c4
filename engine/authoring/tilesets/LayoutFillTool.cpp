#include "authoring/tilesets/LayoutFillTool.h"

#include "authoring/document/Forms.h"
#include "authoring/tiles/TilesetEdits.h"
#include "authoring/tilesets/TerrainMarks.h"
#include "core/Error.h"
#include "formats/ldtk/ValueSheet.h"
#include "formats/tiled/TileImages.h"
#include <algorithm>

namespace lapidary {
namespace {

constexpr std::int64_t maxMatchedTiles = 1024;

WangSet::Colours coloursOfMask(int mask, int inside, int outside)
{
    WangSet::Colours colours{};
    for (std::size_t point = 0; point < colours.size(); ++point)
        colours[point] = (mask >> point & 1) != 0 ? inside : (point % 2 == 1 ? outside : 0);
    return colours;
}

} // namespace

std::map<TilePos, int> LayoutFillTool::masksFrom(TilePos corner) const
{
    const TerrainLayout& layout = terrainLayouts()[m_layout];
    std::map<TilePos, int> masks;
    for (int index = 0; index < std::ssize(layout.masks); ++index) {
        if (layout.masks[index] != TerrainLayout::gap)
            masks[corner + TilePos{index % layout.columns, index / layout.columns}] = layout.masks[index];
    }
    return masks;
}

void LayoutFillTool::addSet(const std::string& type, const std::map<TilePos, int>& masks, bool hasOutside)
{
    const std::size_t index = state.tileset().wangSets().size();
    // Rules know a terrain by its name, so that differs from those of other tilesets.
    const std::string name = state.tileset().name() + (index == 0 ? "" : ' ' + std::to_string(index + 1));
    std::map<int, WangSet::Colours> tiles;
    for (const auto& [cell, mask] : masks)
        tiles[state.idAt(cell).value()] = coloursOfMask(mask, 1, hasOutside ? 2 : 0);
    state.change("Fill a terrain", [&](TiledNode& tileset) {
        addTerrainSet(tileset, type, name);
        editTerrainSet(tileset, index, [&](TiledNode& set) {
            set.editChild("wangcolor", [&](TiledNode& colour) { colour.set("name", name); });
            if (hasOutside) {
                addTerrain(set);
                set.children.back() = editNode(set.children.back(), {}, [&](TiledNode& colour) {
                    colour.set("name", "Outside " + name);
                });
            }
            markTerrains(set, tiles);
        });
        // A tile that joins nothing has no marks, and is found by its class.
        for (const auto& [id, colours] : tiles) {
            if (colours == WangSet::Colours{} && type != "corner" && state.tileset().classOfTile(id).empty())
                editTileOf(tileset, id, [&](TiledNode& tile) { tile.set("type", name); });
        }
    });
    state.terrainSet = index;
    state.terrain = 1;
    state.map.context().tell("The terrain has " +
                             std::to_string(state.tileset().wangSets()[index].tiles.size()) +
                             " tiles. Paint with it on a map, with the terrain brush.");
}

void LayoutFillTool::addToHeld(const std::map<TilePos, int>& masks)
{
    // What is not the terrain is the other of two, as `addSet` makes them.
    const int outside = heldTerrainSet(state)->colours.size() == 2 && !heldTerrainSet(state)->hasEdges
                            ? 3 - state.terrain
                            : 0;
    std::map<int, WangSet::Colours> tiles;
    for (const auto& [cell, mask] : masks)
        tiles[state.idAt(cell).value()] = coloursOfMask(mask, state.terrain, outside);
    state.change("Add to a terrain", [&](TiledNode& tileset) {
        editTerrainSet(tileset, state.terrainSet, [&](TiledNode& set) { markTerrains(set, tiles); });
    });
}

void LayoutFillTool::finish(const Pointer& start, const Pointer& pointer)
{
    const TileRect cells = spanned(start, pointer.at);
    if (cells.isEmpty())
        return;
    if (cells.area() > maxMatchedTiles)
        throw Error("drag over at most " + std::to_string(maxMatchedTiles) + " tiles");
    const TerrainLayout& layout = terrainLayouts()[m_layout];
    const bool matchesColours = cells.area() > 1;
    std::map masks = masksFrom(cells.low);
    if (matchesColours) {
        masks.clear();
        cells.forEach([&](TilePos cell) { masks[cell] = 0; });
    } else if (!std::ranges::all_of(masks,
                                    [&](const auto& entry) { return state.idAt(entry.first).has_value(); })) {
        throw Error("that layout does not fit on the sheet from this tile; choose another, or drag over the "
                    "terrain's tiles");
    }
    TileImages images;
    std::vector<Image> pictures;
    std::erase_if(masks, [&](const auto& entry) {
        const TilePicture tile = state.tileset().pictureOf(state.idAt(entry.first).value_or(-1));
        Image picture = tile.image ? images.scaled(tile, {tile.size.x, tile.size.y}) : Image();
        if (std::ranges::all_of(picture.pixels, [](const Rgba& pixel) { return pixel[3] == 0; }))
            return true;
        pictures.push_back(std::move(picture));
        return false;
    });
    if (masks.empty())
        throw Error("those tiles are blank");
    if (matchesColours) {
        const auto middle = std::ranges::min_element(masks, {}, [&](const auto& entry) {
            const TilePos apart = entry.first + entry.first - cells.low - cells.high;
            return std::abs(apart.x) + std::abs(apart.y);
        });
        const std::vector found =
            cornersByColour(pictures, static_cast<std::size_t>(std::distance(masks.begin(), middle)));
        for (std::size_t index = 0; auto& entry : masks)
            entry.second = found[index++];
    }
    if (pointer.shift && heldTerrainSet(state))
        return addToHeld(masks);
    const std::string type = matchesColours ? "corner" : layout.type;
    addSet(type, masks, type == "corner" && std::ranges::all_of(pictures, [](const Image& picture) {
                            return picture.mean()[3] > 250;
                        }));
}

void LayoutFillTool::describe(Panels& panels)
{
    std::vector<std::string> names;
    std::ranges::transform(terrainLayouts(), std::back_inserter(names), &TerrainLayout::name);
    panels.options.push_back(enumField("Layout", m_layout, names,
                                       "How the terrain's tiles are arranged. It shows at the pointer."));
    describeTerrains(state, panels);
}

void LayoutFillTool::draw(Overlay& overlay)
{
    drawTerrains(state, overlay);
    if (!state.map.hover)
        return;
    const TileRect cells = hoveredCells();
    if (cells.area() != 1)
        return outline(overlay, cells, Overlay::Tone::Cursor);
    const TerrainLayout& layout = terrainLayouts()[m_layout];
    outline(overlay, {cells.low, cells.low + TilePos{layout.columns - 1, layout.rows() - 1}},
            Overlay::Tone::Cursor);
    for (const auto& [cell, mask] : masksFrom(cells.low))
        drawTerrainMarks(overlay, state.areaOf(cell), coloursOfMask(mask, 1, 0),
                         std::array{overlayColour("#ffcf6b")});
}

} // namespace lapidary
