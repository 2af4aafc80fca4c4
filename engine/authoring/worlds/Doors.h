#pragma once

#include "tiles/TileMap.h"

namespace lapidary {

// The doors between maps: a trigger with a `portal` on one, and the spawn point that it leads to on the
// other.

struct Door {
    /// In the pixels of its map.
    Vec2 at{0};
    std::string level;
    /// The name of the place of arrival, or empty for the level's start.
    std::string arrival;
    NodePath path;
};

[[nodiscard]] std::vector<Door> doorsOf(const TileMap& map);
/// The pixel of a map's object with a name, or of its start for an empty one.
[[nodiscard]] Vec2 pixelOfArrival(const TileMap& map, const std::string& name);
/// The root of a map with a spawn point in the cell at a pixel, unless one is there. `name` is made unique,
/// and is then the point's.
[[nodiscard]] NodeRef withArrival(const TileMap& map, const Vec2& pixel, std::string& name);
/// The root of a map with a door in the cell at a pixel. A trigger that is there becomes the door.
[[nodiscard]] NodeRef withDoor(const TileMap& map, const Vec2& pixel, const std::string& level,
                               const std::string& arrival);

} // namespace lapidary
