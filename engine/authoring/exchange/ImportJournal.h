#pragma once

#include "authoring/document/FileChanges.h"

/// An import writes several files. While it does, a draft in the game's folder lists them, so that the next
/// import can take back what a killed one has half done.

namespace lapidary {

/// Like `applyChanges`, with that list.
void applyImport(const FileChanges& changes, const std::filesystem::path& game);

/// Deletes the drafts of killed imports, and the files of one that had not written all of them, unless those
/// have been changed since.
void clearKilledImports(const std::filesystem::path& game);

} // namespace lapidary
