#pragma once

#include "cli/Arguments.h"

#include "shell/GameChecks.h"
#include "storage/Replay.h"

namespace lapidary {

/// The game that `--game` names. Without that, of the games with the replay's id: the first that has its
/// files, or else the first of all. It needs a QCoreApplication. Throws Error.
[[nodiscard]] CheckedGame gameOfReplay(const ReplayReader& reader, const Arguments& arguments);

} // namespace lapidary
