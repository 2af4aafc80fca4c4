#include "authoring/tiles/MapEditor.h"
#include "core/Random.h"
#include "formats/tiled/LayerData.h"
#include "tiles/TerrainBrush.h"

namespace lapidary {

namespace {

/// One of a stamp's tiles for each cell, by their probabilities.
class Dice {
public:
    Dice(const Stamp& stamp, const TileMap& map, std::uint64_t seed) : m_seed(seed)
    {
        stamp.cells().forEach([&](TilePos, std::uint32_t cell) {
            const TileUse tile = map.tileOf(cell);
            m_total += tile.tileset ? tile.tileset->probabilityOf(tile.id) : 1;
            m_tiles.emplace(m_total, cell);
        });
    }

    [[nodiscard]] std::uint32_t at(TilePos cell) const
    {
        const auto found = m_tiles.upper_bound(Random(deriveSeed(m_seed, cell.x, cell.y)).unit() * m_total);
        return found == m_tiles.end() ? 0 : found->second;
    }

private:
    std::uint64_t m_seed;
    double m_total = 0;
    std::map<double, std::uint32_t> m_tiles;
};

TileRect checked(const TileRect& cells)
{
    if (cells.area() > maxLayerCells)
        throw Error("that covers more than the limit of " + std::to_string(maxLayerCells) + " cells");
    return cells;
}

/// Adds the edges on the way from one cell to the next: two where they meet only at a corner.
void join(const MapGrid& grid, const TerrainBrush& brush, TilePos from, TilePos to,
          std::vector<TerrainBrush::Point>& points)
{
    for (int edge = 0; edge < 2 && from != to; ++edge) {
        const Vec2 middle = grid.middleOf(from);
        // A little askew, so that two edges are never equally near.
        points.push_back(brush.pointAt(middle + (grid.middleOf(to) - middle) * Vec2(0.41, 0.4)));
        from = grid.cellAt(2.0 * brush.pixelOf(points.back()) - middle);
    }
}

} // namespace

NodeRef MapEditor::withCells(const CellGrid& cells) const
{
    return editNode(map().root(), m_tool == Tool::Height ? NodePath() : layer()->path, [&](TiledNode& node) {
        node.cells = cells;
        if (node.tag == "layer" && !node.child("data"))
            node.add({"data", {{"encoding", "csv"}}});
        // A layer may be smaller than its map, until it is painted.
        for (const char* side : {"width", "height"})
            node.setNumber(side, std::max(node.integer(side), map().root()->integer(side)));
    });
}

bool MapEditor::mayPaint(TilePos cell) const
{
    return map().limits().contains(cell) && (m_selection.isBlank() || m_selection.at(cell) != 0);
}

TileRect MapEditor::brushAt(TilePos cell) const
{
    const TilePos low = cell - TilePos{m_brush / 2, m_brush / 2};
    return {low, low + TilePos{m_brush - 1, m_brush - 1}};
}

TileRect MapEditor::floodBounds() const
{
    return checked(map().isInfinite()
                       ? layer()->node->cells.bounds().united(cellsInView()).within(map().limits())
                       : map().limits());
}

void MapEditor::dab(CellGrid& cells, TilePos cell) const
{
    CellGrid::Writer writer(cells);
    const auto put = [&](TilePos at, std::uint32_t value) {
        if (mayPaint(at))
            writer.set(at, value);
    };
    if (m_tool == Tool::Eraser || m_tool == Tool::Height)
        brushAt(cell).forEach([&](TilePos at) { put(at, m_tool == Tool::Height ? m_height : 0); });
    else if (!m_random)
        m_stamp.forEachAt(map().grid(), cell, put);
    else if (const std::uint32_t tile = Dice(m_stamp, map(), m_strokes).at(cell); tile != 0)
        put(cell, tile);
}

void MapEditor::fill(CellGrid& cells, const CellGrid& mask, TilePos corner) const
{
    const Dice dice(m_random ? m_stamp : Stamp(), map(), m_strokes);
    const TileRect limits = map().limits();
    CellGrid::Writer writer(cells);
    mask.forEach([&](TilePos cell, std::uint32_t) {
        const std::uint32_t tile = m_random ? dice.at(cell) : m_stamp.repeatedAt(cell, corner);
        if (tile != 0 && limits.contains(cell) && (m_selection.isBlank() || m_selection.at(cell) != 0))
            writer.set(cell, tile);
    });
}

void MapEditor::paintTerrain(CellGrid& cells, const Vec2& from, const Vec2& to, const Pointer& pointer) const
{
    if (map().tilesets().empty() || m_terrainSet >= map().tilesets()[m_tileset].tileset->wangSets().size())
        return;
    const TileMap::UsedTileset& used = map().tilesets()[m_tileset];
    const MapGrid& grid = map().grid();
    const WangSet& set = used.tileset->wangSets()[m_terrainSet];
    const TerrainBrush brush(grid, set, used.firstGid,
                             m_selection.isBlank() ? map().limits() : m_selection.bounds());
    const int steps =
        std::min(4096, static_cast<int>(3 * glm::distance(grid.groundAt(from), grid.groundAt(to))) + 1);
    // A fence or a road joins the cells that a stroke passes through. One that joins none is a click.
    const bool joins = m_drag && !set.hasCorners &&
                       (pointer.kind != Pointer::Kind::Release || cells.differsFrom(layer()->node->cells) ||
                        grid.cellAt(to) != grid.cellAt(m_drag->from));
    std::vector<TerrainBrush::Point> points;
    TilePos last = grid.cellAt(from);
    for (int step = 1; step <= steps; ++step) {
        const Vec2 pixel = glm::mix(from, to, static_cast<double>(step) / steps);
        if (pointer.control || m_brush > 1)
            brushAt(grid.cellAt(pixel)).forEach([&](TilePos cell) {
                std::ranges::copy(brush.pointsOf(cell), std::back_inserter(points));
            });
        else if (!joins)
            points.push_back(brush.pointAt(pixel));
        else
            join(grid, brush, std::exchange(last, grid.cellAt(pixel)), grid.cellAt(pixel), points);
    }
    brush.paint(cells, points, static_cast<std::uint8_t>(m_terrain));
}

CellGrid MapEditor::movedCells(const Vec2& by, bool copies, CellGrid* selection) const
{
    const MapGrid& grid = map().grid();
    const CellGrid& before = layer()->node->cells;
    const CellGrid& moved = m_selection.isBlank() ? before : m_selection;
    CellGrid cells = before;
    CellGrid marks;
    CellGrid::Writer writer(cells);
    CellGrid::Writer marker(marks);
    if (!copies)
        moved.forEach([&](TilePos cell, std::uint32_t) { writer.set(cell, 0); });
    moved.forEach([&, limits = map().limits()](TilePos cell, std::uint32_t) {
        const TilePos to = grid.cellAt(grid.middleOf(cell) + by);
        if (limits.contains(to) && before.at(cell) != 0)
            writer.set(to, before.at(cell));
        if (limits.contains(to) && selection && !m_selection.isBlank())
            marker.set(to, 1);
    });
    if (selection)
        *selection = marks;
    return cells;
}

void MapEditor::select(const CellGrid& mask, const Pointer& pointer)
{
    CellGrid result;
    CellGrid::Writer writer(result);
    // As in Tiled: Shift adds, Ctrl takes away, and both keep what is in common.
    m_selection.forEach([&](TilePos cell, std::uint32_t) {
        if (pointer.control ? (mask.at(cell) != 0) == pointer.shift : pointer.shift)
            writer.set(cell, 1);
    });
    if (!pointer.control)
        mask.forEach([&](TilePos cell, std::uint32_t) { writer.set(cell, 1); });
    m_selection = result;
}

void MapEditor::pick(const TileRect& cells)
{
    if (m_tool == Tool::Height) {
        m_height = static_cast<int>(map().heights().at(cells.low));
        return;
    }
    // One cell gives the tile that shows in it, if this layer has none there.
    const MapLayer* from = layer();
    for (const MapLayer& one : map().layers())
        from = cells.area() == 1 && layer()->node->cells.at(cells.low) == 0 && one.visible &&
                       one.node->cells.at(cells.low) != 0
                   ? &one
                   : from;
    CellGrid taken;
    CellGrid::Writer writer(taken);
    checked(cells).forEach([&](TilePos cell) { writer.set(cell, from->node->cells.at(cell)); });
    m_stamp = {taken, cells};
    const TileUse tile = map().tileOf(taken.at(cells.low));
    for (std::size_t index = 0; index < map().tilesets().size(); ++index)
        m_tileset = map().tilesets()[index].tileset.get() == tile.tileset ? index : m_tileset;
    m_tile = tile.id;
    if (m_tool != Tool::Bucket && m_tool != Tool::Rectangle && m_tool != Tool::Line)
        m_tool = Tool::Stamp;
}

void MapEditor::pressTiles(const Pointer& pointer)
{
    const bool reads = pointer.button == Pointer::Button::Right || m_tool == Tool::Picker ||
                       m_tool == Tool::Select || m_tool == Tool::Wand;
    if (m_tool != Tool::Height && !(reads && layer() && layer()->node->tag == "layer"))
        needLayer("layer");
    if (!reads && m_stamp.isEmpty() &&
        (m_tool == Tool::Stamp || (m_tool >= Tool::Bucket && m_tool <= Tool::Line)))
        throw Error(map().tilesets().empty() ? "add a tileset first, from the Map menu"
                                             : "choose tiles in the palette first");
    const Vec2 pixel = pixelUnder(pointer.at);
    m_drag = {pointer, pixel, pixel, m_tool == Tool::Height ? map().heights() : layer()->node->cells};
    if (pointer.shift && m_lastDab && m_tool == Tool::Stamp)
        m_drag->last = map().grid().middleOf(*m_lastDab);
    dragTiles(pointer);
}

void MapEditor::dragTiles(const Pointer& pointer)
{
    const MapGrid& grid = map().grid();
    const Vec2 pixel = pixelUnder(pointer.at);
    const Vec2 last = std::exchange(m_drag->last, pixel);
    const TilePos first = grid.cellAt(m_drag->from);
    const TilePos cell = grid.cellAt(pixel);
    const bool stays =
        pointer.kind == Pointer::Kind::Move && cell == grid.cellAt(last) && m_tool != Tool::Terrain;
    if (m_drag->start.button == Pointer::Button::Right || stays)
        return;
    CellGrid& cells = m_drag->cells;
    switch (m_tool) {
    case Tool::Terrain:
        paintTerrain(cells, last, pixel, pointer);
        break;
    case Tool::Line:
        cells = layer()->node->cells;
        [[fallthrough]];
    case Tool::Stamp:
    case Tool::Eraser:
    case Tool::Height:
        for (const TilePos step : cellsOnLine(grid, m_tool == Tool::Line ? first : grid.cellAt(last), cell))
            dab(cells, step);
        m_lastDab = cell;
        break;
    case Tool::Rectangle:
        cells = layer()->node->cells;
        fill(cells, maskOf(checked(TileRect::between(first, cell).within(map().limits()))),
             TileRect::between(first, cell).low);
        break;
    case Tool::Bucket:
        if (pointer.kind == Pointer::Kind::Press)
            fill(cells, floodFrom(grid, layer()->node->cells, cell, floodBounds()), cell);
        break;
    case Tool::Move:
        cells = movedCells(grid.middleOf(cell) - grid.middleOf(first), pointer.control, nullptr);
        break;
    default:
        return;
    }
    preview(withCells(cells));
}

void MapEditor::releaseTiles(const Pointer& pointer)
{
    static constexpr std::array names{"Paint", "Paint terrain", "Fill", "Rectangle", "Line",      "Erase",
                                      "",      "Set heights",   "",     "",          "Move tiles"};
    const MapGrid& grid = map().grid();
    if (m_tool == Tool::Terrain)
        dragTiles(pointer);
    const Drag drag = *std::exchange(m_drag, std::nullopt);
    const TilePos first = grid.cellAt(drag.from);
    const TileRect spanned = TileRect::between(first, grid.cellAt(drag.last)).within(map().limits());
    if (drag.start.button == Pointer::Button::Right && (m_tool == Tool::Select || m_tool == Tool::Wand)) {
        m_selection = {};
    } else if (drag.start.button == Pointer::Button::Right || m_tool == Tool::Picker) {
        if (!spanned.isEmpty())
            pick(spanned);
    } else if (m_tool == Tool::Select) {
        select(glm::distance(pointer.at, drag.start.at) < 3 && !pointer.shift && !pointer.control
                   ? CellGrid()
                   : maskOf(checked(spanned)),
               drag.start);
    } else if (m_tool == Tool::Wand) {
        select(floodFrom(grid, layer()->node->cells, first, floodBounds()), drag.start);
    } else {
        if (m_tool == Tool::Move)
            movedCells(grid.middleOf(grid.cellAt(drag.last)) - grid.middleOf(first), true, &m_selection);
        ++m_strokes;
        change(names[static_cast<std::size_t>(m_tool)], withCells(drag.cells));
    }
}

void MapEditor::hoverTiles(const Pointer& pointer)
{
    m_preview.reset();
    if (pointer.kind == Pointer::Kind::Leave || !layer() || layer()->node->tag != "layer" || layer()->locked)
        return;
    CellGrid cells = layer()->node->cells;
    const Vec2 pixel = pixelUnder(pointer.at);
    if (m_tool == Tool::Terrain)
        paintTerrain(cells, pixel, pixel, pointer);
    else if (m_tool == Tool::Stamp || m_tool == Tool::Line)
        dab(cells, map().grid().cellAt(pixel));
    else
        return;
    preview(withCells(cells));
}

Stamp MapEditor::selectedTiles() const
{
    CellGrid taken;
    CellGrid::Writer writer(taken);
    m_selection.forEach(
        [&](TilePos cell, std::uint32_t) { writer.set(cell, layer()->node->cells.at(cell)); });
    return {taken, m_selection.bounds()};
}

void MapEditor::eraseSelection(const std::string& name)
{
    const NodePath path = needLayer("layer").path;
    changerOf(path)(name, [this](TiledNode& node) {
        CellGrid::Writer writer(node.cells);
        m_selection.forEach([&](TilePos cell, std::uint32_t) { writer.set(cell, 0); });
    });
}

void MapEditor::transformTiles(const std::string& name, const std::function<Stamp(const Stamp&)>& transform)
{
    if (m_selection.isBlank() || m_tool < Tool::Select) {
        m_stamp = transform(m_stamp);
        if (m_hover && !m_drag)
            hoverTiles(*m_hover);
        return;
    }
    const NodePath path = needLayer("layer").path;
    const Stamp tiles = transform(selectedTiles());
    const CellGrid before = std::exchange(m_selection, {});
    CellGrid::Writer marker(m_selection);
    transform({before, before.bounds()}).cells().forEach([&](TilePos cell, std::uint32_t) {
        marker.set(cell, map().limits().contains(cell) ? 1 : 0);
    });
    changerOf(path)(name, [&](TiledNode& node) {
        CellGrid::Writer writer(node.cells);
        before.forEach([&](TilePos cell, std::uint32_t) { writer.set(cell, 0); });
        tiles.cells().forEach([&](TilePos cell, std::uint32_t tile) {
            writer.set(cell, map().limits().contains(cell) ? tile : 0);
        });
    });
}

} // namespace lapidary
