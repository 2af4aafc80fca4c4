#pragma once

#include "sim/ColumnSource.h"
#include "storage/updates/Merge.h"
#include "tiles/TileMap.h"

namespace lapidary {

/// The tiles that rules have changed in a level's map, by the names of their layers and tilesets. Nothing if
/// there are none.
[[nodiscard]] Value tilesToValue(const ColumnSource& source);

/// Lays them over the map as it is now. Those that no longer fit it are told of and go to `unseen`, from
/// which they come back once they do. Throws Error, with the cause alone, for what no save could hold.
[[nodiscard]] std::shared_ptr<const ColumnSource> withStoredTiles(std::shared_ptr<const ColumnSource> source,
                                                                  const Value& tiles, Value& unseen,
                                                                  const UpdateContext& context);

/// The layers and tilesets, in words, whose stored tiles would no longer fit after an update.
[[nodiscard]] std::vector<std::string> partsLostFromMap(const TileMap& was, const TileMap& is);

} // namespace lapidary
