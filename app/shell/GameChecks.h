#pragma once

#include "content/Game.h"
#include "theme/ThemeTokens.h"

namespace lapidary {

struct CheckedGame {
    std::shared_ptr<const Game> game;
    ThemeTokens theme;
};

/// Loads a game's data, its rules and its theme. Throws Error with every fault. A screen that does not
/// compile is no fault here, since the shell's own stands in for it.
[[nodiscard]] CheckedGame openGame(const std::filesystem::path& folder,
                                   LevelLoading loading = LevelLoading::OnDemand);

/// Like `openGame`, with all levels and with the editor's unsaved files. It returns the faults, with as much
/// as could be read.
std::pair<CheckedGame, DiagnosticList> openGameLeniently(const std::filesystem::path& folder,
                                                         const UnsavedFiles& unsaved);

/// Like `openGame`, but also compiles the screens, and checks the names in them and in the rules. It runs
/// none of them, and needs a QGuiApplication.
CheckedGame checkGame(const std::filesystem::path& folder);

} // namespace lapidary
