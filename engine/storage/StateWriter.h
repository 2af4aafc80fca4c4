#pragma once

#include "sim/Keyframe.h"

namespace lapidary {

/// All of a world's state but its edited columns. `kept` is what `loadState` gave, or nothing. Throws Error
/// past the limits.
[[nodiscard]] Value stateToValue(const Keyframe& keyframe, const Value& kept);

} // namespace lapidary
