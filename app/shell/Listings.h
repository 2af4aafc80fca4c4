#pragma once

#include "facets/shell/Libraries.h"
#include "storage/WorldStore.h"

/// The rows of the lists that show what is on the disk.

namespace lapidary {

[[nodiscard]] std::vector<WorldList::Values> listWorlds(const WorldStore& store, const Game& game);
/// Recent folders that no longer hold a game are left out.
[[nodiscard]] std::vector<GameList::Values> listGames(const QStringList& recent, const QString& language,
                                                      bool templates = false);
[[nodiscard]] std::vector<FolderList::Values> listFolders(const QString& folder);

/// An image URL, or nothing.
[[nodiscard]] QString coverOf(const Game& game);
/// Of a world by its key, or of the game's profile if that is empty.
[[nodiscard]] std::vector<BackupList::Values> listBackups(const QString& world, const Game& game);

} // namespace lapidary
