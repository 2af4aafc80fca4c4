#include "tiles/TilePasses.h"

#include "core/Coordinates.h"
#include "core/Maths.h"
#include <algorithm>
#include <cmath>

namespace lapidary {
namespace {

constexpr auto passProperty = "lapidary.pass";

/// Saves find a layer by its name, so each pass has its own.
std::string nameOfPass(const std::string& group, const TilePass& pass)
{
    std::string name = group + ' ' + std::to_string(pass.order / TilePass::orderStep + 1);
    if (pass.order % TilePass::orderStep != TilePass::firstOnGrid)
        name += static_cast<char>('a' + pass.order % TilePass::orderStep);
    if (pass.offset != TilePos{})
        name += " at " + std::to_string(pass.offset.x) + ',' + std::to_string(pass.offset.y);
    return pass.percent == 100 ? name : name + ' ' + std::to_string(pass.percent) + '%';
}

TiledNode layerOfPass(const TilePass& pass, int id)
{
    TiledNode layer{"layer", {{"id", std::to_string(id)}, {"name", ""}}};
    if (pass.percent != 100)
        layer.setNumber("opacity", pass.percent / 100.0);
    if (pass.offset != TilePos{}) {
        layer.setNumber("offsetx", pass.offset.x);
        layer.setNumber("offsety", pass.offset.y);
    }
    layer.setProperty(passProperty, "int", std::to_string(pass.order));
    layer.add({"data", {{"encoding", "csv"}}});
    return layer;
}

/// The new cells of a rectangle, in each pass.
class PassRows {
public:
    PassRows(const TilePasses& passes, const TileRect& cells, bool mayAdd) : m_cells(cells), m_mayAdd(mayAdd)
    {
        for (const auto& entry : passes)
            m_rows[entry.first].resize(cells.area());
    }

    void put(TilePass wanted, TilePos cell, std::uint32_t gid)
    {
        const std::size_t slot =
            static_cast<std::size_t>(cell.y - m_cells.low.y) * m_cells.width() + (cell.x - m_cells.low.x);
        auto found = m_rows.find(wanted);
        while (found != m_rows.end() && found->second[slot] != 0 &&
               wanted.order % TilePass::orderStep < TilePass::firstOnGrid - 1) {
            ++wanted.order;
            found = m_rows.find(wanted);
        }
        if (found == m_rows.end() && m_mayAdd && m_rows.size() < maxAutoPasses)
            found = m_rows.try_emplace(wanted, m_cells.area()).first;
        if (found == m_rows.end()) {
            found = std::ranges::min_element(m_rows, {}, [&](const auto& entry) {
                const TilePos apart = entry.first.offset - wanted.offset;
                return std::tuple(std::abs(apart.x) + std::abs(apart.y),
                                  std::abs(entry.first.percent - wanted.percent), entry.second[slot] != 0,
                                  std::abs(entry.first.order - wanted.order));
            });
        }
        if (found != m_rows.end())
            found->second[slot] = gid;
    }

    /// It leaves alone the rows that stay the same, so their chunks stay shared.
    void storeIn(TilePasses& passes) const
    {
        const auto width = static_cast<std::size_t>(m_cells.width());
        std::vector<std::uint32_t> old(width);
        for (const auto& [pass, rows] : m_rows) {
            CellGrid& grid = passes[pass];
            CellGrid::Writer writer(grid);
            for (int row = 0; row < m_cells.height(); ++row) {
                const std::span now = std::span(rows).subspan(row * width, width);
                grid.readRow(m_cells.low + TilePos{0, row}, old);
                if (!std::ranges::equal(old, now))
                    writer.setRow(m_cells.low + TilePos{0, row}, now);
            }
        }
    }

private:
    TileRect m_cells;
    bool m_mayAdd;
    std::map<TilePass, std::vector<std::uint32_t>> m_rows;
};

} // namespace

std::pair<TilePos, TilePos> PassWriter::anchorOf(TilePos pixel) const
{
    const TilePos cell{
        std::clamp(floorDivide(pixel.x + m_cellSize.x / 2, m_cellSize.x), m_limits.low.x, m_limits.high.x),
        std::clamp(floorDivide(pixel.y + m_cellSize.y / 2, m_cellSize.y), m_limits.low.y, m_limits.high.y)};
    return {cell, pixel - TilePos{cell.x * m_cellSize.x, cell.y * m_cellSize.y}};
}

void PassWriter::replace(const TileRect& cells, std::span<const LooseTile> tiles)
{
    if (cells.isEmpty())
        return;
    const TileRect around = cells.grown(1);
    std::vector<int> depths(around.area());
    const auto depthAt = [&](TilePos cell) -> int& {
        return depths[static_cast<std::size_t>(cell.y - around.low.y) * around.width() +
                      (cell.x - around.low.x)];
    };
    const auto sign = [](int value) { return std::clamp(value, -1, 1); };
    PassRows rows(*m_passes, cells, m_mayAdd);
    for (const LooseTile& tile : tiles) {
        const auto [cell, offset] = anchorOf(tile.at);
        if (!around.contains(cell) || std::abs(offset.x) >= m_cellSize.x ||
            std::abs(offset.y) >= m_cellSize.y)
            continue;
        TilePass pass{0, offset, static_cast<int>(std::lround(tile.alpha * 100))};
        if (offset == TilePos{})
            pass.order = depthAt(cell)++ * TilePass::orderStep + TilePass::firstOnGrid;
        if (!cells.contains(cell))
            continue;
        // A tile off the grid goes just over the highest that it covers.
        if (offset != TilePos{})
            TileRect::between(cell, cell + TilePos{sign(offset.x), sign(offset.y)})
                .forEach([&](TilePos covered) {
                    pass.order = std::max(pass.order, depthAt(covered) * TilePass::orderStep);
                });
        rows.put(pass, cell, tile.gid);
    }
    rows.storeIn(*m_passes);
}

std::optional<TilePass> passOf(const TiledNode& layer)
{
    const TiledNode* order = layer.tag == "layer" ? layer.property(passProperty) : nullptr;
    if (!order)
        return std::nullopt;
    return TilePass{std::max(0, order->integer("value")),
                    {layer.integer("offsetx"), layer.integer("offsety")},
                    static_cast<int>(std::lround(std::clamp(layer.number("opacity", 1), 0.0, 1.0) * 100))};
}

TilePasses passesOfGroup(const TiledNode& group)
{
    TilePasses passes;
    for (const NodeRef& child : group.children) {
        if (const std::optional pass = passOf(*child))
            passes[*pass] = child->cells;
    }
    return passes;
}

void setPassesOfGroup(TiledNode& group, const TilePasses& passes, TilePos mapSize, int& nextId)
{
    std::map<TilePass, NodeRef> old;
    std::erase_if(group.children, [&](const NodeRef& child) {
        const std::optional pass = passOf(*child);
        if (pass)
            old[*pass] = child;
        return pass.has_value();
    });
    auto place = std::ranges::find_if(group.children, [](const NodeRef& child) { return child->isLayer(); });
    for (const auto& [pass, cells] : passes) {
        TiledNode layer = old.contains(pass) ? *old.at(pass) : layerOfPass(pass, nextId++);
        layer.set("name", nameOfPass(group.get("name"), pass));
        layer.setNumber("width", mapSize.x);
        layer.setNumber("height", mapSize.y);
        layer.cells = cells;
        place = group.children.insert(place, std::make_shared<const TiledNode>(std::move(layer))) + 1;
    }
}

} // namespace lapidary
