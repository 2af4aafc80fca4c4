#pragma once

#include "content/Game.h"

namespace lapidary {

/// A state's `kept`, which is what updates have put aside, in the two parts that a door separates.
struct Unseen {
    /// It goes with the players.
    Value ofWorld;
    /// It ends with the level, or is kept with it.
    Value ofLevel;

    /// The state must have the game's names.
    [[nodiscard]] static Unseen of(const Value& state, const Game& game);
    [[nodiscard]] Value joined() const;
};

} // namespace lapidary
