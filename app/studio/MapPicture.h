#pragma once

#include "tiles/TileMap.h"
#include <QImage>

namespace lapidary {

/// A map's visible tiles and images, drawn without a graphics card and on any thread. It shows `bounds`,
/// halved until its longer side is at most so many pixels.
[[nodiscard]] QImage drawMapPicture(const TileMap& map, const PixelRect& bounds, int longestSide);

} // namespace lapidary
