#pragma once

#include "content/Game.h"
#include "content/timelines/Timeline.h"

#include <set>

namespace lapidary {

/// All that the `file` of an element ever is, but for nothing.
[[nodiscard]] std::set<std::string> filesNamedBy(const Element& element);

/// Warns of what the game's timelines name that is not there. One that is within itself, or too large with
/// all that is within it, is a fault.
void checkTimelines(Faults& faults, Game& game);

} // namespace lapidary
