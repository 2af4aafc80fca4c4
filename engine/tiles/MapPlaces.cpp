#include "tiles/MapPlaces.h"

namespace lapidary {

int topOfSideMap(const TileMap& map)
{
    return map.isInfinite() ? worldHeight / 2 : sideMapBottom + map.limits().height();
}

Vec3 placeOnMap(const TileMap& map, const Vec2& pixel)
{
    const Vec2 ground = glm::clamp(map.grid().groundAt(pixel), -2.0 * tileLimit, 2.0 * tileLimit);
    if (map.isSideView())
        return {ground.x, std::clamp(topOfSideMap(map) - ground.y, 0.0, 2.0 * worldHeight), sideMapDepth};
    return {ground.x, levelOfHeight(map.heightAt(pixel)), ground.y};
}

Vec2 pixelOnMap(const TileMap& map, const Vec3& point)
{
    return map.grid().pixelAt({point.x, map.isSideView() ? topOfSideMap(map) - point.y : point.z});
}

Vec3 placeOfObject(const TileMap& map, const MapLayer& layer, const MapObject& object)
{
    const Vec2 foot = object.foot();
    return placeOnMap(map,
                      Vec2(foot.x, map.isSideView() ? std::max(foot.y, object.bounds().high.y) : foot.y) +
                          layer.offset);
}

std::vector<Vec3> pointsOfObject(const TileMap& map, const MapLayer& layer, const MapObject& object)
{
    if (object.shape != MapObject::Shape::Polyline && object.shape != MapObject::Shape::Polygon)
        return {placeOfObject(map, layer, object)};
    std::vector<Vec3> points;
    for (const Vec2& point : object.outline)
        points.push_back(placeOnMap(map, point + layer.offset));
    return points;
}

} // namespace lapidary
