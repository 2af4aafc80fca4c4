#pragma once

#include "storage/Profile.h"

namespace lapidary {

/// Copies a profile's values by name into one without a file, as far as they fit the reloaded game.
void carryOver(const Profile& from, const Game& before, Profile& to, const Game& now);

} // namespace lapidary
