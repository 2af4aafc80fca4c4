#pragma once

#include "content/Game.h"
#include "sim/Action.h"

namespace lapidary {

/// The actions of the test bot in a tick: it roams, looks, jumps, digs, builds, crafts, sorts its stacks and
/// presses the game's own actions. They follow from the seed and the tick alone, so a resumed world is played
/// as if it had never stopped.
[[nodiscard]] std::vector<Action> botActions(const Game& game, std::uint64_t seed, std::uint64_t tick);

} // namespace lapidary
