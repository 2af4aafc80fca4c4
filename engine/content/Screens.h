#pragma once

#include "content/Game.h"

namespace lapidary {

/// A screen's name without what does not count in it: letter case, hyphens, underscores and spaces.
[[nodiscard]] std::string plainScreenName(std::string_view name);

/// The shell's built-in screens, each as `Module/Name`.
[[nodiscard]] std::span<const std::string> shellScreenPaths();

/// The game's own screen of a name if it has one, or else the path of the shell's. Throws Error with the
/// nearest name if neither has it. The game may be null.
[[nodiscard]] std::variant<const Asset*, std::string> requireScreen(std::string_view name, const Game* game);

} // namespace lapidary
