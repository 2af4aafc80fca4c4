#pragma once

#include "content/Game.h"
#include "sim/Action.h"

namespace lapidary {

/// What a restless player does in a tick: roam, look, jump, dig, build, craft, sort its stacks and press the
/// game's own actions. It follows from the seed and the tick alone, so a resumed world is played as if it had
/// never stopped.
[[nodiscard]] std::vector<Action> botActions(const Game& game, std::uint64_t seed, std::uint64_t tick);

} // namespace lapidary
