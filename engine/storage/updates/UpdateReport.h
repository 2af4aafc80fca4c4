#pragma once

#include "content/Game.h"

namespace lapidary {

/// What an update of a game does to the saves of the release before, with a line for each effect.
struct UpdateReport {
    /// What players will no longer have, although their saves may keep it unseen.
    std::vector<std::string> losses;
    std::vector<std::string> changes;
};

[[nodiscard]] UpdateReport compareReleases(const Game& before, const Game& now);

} // namespace lapidary
