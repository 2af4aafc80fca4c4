#pragma once

#include "content/GameFolder.h"
#include "content/achievements/Achievements.h"

namespace lapidary {

/// Reads a list of criteria as an all-of group, followed by its members.
[[nodiscard]] std::vector<Criterion> readCriteria(const ValueReader& list, Game& game);

/// A list of criteria, as achievements.json gives it.
[[nodiscard]] const Schema& criteriaSchema();

} // namespace lapidary
