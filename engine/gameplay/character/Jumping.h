#pragma once

#include "gameplay/character/Controls.h"
#include "gameplay/character/Walker.h"

namespace lapidary {

/// Gives a walker that neither swims, flies nor climbs its vertical speed for this tick: that of a jump, if
/// one is due, or else of its fall. `isHeld` says whether it has something to jump from. Returns whether it
/// has jumped.
bool jumpOrFall(Walker& walker, const Button& jump, bool isHeld, double gravityScale);

/// Ends coyote time and a jump's cut, and gives the air jumps back, as a spring, a ladder or water does.
void resetJumps(Walker& walker);

} // namespace lapidary
