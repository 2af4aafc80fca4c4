#pragma once

#include "sim/Keyframe.h"
#include "storage/ColumnFormat.h"

namespace lapidary {

/// All of a world's state but its edited columns. `kept` is what `loadState` gave, or nothing. Throws Error
/// past the limits.
[[nodiscard]] Value stateToValue(const Keyframe& keyframe, const Value& kept);

/// All its edited columns.
[[nodiscard]] std::vector<StoredColumn> columnsToStore(const Keyframe& keyframe);

} // namespace lapidary
