#pragma once

#include "authoring/document/Recovery.h"

#include <QLockFile>

#include <future>

namespace lapidary {

class Document;

/// Keeps unsaved work on the disk, in a folder of this run's own, for the time after a crash.
class Keeper {
public:
    /// `shelf` is shared by all runs on one game.
    explicit Keeper(std::filesystem::path shelf);
    /// What was not discarded stays.
    ~Keeper();

    /// What runs that have ended left behind. It moves into this run's folder, and faults are added to
    /// `notices`.
    std::vector<Unsaved> inherit(std::vector<std::string>& notices);

    /// Writes, in the background, those that have changed. Throws Error if the last attempt failed.
    void keep(const std::vector<std::unique_ptr<Document>>& documents);
    void discard(Document& document);

private:
    void finish();

    std::filesystem::path m_shelf;
    std::filesystem::path m_folder;
    std::unique_ptr<QLockFile> m_lock;
    std::future<void> m_writing;
};

} // namespace lapidary
