#pragma once

#include "storage/Profile.h"

namespace lapidary {

/// Gives a profile without a file what another holds, by name, as far as it fits the second edition of their
/// game.
void carryOver(const Profile& from, const Game& before, Profile& to, const Game& now);

} // namespace lapidary
