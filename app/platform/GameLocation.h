#pragma once

#include <QString>

#include <filesystem>

namespace lapidary {

/// The folder of a game, given as a path or as the name of a bundled game. Throws Error if there is none.
/// It needs a QCoreApplication, to know where the program is.
[[nodiscard]] std::filesystem::path locateGame(const QString& game);

[[nodiscard]] std::filesystem::path toPath(const QString& text);

} // namespace lapidary
