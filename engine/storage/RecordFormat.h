#pragma once

#include "content/achievements/Achievements.h"
#include "gameplay/achievements/AchievementProgress.h"

/// The progress of one achievement as a profile stores it, by the ids of its criteria.

namespace lapidary {

/// A record without the progress of criteria with a time limit, which ends with its world.
[[nodiscard]] AchievementRecord lastingPartOf(const Achievement& achievement, AchievementRecord record);

/// Reads a stored record for the achievement as it is defined now.
[[nodiscard]] AchievementRecord recordFromValue(const Achievement& achievement, const Value& stored);

/// Merges what a record has gained since `before` into `stored`, which another process may have added to.
/// Nothing is removed, not even of criteria that are gone.
[[nodiscard]] Value mergeRecord(const Achievement& achievement, const AchievementRecord& before,
                                const AchievementRecord& record, const Value& stored);

} // namespace lapidary
