#pragma once

#include "authoring/document/FileChanges.h"

namespace lapidary {

/// The unsaved state of one document, kept outside its game for the time after a crash.
struct Unsaved {
    std::filesystem::path document;
    UnsavedFiles files;
    /// What the disk held then.
    FileHashes seen = {};
};

/// Where in a folder that of a document is kept.
std::filesystem::path recoveryFileOf(const std::filesystem::path& folder,
                                     const std::filesystem::path& document);

/// Each throws Error.
void writeRecovery(const std::filesystem::path& folder, const Unsaved& unsaved);
Unsaved readRecovery(const std::filesystem::path& file);

} // namespace lapidary
