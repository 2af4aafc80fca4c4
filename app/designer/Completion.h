#pragma once

#include "content/Game.h"

namespace lapidary {

/// The words that can finish `before`, which is the start of a QML `text`, each with what it means.
[[nodiscard]] std::vector<std::pair<std::string, std::string>>
completeQml(const std::string& before, const std::string& text, const Game& game);

} // namespace lapidary
