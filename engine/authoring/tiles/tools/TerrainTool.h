#pragma once

#include "authoring/tiles/MapPanels.h"
#include "authoring/tiles/tools/CellPainting.h"
#include "authoring/tiles/tools/CellTool.h"
#include "tiles/TerrainBrush.h"

namespace lapidary {

/// Paints the corners and edges of a terrain set, and chooses the tiles that fit.
class TerrainTool final : public CellTool {
public:
    static constexpr ToolInfo info{"tools.terrain", "Terrain brush", "T", "terrain",
                                   "Drag to paint corners and edges. Ctrl paints whole tiles."};

    explicit TerrainTool(MapEditState& shared) : CellTool(shared, "Paint terrain") {}

    void activate() override
    {
        const auto& all = state.map().tilesets();
        const auto hasTerrains = [](const TileMap::UsedTileset& used) {
            return !used.tileset->wangSets().empty();
        };
        if (const auto first = std::ranges::find_if(all, hasTerrains);
            first != all.end() && !hasTerrains(all[state.tileset]))
            state.tileset = static_cast<std::size_t>(first - all.begin());
    }

    void describe(Panels& panels) override
    {
        panels.options.push_back(countField("Size", state.brush, 1, 32, "In cells."));
        panels.palette = palette();
    }

private:
    void paint(Stroke& stroke, const Vec2& before, const Pointer& pointer) override
    {
        paintTerrain(stroke.cells, before, stroke.last, pointer);
    }

    bool sketch(CellGrid& cells, const Vec2& pixel, const Pointer& pointer) override
    {
        paintTerrain(cells, pixel, pixel, pointer);
        return true;
    }

    [[nodiscard]] TileRect cursorAt(TilePos cell) const override { return brushAt(state, cell); }
    [[nodiscard]] bool paintsWithinCells() const override { return true; }

    /// Adds the edges on the way from one cell to the next: two where they meet only at a corner.
    static void join(const MapGrid& grid, const TerrainBrush& brush, TilePos from, TilePos to,
                     std::vector<TerrainBrush::Point>& points)
    {
        for (int edge = 0; edge < 2 && from != to; ++edge) {
            const Vec2 middle = grid.middleOf(from);
            // A little askew, so that two edges are never equally near.
            points.push_back(brush.pointAt(middle + (grid.middleOf(to) - middle) * Vec2(0.41, 0.4)));
            from = grid.cellAt(2.0 * brush.pixelOf(points.back()) - middle);
        }
    }

    void paintTerrain(CellGrid& cells, const Vec2& from, const Vec2& to, const Pointer& pointer) const
    {
        if (state.map().tilesets().empty() ||
            m_terrainSet >= state.map().tilesets()[state.tileset].tileset->wangSets().size())
            return;
        const TileMap::UsedTileset& used = state.map().tilesets()[state.tileset];
        const MapGrid& grid = state.map().grid();
        const WangSet& set = used.tileset->wangSets()[m_terrainSet];
        const TerrainBrush brush(grid, set, used.firstGid,
                                 state.selection.isBlank() ? state.map().limits() : state.selection.bounds());
        const int steps =
            std::min(4096, static_cast<int>(3 * glm::distance(grid.groundAt(from), grid.groundAt(to))) + 1);
        // A fence or a road joins the cells that a stroke passes through. One that joins none is a click.
        const bool joins =
            activeStroke() && !set.hasCorners &&
            (pointer.kind != Pointer::Kind::Release || cells.differsFrom(state.layer()->node->cells) ||
             grid.cellAt(to) != grid.cellAt(activeStroke()->from));
        std::vector<TerrainBrush::Point> points;
        TilePos last = grid.cellAt(from);
        for (int step = 1; step <= steps; ++step) {
            const Vec2 pixel = glm::mix(from, to, static_cast<double>(step) / steps);
            if (pointer.control || state.brush > 1)
                brushAt(state, grid.cellAt(pixel)).forEach([&](TilePos cell) {
                    std::ranges::copy(brush.pointsOf(cell), std::back_inserter(points));
                });
            else if (!joins)
                points.push_back(brush.pointAt(pixel));
            else
                join(grid, brush, std::exchange(last, grid.cellAt(pixel)), grid.cellAt(pixel), points);
        }
        brush.paint(cells, points, static_cast<std::uint8_t>(m_terrain));
    }

    Palette palette()
    {
        Palette all{.title = "Terrains", .showsNames = true};
        std::vector<std::tuple<std::size_t, std::size_t, int>> choices;
        for (std::size_t index = 0; index < state.map().tilesets().size(); ++index) {
            const Tileset& tileset = *state.map().tilesets()[index].tileset;
            for (std::size_t set = 0; set < tileset.wangSets().size(); ++set) {
                const WangSet& wang = tileset.wangSets()[set];
                for (int colour = 1; colour <= std::ssize(wang.colours) + 1; ++colour) {
                    const bool erases = colour > std::ssize(wang.colours);
                    const auto fullest =
                        std::ranges::max_element(wang.tiles, {}, [colour](const WangSet::Tile& tile) {
                            return std::ranges::count(tile.colours, colour);
                        });
                    choices.emplace_back(index, set, erases ? 0 : colour);
                    all.swatches.push_back(
                        {erases || fullest == wang.tiles.end() ? "icon:eraser"
                                                               : pictureOfTile(tileset, fullest->id),
                         erases ? "No " + wang.name : wang.colours[colour - 1]->get("name"),
                         choices.back() == std::tuple(state.tileset, m_terrainSet, m_terrain)});
                }
            }
        }
        if (choices.empty())
            all.form = {
                noteField("No tileset has terrains yet. Its editor fills one from a layout in one step.")};
        if (!state.map().tilesets().empty())
            all.form.push_back(editTilesetButton(state));
        all.pick = [this, choices](int, int index) {
            std::tie(state.tileset, m_terrainSet, m_terrain) = choices.at(index);
        };
        return all;
    }

    /// The terrain set of the chosen tileset, and its colour from 1.
    std::size_t m_terrainSet = 0;
    int m_terrain = 1;
};

} // namespace lapidary
