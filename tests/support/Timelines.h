#pragma once

#include "core/Random.h"

#include <string>

namespace lapidary::test {

/// A timeline of four seconds for a TinyGame, with elements of most kinds, keys with any easing, and the cues
/// `c0`, `c1` and so on. Unless `inner` is empty, it nests the timeline of that name.
[[nodiscard]] std::string randomTimeline(Random& random, int elements, const std::string& inner = {});

/// Rectangles with a track of `frame.x` each, whose keys are a tenth of a second apart.
[[nodiscard]] std::string crowdedTimeline(int tracks, int keysEach);

} // namespace lapidary::test
