#pragma once

#include "sim/Keyframe.h"
#include "storage/ColumnFormat.h"
#include "storage/StoredState.h"

namespace lapidary {

/// All of a world's state but its edited columns and what its kept levels hold. `kept` is what `loadState`
/// gave, or nothing. Throws Error past the limits.
[[nodiscard]] Value stateToValue(const Keyframe& keyframe, const Value& kept);

/// The same with all its edited columns and its kept levels.
[[nodiscard]] StoredWorld storeWorld(const Keyframe& keyframe);

} // namespace lapidary
