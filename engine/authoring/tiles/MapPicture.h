#pragma once

#include "formats/Image.h"
#include "tiles/TileMap.h"

namespace lapidary {

/// A map's visible tiles and images, drawn without a graphics card and on any thread. It shows `bounds`,
/// halved until its longer side is at most so many pixels.
[[nodiscard]] Image drawMapPicture(const TileMap& map, const PixelRect& bounds, int longestSide);

} // namespace lapidary
