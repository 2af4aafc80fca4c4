#pragma once

#include "core/Task.h"
#include "core/WorkerPool.h"
#include "sim/history/Branch.h"

namespace lapidary {

/// A test that plays a stretch of recorded play again, and expects it to end as it did.
struct RecordedTest {
    std::string lua;
    /// Unless it starts in a new world: the replay that it starts from, which must lie beside it as
    /// `NAME.replay`.
    std::string replay = {};
};

/// The stretch goes from the keyframe before the tick `from` to the tick `to`. Throws Error, or Cancelled.
[[nodiscard]] RecordedTest testOfRecording(const std::string& name, const Branch& branch, std::uint64_t from,
                                           std::uint64_t to, WorkerPool& workers, Task& task);

} // namespace lapidary
