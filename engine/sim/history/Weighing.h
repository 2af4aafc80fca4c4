#pragma once

#include "sim/history/Branch.h"

/// How much memory a history holds, to within the allocator's own needs.

namespace lapidary {

/// What a keyframe does not share with an earlier one.
[[nodiscard]] std::size_t bytesBeyond(const Keyframe& keyframe, const Keyframe& before);
/// All of a chapter but its keyframe.
[[nodiscard]] std::size_t bytesOfTicks(const Chapter& chapter);

} // namespace lapidary
