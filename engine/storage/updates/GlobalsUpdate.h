#pragma once

#include "storage/updates/Merge.h"

namespace lapidary {

/// Brings all of a stored state but its level in line with the game: the variables, the phase, the sounds,
/// the timelines, the grants and the bullets. A phase, a timeline or bullets that the game lacks are kept
/// unseen only until the next tick, since they would come back out of their time.
[[nodiscard]] Value updateGlobals(const Value& state, const UpdateContext& context);

} // namespace lapidary
