#pragma once

#include <QString>

#include <QStringList>
#include <filesystem>
#include <vector>

/// The locations of games and of the user's files. These need a QCoreApplication, to know where the program
/// is.

namespace lapidary {

struct Game;

/// The folder of a game, given as a path or as the name of a bundled game. Throws Error if there is none.
[[nodiscard]] std::filesystem::path locateGame(const QString& game);
[[nodiscard]] std::vector<std::filesystem::path> bundledGames();
/// Whether one of those is there to start a game from.
[[nodiscard]] bool isTemplate(const std::filesystem::path& bundled);
/// The whole path of a game's folder, or nothing if it is a bundled game.
[[nodiscard]] std::string ownFolderOf(const Game& game);

/// A replay holds no path, so this machine remembers the folders of the games that it has recorded. An empty
/// `folder`, or a failure to write, is passed over.
void noteRecordedFolder(const std::filesystem::path& userFolder, const std::string& folder);
/// The latest first.
[[nodiscard]] QStringList recordedFolders(const std::filesystem::path& userFolder);
[[nodiscard]] bool holdsGame(const QString& folder);

/// What was installed with the program: `games`, `schemas`, `lua` and `docs`.
[[nodiscard]] std::filesystem::path supportFolder();
/// In the platform's usual places for the user's settings, and for data such as a game's worlds.
[[nodiscard]] std::filesystem::path settingsFile();
[[nodiscard]] std::filesystem::path userFolderOf(const std::string& gameId);
[[nodiscard]] std::filesystem::path profileFileOf(const std::string& gameId);
/// The folder for the editor's crash recovery files.
[[nodiscard]] std::filesystem::path recoveryFolder();
/// Where the editor keeps each game's window and tabs, and the user's shortcuts.
[[nodiscard]] std::filesystem::path editorMemoryFolder();
[[nodiscard]] std::filesystem::path shortcutsFile();

[[nodiscard]] std::filesystem::path toPath(const QString& text);
[[nodiscard]] QString fromPath(const std::filesystem::path& path);

} // namespace lapidary
