#pragma once

#include "core/Coordinates.h"
#include "tiles/TileMap.h"

namespace lapidary {

// Between the pixels of a map and the world. A map lies on the ground, or as a side view stands in x and y.

/// The y of a side-view map's bottom edge. What falls off it has room to get out of sight.
inline constexpr int sideMapBottom = 8;
inline constexpr int maxSideMapRows = worldHeight - sideMapBottom;
/// The z of all that moves on one.
inline constexpr double sideMapDepth = 0.5;

/// The y of the top of a side-view map's row 0.
[[nodiscard]] int topOfSideMap(const TileMap& map);

/// Where a pixel lies in the world: on the ground, or in the plane of a side view.
[[nodiscard]] Vec3 placeOnMap(const TileMap& map, const Vec2& pixel);
/// The pixel under a point of the world, or behind it in a side view.
[[nodiscard]] Vec2 pixelOnMap(const TileMap& map, const Vec3& point);

/// Where the entity that an object places stands.
[[nodiscard]] Vec3 placeOfObject(const TileMap& map, const MapLayer& layer, const MapObject& object);
/// The points of a polyline or a polygon, or else the place of the object.
[[nodiscard]] std::vector<Vec3> pointsOfObject(const TileMap& map, const MapLayer& layer,
                                               const MapObject& object);

} // namespace lapidary
