#pragma once

#include "formats/tiled/LayerData.h"

namespace lapidary {

/// The two forms of Tiled's files. Paths are as the file has them. Reading throws Error as `file:place:
/// cause`.

TiledNode parseTiledXml(std::string_view bytes, const std::string& file, TiledBudget& budget);
std::string tiledXmlOf(const TiledNode& root);

TiledNode parseTiledJson(std::string_view bytes, const std::string& file, TiledBudget& budget);
std::string tiledJsonOf(const TiledNode& root);

} // namespace lapidary
