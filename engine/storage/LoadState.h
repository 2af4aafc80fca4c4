#pragma once

#include "sim/Keyframe.h"
#include "storage/StoredState.h"

namespace lapidary {

struct LoadedState {
    SavedWorld world;
    /// What the game cannot use, but for the level's part, which is the world's `unseen`. Pass it to
    /// `stateToValue`, which carries it along.
    Value kept = {};
    /// Whether the stored columns would mean something else beside the next state, so that all must be
    /// written.
    bool hasStaleColumns = false;
    /// In a level, what to write then for each of `world.columns`, unless it has been edited since.
    std::map<ColumnPos, StoredColumn> restated = {};
    /// The variables that the profile held when the world was saved, and no longer does, by the game's index.
    std::vector<std::size_t> leftProfile = {};
    /// The hash that the world must have once its input tail has run, if it is known.
    std::optional<std::uint64_t> presentHash = std::nullopt;
};

/// Reads a state of any format, and updates it if the game has changed since. What could not be found or had
/// to be converted is noted in `notices`. Throws Error, with the cause alone, for what no save could hold.
[[nodiscard]] LoadedState loadState(StoredWorld stored, const Game& game, std::vector<std::string>& notices);

} // namespace lapidary
