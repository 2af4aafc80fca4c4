#pragma once

#include "content/Game.h"
#include "content/Reading.h"

namespace lapidary {

/// Adds the phases that every game has, with the game's changes, and then its own. Its sounds must have been
/// listed.
void readPhases(const ValueReader& section, const ValueReader& first, Game& game);

/// The section `phases` of game.json.
[[nodiscard]] Schema phasesSchema();

} // namespace lapidary
