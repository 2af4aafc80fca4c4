#pragma once

#include <span>

namespace lapidary {

/// The processor time of all the process's threads so far.
[[nodiscard]] double processCpuMs();

/// The memory that the process holds now, and the most that it has held. Both are 0 where the system does not
/// say.
[[nodiscard]] double residentMiB();
[[nodiscard]] double peakResidentMiB();

/// The value that this share of the samples does not exceed, or 0 if there are none.
[[nodiscard]] double percentile(std::span<const double> samples, double share);

} // namespace lapidary
