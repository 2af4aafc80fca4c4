#pragma once

#include "content/GameFolder.h"
#include "content/achievements/Achievements.h"

namespace lapidary {

/// The game's items and variables must have been read. Its events are checked with the rules.
void readAchievementsFile(const GameFolder& files, Faults& faults, Game& game);

/// The all-of of a list of criteria, and all that lies in it.
[[nodiscard]] std::vector<Criterion> readCriteria(const ValueReader& list, Game& game);

} // namespace lapidary
