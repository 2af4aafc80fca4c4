#pragma once

#include "storage/StoredState.h"
#include "storage/updates/Merge.h"

/// A world whose tile map the game has lost goes on at the game's start. It keeps the state that it had
/// unseen, until the player leaves the level that stands in.

namespace lapidary {

/// Whether a state is in a tile map that the game lacks.
[[nodiscard]] bool lacksMap(const Value& state, const StoredNames& names, const Game& game);
/// Whether the game has the level again that a state had lost.
[[nodiscard]] bool hasLostLevelBack(const Value& state, const StoredNames& names, const Game& game);

/// Takes a world back to the level that it had lost, if the game has that again. The player keeps what they
/// have gained since.
void returnToLostLevel(StoredWorld& stored, const UpdateContext& context);

/// Gives the world's level its current name. Returns whether it is a tile map that the game lacks, in which
/// case its ground and its columns are gone.
bool findLevel(StoredWorld& stored, const UpdateContext& context);

} // namespace lapidary
