#pragma once

#include "authoring/document/Recovery.h"

#include <QLockFile>

#include <future>

namespace lapidary {

class Document;

/// Keeps unsaved work on the disk for crash recovery, in a folder of this run's own.
class RecoveryStore {
public:
    /// `root` is the folder that all runs on one game share.
    explicit RecoveryStore(std::filesystem::path root);
    /// Recovery files that were not discarded stay on the disk.
    ~RecoveryStore();

    /// Takes over the recovery files that ended runs have left behind. They move into this run's folder, and
    /// faults are added to `notices`.
    std::vector<Unsaved> adoptAbandoned(std::vector<std::string>& notices);

    /// Writes the recovery files of the documents that have changed, in the background. Throws Error if the
    /// last attempt failed.
    void keep(const std::vector<std::unique_ptr<Document>>& documents);
    void discard(Document& document);

private:
    void finish();

    std::filesystem::path m_root;
    std::filesystem::path m_folder;
    std::unique_ptr<QLockFile> m_lock;
    std::future<void> m_writing;
};

} // namespace lapidary
