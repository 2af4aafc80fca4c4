#pragma once

#include "core/Maths.h"
#include "tiles/TileMap.h"

namespace lapidary {

/// How a tile map is seen. Both views project in parallel, and in both whatever is higher is nearer, so that
/// the y of the world alone sorts tiles, sprites and models.
struct MapCamera {
    /// The pixel of the flat picture in the middle of the view.
    Vec2 centre{0};
    /// The points of the view that one pixel of the map takes.
    double zoom = 1;
    /// From 45 degrees above, with heights; or else as Tiled draws it.
    bool tilted = false;
    /// The size of the view, in points.
    Vec2 size{1};

    /// How much shorter the ground looks from north to south. Diamonds are drawn foreshortened already.
    double squash(const MapGrid& grid) const
    {
        return tilted && !grid.hasDiamonds() ? 0.7071067811865476 : 1;
    }
    /// The pixels that a block of height takes.
    double lift(const MapGrid& grid) const
    {
        return grid.hasDiamonds() ? grid.cellSize().y : grid.cellSize().x * squash(grid);
    }
    /// The pixels of the flat picture by which a height seems to move the ground north.
    double shift(const MapGrid& grid, double height) const
    {
        return tilted ? height / 2 * lift(grid) / squash(grid) : 0;
    }

    Vec2 toView(const MapGrid& grid, const Vec2& pixel, double height = 0) const
    {
        return size / 2.0 + (pixel - centre - Vec2(0, shift(grid, height))) * Vec2(1, squash(grid)) * zoom;
    }
    Vec2 toPixel(const MapGrid& grid, const Vec2& point, double height = 0) const
    {
        return centre + (point - size / 2.0) / (Vec2(1, squash(grid)) * zoom) + Vec2(0, shift(grid, height));
    }

    /// The pixel of the ground that shows at a point of the view, whatever its height.
    Vec2 groundUnder(const TileMap& map, const Vec2& point) const
    {
        for (std::uint32_t height = tilted && !map.heights().isBlank() ? maxTileHeight : 0; height > 0;
             --height) {
            if (const Vec2 pixel = toPixel(map.grid(), point, height); map.heightAt(pixel) >= height)
                return pixel;
        }
        return toPixel(map.grid(), point);
    }

    bool operator==(const MapCamera&) const = default;
};

/// The yaw that points up the screen.
inline double upwardYaw(const MapGrid& grid)
{
    return grid.hasDiamonds() ? 315 : 0;
}

} // namespace lapidary
