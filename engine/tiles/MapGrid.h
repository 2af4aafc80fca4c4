#pragma once

#include "core/Maths.h"
#include "tiles/TiledNode.h"

#include <glm/mat2x2.hpp>

namespace lapidary {

/// A part of a map's picture, in its pixels. The default is empty.
struct PixelRect {
    Vec2 low{1e18};
    Vec2 high{-1e18};

    bool isEmpty() const { return high.x < low.x; }
    Vec2 size() const { return high - low; }
    void include(const Vec2& point);
    void include(const PixelRect& other);
    bool overlaps(const PixelRect& other) const
    {
        return low.x < other.high.x && high.x > other.low.x && low.y < other.high.y && high.y > other.low.y;
    }
    PixelRect moved(const Vec2& by) const { return {low + by, high + by}; }
    bool operator==(const PixelRect&) const = default;
};

/// Whether a point lies in a polygon.
bool isInside(const Vec2& point, std::span<const Vec2> polygon);

enum class Orientation : std::uint8_t { Orthogonal, Isometric, Staggered, Hexagonal };

/// Where a map's cells lie. There are three measures: cells, the pixels of the flat picture, and the ground,
/// which is the x and z of the world. A cell covers one square of ground.
class MapGrid {
public:
    static constexpr std::array orientationNames{"orthogonal", "isometric", "staggered", "hexagonal"};

    MapGrid() = default;
    explicit MapGrid(const TiledNode& map);

    Orientation orientation() const { return m_orientation; }
    bool hasDiamonds() const
    {
        return m_orientation == Orientation::Isometric || m_orientation == Orientation::Staggered;
    }
    Vec2 cellSize() const { return m_size; }

    /// The top left of a cell's box.
    Vec2 cornerOf(TilePos cell) const;
    Vec2 middleOf(TilePos cell) const { return cornerOf(cell) + m_size / 2.0; }
    /// The corners of a cell, clockwise.
    std::vector<Vec2> outlineOf(TilePos cell) const;
    TilePos cellAt(const Vec2& pixel) const;
    PixelRect boundsOf(const TileRect& cells) const;
    /// The cells whose boxes meet a rectangle, and perhaps more.
    TileRect cellsIn(const PixelRect& pixels) const;

    Vec2 groundAt(const Vec2& pixel) const { return m_toGround * (pixel - m_origin); }
    Vec2 pixelAt(const Vec2& ground) const { return m_origin + m_toPixels * ground; }
    /// How many pixels a step of ground is along x and along z.
    const glm::dmat2& groundAxes() const { return m_toPixels; }

    /// The cell some steps of ground away.
    TilePos step(TilePos cell, TilePos by) const;
    /// The cells that share a side with one.
    std::vector<TilePos> neighboursOf(TilePos cell) const;

    /// Between the coordinates that objects are stored in and pixels. They differ on an isometric map.
    Vec2 pixelOfObject(const Vec2& stored) const;
    Vec2 objectOfPixel(const Vec2& pixel) const;

    bool operator==(const MapGrid&) const = default;

private:
    bool isStaggered() const { return m_orientation >= Orientation::Staggered; }
    bool isShifted(int index) const { return ((index & 1) != 0) != m_shiftsEven; }

    Orientation m_orientation = Orientation::Orthogonal;
    Vec2 m_size{16};
    /// From one column and from one row to the next.
    Vec2 m_pitch{16};
    double m_side = 0;
    bool m_shiftsColumns = false;
    bool m_shiftsEven = false;
    Vec2 m_origin{0};
    glm::dmat2 m_toPixels{16};
    glm::dmat2 m_toGround{1.0 / 16};
};

} // namespace lapidary
