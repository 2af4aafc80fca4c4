#pragma once

#include "content/Game.h"

namespace lapidary {

/// A warning for each file of rules that has the same text as an earlier one. All files run, so a forgotten
/// copy makes everything happen twice.
[[nodiscard]] DiagnosticList copiedRules(const Game& game);

} // namespace lapidary
