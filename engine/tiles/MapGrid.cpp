#include "tiles/MapGrid.h"

#include "core/Text.h"

#include <glm/geometric.hpp>
#include <glm/matrix.hpp>

namespace lapidary {

namespace {

TilePos floorOf(const Vec2& point)
{
    const Vec2 whole = glm::floor(glm::clamp(point, -2.0 * tileLimit, 2.0 * tileLimit));
    return {static_cast<int>(whole.x), static_cast<int>(whole.y)};
}

} // namespace

void PixelRect::include(const Vec2& point)
{
    low = glm::min(low, point);
    high = glm::max(high, point);
}

void PixelRect::include(const PixelRect& other)
{
    low = glm::min(low, other.low);
    high = glm::max(high, other.high);
}

bool isInside(const Vec2& point, std::span<const Vec2> polygon)
{
    bool inside = false;
    for (std::size_t index = 0; index < polygon.size(); ++index) {
        const Vec2& a = polygon[index];
        const Vec2& b = polygon[(index + 1) % polygon.size()];
        if ((a.y > point.y) != (b.y > point.y) && point.x < a.x + (point.y - a.y) / (b.y - a.y) * (b.x - a.x))
            inside = !inside;
    }
    return inside;
}

MapGrid::MapGrid(const TiledNode& map)
    : m_size(std::max(1, map.integer("tilewidth")), std::max(1, map.integer("tileheight"))), m_pitch(m_size),
      m_shiftsColumns(map.get("staggeraxis") == "x"), m_shiftsEven(map.get("staggerindex") == "even")
{
    for (std::size_t index = 0; index < orientationNames.size(); ++index)
        m_orientation = sameName(map.get("orientation"), orientationNames[index])
                            ? static_cast<Orientation>(index)
                            : m_orientation;
    if (isStaggered()) {
        // Tiled works with even sizes here.
        const int axis = m_shiftsColumns ? 0 : 1;
        m_pitch = m_size = glm::max(glm::floor(m_size / 2.0) * 2.0, 2.0);
        m_side = m_orientation == Orientation::Hexagonal
                     ? std::clamp<double>(map.integer("hexsidelength"), 0, m_size[axis])
                     : 0;
        m_pitch[axis] = std::floor((m_size[axis] - m_side) / 2) + m_side;
        m_origin[axis] = (m_size[axis] - m_pitch[axis]) / 2;
    }
    m_toPixels = {m_pitch.x, 0, 0, m_pitch.y};
    if (hasDiamonds()) {
        m_toPixels = {m_size.x / 2, m_size.y / 2, -m_size.x / 2, m_size.y / 2};
        m_origin = isStaggered() ? cornerOf({}) + Vec2(m_size.x / 2, 0)
                                 : Vec2(std::floor(map.integer("height") * m_size.x / 2), 0);
    }
    m_toGround = glm::inverse(m_toPixels);
}

Vec2 MapGrid::cornerOf(TilePos cell) const
{
    if (m_orientation == Orientation::Isometric)
        return pixelAt({cell.x, cell.y}) - Vec2(m_size.x / 2, 0);
    Vec2 corner = Vec2(cell.x, cell.y) * m_pitch;
    if (isStaggered() && isShifted(m_shiftsColumns ? cell.x : cell.y))
        corner[m_shiftsColumns ? 1 : 0] += m_size[m_shiftsColumns ? 1 : 0] / 2;
    return corner;
}

std::vector<Vec2> MapGrid::outlineOf(TilePos cell) const
{
    const double w = m_size.x;
    const double h = m_size.y;
    const double tip = ((m_shiftsColumns ? w : h) - m_side) / 2;
    std::vector<Vec2> points{{0, 0}, {w, 0}, {w, h}, {0, h}};
    if (hasDiamonds())
        points = {{w / 2, 0}, {w, h / 2}, {w / 2, h}, {0, h / 2}};
    else if (isStaggered() && m_shiftsColumns)
        points = {{tip, 0}, {w - tip, 0}, {w, h / 2}, {w - tip, h}, {tip, h}, {0, h / 2}};
    else if (isStaggered())
        points = {{w / 2, 0}, {w, tip}, {w, h - tip}, {w / 2, h}, {0, h - tip}, {0, tip}};
    for (Vec2& point : points)
        point += cornerOf(cell);
    return points;
}

TilePos MapGrid::cellAt(const Vec2& pixel) const
{
    if (!isStaggered())
        return floorOf(m_orientation == Orientation::Orthogonal ? pixel / m_size : groundAt(pixel));
    const TilePos guess = floorOf(pixel / m_pitch);
    const int axis = m_shiftsColumns ? 0 : 1;
    TilePos nearest = guess;
    double least = 1e18;
    TileRect{guess - TilePos{1, 1}, guess}.forEach([&](TilePos cell) {
        // 1 on the cell's outline.
        const Vec2 away = glm::abs(pixel - middleOf(cell)) / (m_size / 2.0);
        const double distance =
            std::max(away[1 - axis], away[axis] + away[1 - axis] * (1 - m_side / m_size[axis]));
        if (distance < least) {
            least = distance;
            nearest = cell;
        }
    });
    return nearest;
}

PixelRect MapGrid::boundsOf(const TileRect& cells) const
{
    PixelRect bounds;
    for (const int y : {cells.low.y, cells.low.y + 1, cells.high.y}) {
        for (const int x : {cells.low.x, cells.low.x + 1, cells.high.x}) {
            if (cells.contains({x, y}))
                bounds.include(PixelRect{cornerOf({x, y}), cornerOf({x, y}) + m_size});
        }
    }
    return bounds;
}

TileRect MapGrid::cellsIn(const PixelRect& pixels) const
{
    if (m_orientation == Orientation::Orthogonal)
        return {cellAt(pixels.low), cellAt(pixels.high - 1e-6)};
    TileRect cells;
    for (const Vec2& corner :
         {pixels.low, pixels.high, Vec2(pixels.low.x, pixels.high.y), Vec2(pixels.high.x, pixels.low.y)})
        cells = cells.united({cellAt(corner), cellAt(corner)});
    return cells.grown(2);
}

TilePos MapGrid::step(TilePos cell, TilePos by) const
{
    return m_orientation == Orientation::Staggered ? cellAt(middleOf(cell) + m_toPixels * Vec2(by.x, by.y))
                                                   : cell + by;
}

std::vector<TilePos> MapGrid::neighboursOf(TilePos cell) const
{
    if (!isStaggered())
        return {cell + TilePos{0, -1}, cell + TilePos{1, 0}, cell + TilePos{0, 1}, cell + TilePos{-1, 0}};
    const std::vector outline = outlineOf(cell);
    std::vector<TilePos> found;
    for (std::size_t index = 0; index < outline.size(); ++index)
        found.push_back(cellAt(outline[index] + outline[(index + 1) % outline.size()] - middleOf(cell)));
    return found;
}

Vec2 MapGrid::pixelOfObject(const Vec2& stored) const
{
    return m_orientation == Orientation::Isometric ? pixelAt(stored / m_size.y) : stored;
}

Vec2 MapGrid::objectOfPixel(const Vec2& pixel) const
{
    return m_orientation == Orientation::Isometric ? groundAt(pixel) * m_size.y : pixel;
}

} // namespace lapidary
