#pragma once

#include "content/achievements/Achievements.h"
#include "gameplay/achievements/Ledger.h"

/// The progress of one achievement as a profile stores it, by the ids of its criteria.

namespace lapidary {

/// Without the attempts at a time limit, which end with their world.
[[nodiscard]] AchievementRecord lastingPartOf(const Achievement& achievement, AchievementRecord record);

/// What the achievement, as it is defined now, makes of what was stored.
[[nodiscard]] AchievementRecord recordFromValue(const Achievement& achievement, const Value& stored);

/// `stored`, which another process may have added to, with what the record has gained since `before`. Nothing
/// is taken back, not even of criteria that are gone.
[[nodiscard]] Value mergeRecord(const Achievement& achievement, const AchievementRecord& before,
                                const AchievementRecord& record, const Value& stored);

} // namespace lapidary
