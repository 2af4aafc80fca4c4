#include "gameplay/camera/Projection.h"

#include "tiles/MapPlaces.h"

namespace lapidary {
namespace {

/// The points from the eye to the plane of the view.
double focalLength(const Projection& view)
{
    return view.size.y / 2 / std::tan(glm::radians(view.pose.fieldOfView / 2));
}

} // namespace

std::optional<Vec2> Projection::project(const Vec3& point) const
{
    if (!map) {
        constexpr double nearest = 0.05;
        const Vec3 seen = (point - pose.eye) * pose.axes();
        return seen.z < nearest
                   ? std::nullopt
                   : std::optional(size / 2.0 + Vec2(seen.x, -seen.y) / seen.z * focalLength(*this));
    }
    const MapGrid& grid = map->grid();
    const Vec2 pixel = pixelOnMap(*map, point);
    if (camera.tilted || map->isSideView())
        return camera.toView(grid, pixel, 2 * (point.y - levelOfHeight(0)));
    // The flat view leaves out the height of the ground, but not that above it.
    return camera.toView(grid, pixel) - Vec2(0, std::max(0.0, point.y - levelOfHeight(map->heightAt(pixel))) *
                                                    camera.lift(grid) * camera.zoom);
}

Vec2 Projection::bearingOf(const Vec3& point) const
{
    if (const std::optional seen = project(point))
        return *seen - size / 2.0;
    // What is right behind shows at the bottom edge.
    const Vec3 seen = (point - pose.eye) * pose.axes();
    return {seen.x, -seen.y - seen.z / 4 + 0.001};
}

Vec3 Projection::directionThrough(const Vec2& point) const
{
    const Vec2 across = (point - size / 2.0) / focalLength(*this);
    return directionOf(pose.axes() * Vec3(across.x, -across.y, 1));
}

Segment Projection::lineOnMap(const Vec2& point) const
{
    constexpr double length = 64;
    const MapGrid& grid = map->grid();
    const Vec3 end = placeOnMap(*map, camera.groundUnder(*map, point));
    const Vec2 south = grid.groundAt({0, camera.lift(grid) / camera.squash(grid)}) - grid.groundAt({0, 0});
    return {end + (map->isSideView() ? Vec3(0, 0, 1) : Vec3(south.x, 1, south.y)) * length, end};
}

} // namespace lapidary
