#pragma once

#include "content/Game.h"
#include "theme/ThemeTokens.h"

namespace lapidary {

struct CheckedGame {
    std::shared_ptr<const Game> game;
    ThemeTokens theme;
};

/// Loads a game's data, its rules and its theme. Throws Error with every fault. A screen that does not
/// compile is no reason not to play, since the shell's stands in for it.
[[nodiscard]] CheckedGame openGame(const std::filesystem::path& folder);

/// The same with some files as the editor has them. Whatever its faults, it returns them and as much as could
/// be read.
std::pair<CheckedGame, DiagnosticList> openGameLeniently(const std::filesystem::path& folder,
                                                         const UnsavedFiles& unsaved);

/// The same, but it compiles the screens too, and looks up the names in them. It runs none of them, and needs
/// a QGuiApplication.
CheckedGame checkGame(const std::filesystem::path& folder);

} // namespace lapidary
