#pragma once

#include "sim/Keyframe.h"
#include "storage/StoredState.h"

namespace lapidary {

// A kept level is stored once, as a world of its own from the moment at which it was left, and is never
// rewritten. A state only lists the keys of those that it has.

/// What a state's list says of one.
struct KeptLevelEntry {
    std::string level;
    std::uint64_t hash = 0;
    /// That of the game which it can be read with as it is, or 0 if it needs placeholders.
    std::int64_t digest = 0;

    /// Always negative.
    [[nodiscard]] std::int64_t key() const;
};

/// Nothing if there are none.
[[nodiscard]] Value listKeptLevels(const Keyframe& keyframe);
/// Throws Error, with the cause alone, for what no save could hold.
[[nodiscard]] std::vector<KeptLevelEntry> keptLevelsListedIn(const Value& state);
[[nodiscard]] std::map<std::int64_t, const KeptLevel*> keptLevelsByKey(const Keyframe& keyframe);

/// These throw Error, with the cause alone.
[[nodiscard]] Value packKeptLevel(const KeptLevel& level);
/// The level that a world is in, as a kept one.
[[nodiscard]] Value packLevelOf(StoredWorld stored);
[[nodiscard]] StoredWorld unpackKeptLevel(const Value& bytes);

} // namespace lapidary
