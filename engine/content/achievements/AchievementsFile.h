#pragma once

#include "content/GameFolder.h"
#include "content/achievements/Achievements.h"

namespace lapidary {

/// The all-of of a list of criteria, and all that lies in it.
[[nodiscard]] std::vector<Criterion> readCriteria(const ValueReader& list, Game& game);

/// A list of criteria, as achievements.json gives it.
[[nodiscard]] const Schema& criteriaSchema();

} // namespace lapidary
