#pragma once

#include "sim/history/Branch.h"

/// How much memory a history holds, to within the allocator's own needs.

namespace lapidary {

/// The bytes that a keyframe does not share with another.
[[nodiscard]] std::size_t bytesBeyond(const Keyframe& keyframe, const Keyframe& other);
/// The bytes of a segment without its keyframe.
[[nodiscard]] std::size_t bytesOfTicks(const HistorySegment& segment);

} // namespace lapidary
