#pragma once

#include "sim/Action.h"

namespace lapidary {

/// As a screen calls it, such as `selectSlot`: the reverse of `actionKindNamed`, or the name of one of the
/// game's.
[[nodiscard]] std::string nameOfAction(const Action& action);

} // namespace lapidary
