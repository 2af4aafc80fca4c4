#pragma once

#include "content/Game.h"

namespace lapidary {

/// The words that can finish a start of a .yarn file, each with what it means: commands, the titles of nodes,
/// variables, functions and speakers.
[[nodiscard]] std::vector<std::pair<std::string, std::string>> completeYarn(const std::string& before,
                                                                            const Game& game);

} // namespace lapidary
