#pragma once

#include "sim/ColumnSource.h"
#include "storage/updates/Merge.h"

namespace lapidary {

/// The tiles that rules have changed in a level's map, by the names of their layers and tilesets. Nothing if
/// there are none.
[[nodiscard]] Value tilesToValue(const ColumnSource& source);

/// Lays them over the map as it is now, and tells of those that no longer fit it. Throws Error, with the
/// cause alone, for what no save could hold.
[[nodiscard]] std::shared_ptr<const ColumnSource>
withStoredTiles(std::shared_ptr<const ColumnSource> source, const Value& tiles, const UpdateContext& context);

} // namespace lapidary
