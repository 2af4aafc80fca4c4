#pragma once

#include "content/Game.h"
#include "content/timelines/Timeline.h"

namespace lapidary {

/// The cues that lie after one moment and up to another, in order, with those of the timelines within it.
[[nodiscard]] std::vector<const Timeline::Cue*> cuesBetween(const Timeline& timeline, double after,
                                                            double upTo, const Game& game);

} // namespace lapidary
