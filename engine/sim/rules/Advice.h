#pragma once

#include "content/Game.h"

namespace lapidary {

/// One of Lua's own error messages, with what to write instead where the mistake is a common one.
[[nodiscard]] std::string withAdvice(const std::string& cause, const Game& game);

} // namespace lapidary
