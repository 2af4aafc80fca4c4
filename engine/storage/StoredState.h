#pragma once

#include "storage/ColumnFormat.h"

/// The state of a world as worlds and replays store it. docs/reference/stored-formats.md lists its keys.

namespace lapidary {

/// In a stored entity, the components that the game declares lie under this key, in a record `values`.
inline constexpr auto ownComponentsKey = "#own";

inline constexpr int stateFormat = 2;

struct StoredWorld {
    Value state;
    std::vector<StoredColumn> columns = {};
    /// The bytes of its kept levels, by the keys that the state lists.
    std::map<std::int64_t, Value> levels = {};
};

/// As one value, and back.
[[nodiscard]] Value storedWorldToValue(const StoredWorld& stored);
[[nodiscard]] StoredWorld storedWorldFromValue(const Value& value);

/// The record of the level that the players are in, or of the endless world.
[[nodiscard]] const Value& currentLevelOf(const Value& state);
[[nodiscard]] Value withCurrentLevel(const Value& state, const Value& level);

/// A hash of all that decides how a game plays: its files, the names of its assets, and the program's
/// version. `rules` are those that have replaced its own, if any.
[[nodiscard]] std::int64_t digestOf(const Game& game, const Value& rules = {});

/// A state of any earlier format in the present one. It keeps its `format`, which says how its columns are
/// stored.
[[nodiscard]] Value migrateState(const Value& state);

} // namespace lapidary
