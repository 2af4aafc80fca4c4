#pragma once

#include "authoring/tiles/TilesetEdits.h"
#include "authoring/tilesets/TerrainMarks.h"

namespace lapidary {

/// Paints the terrain in hand onto the corners and edges of tiles.
class TerrainMarkTool final : public SheetEditTool {
public:
    static constexpr ToolInfo info{
        "tools.markTerrain", "Paint terrain", "T", "terrain",
        "Drag over the corners that show the terrain. Ctrl paints whole tiles, and Shift erases."};

    explicit TerrainMarkTool(TilesetEditState& shared) : SheetEditTool(shared, "Mark a terrain") {}

    void describe(Panels& panels) override { describeTerrains(state, panels); }
    void draw(Overlay& overlay) override { drawTerrains(state, overlay); }

private:
    void paint(const Vec2& point, const Pointer& pointer) override
    {
        const std::optional id = state.idAt(state.cellAt(point));
        if (!id)
            return;
        if (state.terrainSet >= state.shown().wangSets().size()) {
            state.terrainSet = state.shown().wangSets().size();
            state.terrain = 1;
            state.preview([](TiledNode& tileset) { addTerrainSet(tileset, "corner", "Terrains"); });
        }
        const WangSet& set = state.shown().wangSets()[state.terrainSet];
        const PixelRect tile = state.areaOf(state.cellAt(point));
        std::vector<std::size_t> points;
        for (std::size_t index = 0; index < terrainThirds.size(); ++index) {
            if (index % 2 == 0 ? set.hasEdges : set.hasCorners)
                points.push_back(index);
        }
        if (!pointer.control)
            points = {std::ranges::min(points, {}, [&](std::size_t index) {
                return glm::distance((Vec2(terrainThirds[index].x, terrainThirds[index].y) + 0.5) / 3.0,
                                     (point - tile.low) / tile.size());
            })};
        WangSet::Colours colours = terrainsOfTile(set, *id);
        for (const std::size_t index : points)
            colours[index] = static_cast<std::uint8_t>(
                pointer.shift ? 0 : std::min<std::ptrdiff_t>(state.terrain, std::ssize(set.colours)));
        if (colours != terrainsOfTile(set, *id))
            state.preview([&](TiledNode& tileset) {
                editTerrainSet(tileset, state.terrainSet, [&](TiledNode& own) {
                    markTerrains(own, {{*id, colours}});
                });
            });
    }
};

} // namespace lapidary
