#pragma once

#include "content/Game.h"
#include "formats/ModelFile.h"
#include <QImage>

namespace lapidary {

// Thumbnails of things in 3D, from above their front right corner. They need no graphics card, and are safe
// on any thread.

[[nodiscard]] QImage drawModelPicture(const ModelFile& file, int side);
[[nodiscard]] QImage drawStructurePicture(const Structure& structure, const Game& game, int side);

} // namespace lapidary
