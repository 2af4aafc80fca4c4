#pragma once

#include "fuzz/Targets.h"

namespace lapidary::test {

/// Those of the files of a game and of what a player stores, and those of single files that need no game.
[[nodiscard]] std::vector<FuzzTarget> gameTargets();
[[nodiscard]] std::vector<FuzzTarget> fileTargets();

/// Throws something that is no Error.
void insist(bool holds, const char* claim);

} // namespace lapidary::test
