#pragma once

#include "tiles/TileMap.h"

namespace lapidary {

// Writing the place and the shape of a map's object. Coordinates are as the file stores them.

void setPlace(TiledNode& object, const Vec2& stored);
/// Sets an object's rectangle by two opposite corners.
void setCorners(TiledNode& object, const Vec2& a, const Vec2& b);
/// The `points` of a polygon or a polyline.
[[nodiscard]] std::string pointsText(std::span<const Vec2> points, const Vec2& origin);

} // namespace lapidary
