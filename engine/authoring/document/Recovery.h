#pragma once

#include "authoring/document/FileChanges.h"

namespace lapidary {

/// The crash recovery data of one document: its unsaved state, kept outside its game.
struct Unsaved {
    std::filesystem::path document;
    UnsavedFiles files;
    /// The hashes of the files on the disk at that time.
    FileHashes seen = {};
};

/// The path of a document's recovery file in a folder.
std::filesystem::path recoveryFileOf(const std::filesystem::path& folder,
                                     const std::filesystem::path& document);

/// Each throws Error.
void writeRecovery(const std::filesystem::path& folder, const Unsaved& unsaved);
Unsaved readRecovery(const std::filesystem::path& file);

} // namespace lapidary
