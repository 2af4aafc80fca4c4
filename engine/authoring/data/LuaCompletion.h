#pragma once

#include "content/Game.h"

namespace lapidary {

/// The words that can finish a start of Lua source, each with what it means: the API, the game's variables
/// and components, an event's fields, and within quotes the names that a call takes.
[[nodiscard]] std::vector<std::pair<std::string, std::string>> completeLua(const std::string& before,
                                                                           const Game& game, bool isTest);

} // namespace lapidary
