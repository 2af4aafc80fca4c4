#include "gameplay/camera/MapFraming.h"

#include "content/MapLevel.h"

namespace lapidary {
namespace {

/// The rows that stay between a subject and the edge of the view.
constexpr double framingMargin = 3;

/// The size that some subjects take in a view with a zoom of 1.
Vec2 spreadOf(const Shot& shot, const MapLevel& map, const Box& subjects)
{
    const TileMap& tiles = *map.map();
    const MapCamera camera{.tilted = shot.tilted};
    PixelRect seen;
    for (int corner = 0; corner < 8; ++corner) {
        const Vec3 point =
            glm::mix(subjects.low - glm::abs(shot.offset), subjects.high + glm::abs(shot.offset),
                     Vec3(corner & 1, corner >> 1 & 1, corner >> 2));
        seen.include(camera.toView(tiles.grid(), pixelOnMap(tiles, point), 2 * point.y));
    }
    return seen.size() + 2 * framingMargin * tiles.grid().cellSize().y;
}

/// The largest view that a shot declares, at a zoom of 1. Rounding the scale down shows up to half as much
/// again as its sight.
Vec2 declaredSize(const Shot& shot, const MapLevel& map)
{
    constexpr double mostRows = 96;
    const double row = map.map()->grid().cellSize().y;
    const Vec2 spread = shot.followedCount > 1 ? spreadOf(shot, map, shot.subjects) : Vec2(0);
    return Vec2(widestAspect, 1) *
           std::min(std::max({1.5 * shot.sight * row, spread.x, spread.y}), mostRows * row);
}

double leastScale(const Shot& shot, const MapLevel& map, const Vec2& size)
{
    const Vec2 scales = size / declaredSize(shot, map);
    return std::max(scales.x, scales.y);
}

/// The pixels that the view must stay in. It is empty where nothing limits that.
PixelRect limitsOf(const Shot& shot, const TileMap& map)
{
    PixelRect limits = map.isInfinite() ? PixelRect() : map.grid().boundsOf(map.limits());
    if (shot.bounds == Shot().bounds)
        return limits;
    PixelRect own;
    for (int corner = 0; corner < 4; ++corner)
        own.include(pixelOnMap(
            map, glm::mix(shot.bounds.low, shot.bounds.high, Vec3(corner & 1, corner >> 1, corner >> 1))));
    if (limits.isEmpty())
        return own;
    return {glm::clamp(own.low, limits.low, limits.high), glm::clamp(own.high, limits.low, limits.high)};
}

} // namespace

double scaleOnMap(const Shot& shot, const MapLevel& map, const Vec2& size, bool even)
{
    const double scale = size.y / (shot.sight * map.map()->grid().cellSize().y);
    const double least = leastScale(shot, map, size);
    return scale < 1 || !even ? std::max(scale, least) : std::max(std::round(scale), std::ceil(least));
}

double zoomToFrame(const Shot& shot, const MapLevel& map, const Box& subjects, const Vec2& size, double scale)
{
    if (shot.followedCount < 2)
        return 1;
    const Vec2 fitting = size / spreadOf(shot, map, subjects);
    return std::min(1.0, std::max(std::min(fitting.x, fitting.y), leastScale(shot, map, size)) / scale);
}

MapCamera centredOn(MapCamera camera, const Vec3& feet, const Shot& shot, const MapLevel& map)
{
    const TileMap& tiles = *map.map();
    const MapGrid& grid = tiles.grid();
    const double height = 2 * (feet.y - levelOfHeight(0));
    // It looks at the body, and not at the feet.
    camera.centre = tiles.isSideView() ? pixelOnMap(tiles, feet + Vec3(0, 1, 0))
                                       : pixelOnMap(tiles, feet) - Vec2(0, camera.shift(grid, height + 1));
    if (const PixelRect whole = limitsOf(shot, tiles); !whole.isEmpty()) {
        const Vec2 seen = camera.centre - camera.toPixel(grid, Vec2(0));
        const Vec2 half = glm::min(seen, whole.size() / 2.0);
        camera.centre = glm::max(whole.low + half - Vec2(0, camera.shift(grid, height)),
                                 glm::min(camera.centre, whole.high - half));
        // What a side view has to spare is sky.
        if (tiles.isSideView())
            camera.centre.y = std::min(camera.centre.y, whole.high.y - seen.y);
    }
    return camera;
}

MapCamera snapped(MapCamera camera, const MapGrid& grid)
{
    const Vec2 points = Vec2(1, camera.squash(grid)) * camera.zoom;
    camera.centre = (glm::round(camera.centre * points) + glm::fract(camera.size / 2.0)) / points;
    return camera;
}

Box groundInSight(const Shot& shot, const MapLevel& map, double drift)
{
    const TileMap& tiles = *map.map();
    const MapCamera camera = centredOn({{}, 1, shot.tilted, declaredSize(shot, map)},
                                       shot.subjects.middle() + shot.offset, shot, map);
    std::optional<Box> seen;
    for (int corner = 0; corner < 4; ++corner) {
        // High ground shows from farther south than low.
        const Vec2 point = camera.size * Vec2(corner & 1, corner >> 1);
        const Vec2 ground =
            tiles.grid().groundAt(camera.toPixel(tiles.grid(), point, corner < 2 ? 0 : map.highestGround()));
        const Vec3 place(ground.x, 0, tiles.isSideView() ? sideMapDepth : ground.y);
        seen = seen.value_or(Box{place, place}).around({place, place});
    }
    // What stands just outside may reach in.
    const Vec3 margin = Vec3(1, 0, tiles.isSideView() ? 0 : 1) * (drift + 2);
    const Box wide{seen->low - margin, seen->high + margin};
    const std::optional bounds = map.bounds();
    return bounds ? Box{bounds->nearestTo(wide.low), bounds->nearestTo(wide.high)} : wide;
}

} // namespace lapidary
