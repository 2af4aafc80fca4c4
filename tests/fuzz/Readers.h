#pragma once

#include "fuzz/Targets.h"

namespace lapidary::test {

/// The targets for a game's files and what a player stores, and those for single files that need no game.
[[nodiscard]] std::vector<FuzzTarget> gameTargets();
[[nodiscard]] std::vector<FuzzTarget> fileTargets();

/// Throws something that is no Error.
void insist(bool holds, const char* claim);

} // namespace lapidary::test
