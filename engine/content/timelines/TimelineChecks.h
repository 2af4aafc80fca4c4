#pragma once

#include "content/Game.h"
#include "content/timelines/Timeline.h"

#include <set>

namespace lapidary {

/// Every value that an element's `file` takes over time, except the empty one.
[[nodiscard]] std::set<std::string> filesNamedBy(const Element& element);

/// Warns of what the game's timelines name that is not there. One that is within itself, or too large with
/// all that is within it, is a fault.
void checkTimelines(Faults& faults, Game& game);

/// The names that `lookAt` can have: the timeline's actors, and the named entities of a level, which may be
/// null.
[[nodiscard]] std::vector<std::string> targetsIn(const Timeline& timeline, const Level* level);

} // namespace lapidary
