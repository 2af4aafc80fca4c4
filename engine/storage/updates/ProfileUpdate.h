#pragma once

#include "content/achievements/Achievements.h"
#include "storage/ProfileFile.h"

namespace lapidary {

/// Renames and converts a profile's rows, if the game has changed since they were written.
void updateProfile(ProfileRows& rows, const Game& game, std::vector<std::string>& notices);

/// The criterion that a stored id stands for, or null. An id that is not given follows from what the
/// criterion counts, and so changes with the names in it.
[[nodiscard]] const Criterion* findCriterion(const Achievement& achievement, const std::string& storedId,
                                             std::span<const Rename> renames);

/// Gives a profile what it lacks and the worlds in a folder have: each variable as the latest world holds it,
/// and the achievements whose rewards they got.
void fillFromWorlds(ProfileRows& rows, const std::filesystem::path& folder, const Game& game);

} // namespace lapidary
