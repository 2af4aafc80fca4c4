#pragma once

#include "editor/WorkbenchHost.h"

#include <QTimer>

#include "editor/JobQueue.h"
#include <future>

namespace lapidary {

/// The game that is being edited: the files of its folder, its faults, and the changes to files that can be
/// taken back.
class Project {
public:
    /// The time and the size of each file.
    using Listing =
        std::map<std::filesystem::path, std::pair<std::filesystem::file_time_type, std::uintmax_t>>;

    /// The first three must outlive it. It keeps the context's folder, files and game. `due` is called when
    /// it is time for `startCheck`.
    Project(const WorkbenchHost& host, EditorContext& context, JobQueue& jobs, const Callback& due);

    /// Reads the game in another folder, at once.
    void setFolder(const std::filesystem::path& folder);
    /// Whether it is one of the games that come with the program, which are never changed.
    [[nodiscard]] bool isBundled() const;
    /// What opens when no file is named.
    [[nodiscard]] std::filesystem::path firstFile() const;

    /// The game's files, as they were when last listed.
    [[nodiscard]] const Listing& files() const { return m_listing; }
    [[nodiscard]] bool has(const std::filesystem::path& file) const { return m_listing.contains(file); }
    [[nodiscard]] bool hasChangedOnDisk() const { return listing() != m_listing; }
    /// Looks at the disk again. Returns the listing as it was before.
    Listing relist();
    /// A number that differs whenever the listing may.
    [[nodiscard]] int edition() const { return m_edition; }
    /// Notes one file that the editor has written itself.
    void noteWritten(const std::filesystem::path& file);

    /// Schedules a check of the game. With `redefines`, the editors get the reloaded game too.
    void check(bool redefines);
    /// Starts the check on another thread, if it is due, with the unsaved revisions in place of what the disk
    /// holds.
    void startCheck(const std::function<std::vector<Revision>()>& unsaved);
    [[nodiscard]] bool isChecking() const { return m_checking.valid(); }
    [[nodiscard]] bool hasCheckEnded() const;
    void finishCheck() { takeChecked(m_checking.get()); }
    [[nodiscard]] bool isUpToDate() const { return !m_checking.valid() && !m_checkDue; }
    /// Checks the game, and returns when that is done.
    void readNow(const std::vector<Revision>& unsaved, bool redefines);

    /// The game with all unsaved edits. Unlike the context's game, it follows the unsaved levels too.
    [[nodiscard]] const std::shared_ptr<const Game>& latest() const { return m_context.latest; }
    [[nodiscard]] const DiagnosticList& problems() const { return m_faults; }

    /// Writes and deletes files, as one step that can be taken back. Throws Error.
    void applyStep(const std::string& name, const FileChanges& changes);
    /// The name of the last such step, or nothing.
    [[nodiscard]] std::optional<std::string> lastStep() const;
    /// Throws Error if one of its files has changed since.
    void undoStep();

private:
    struct Checked {
        std::shared_ptr<const Game> game;
        DiagnosticList faults;
        bool redefines = false;
    };
    struct FileStep {
        std::string name;
        FileChanges done;
        FileChanges undoing;
    };

    [[nodiscard]] Listing listing() const;
    void publishListing();
    void takeChecked(const Checked& checked);

    const WorkbenchHost& m_host;
    EditorContext& m_context;
    JobQueue& m_jobs;
    Listing m_listing;
    int m_edition = 0;

    DiagnosticList m_faults;
    std::future<Checked> m_checking;
    /// Whether a check is due, and whether that redefines the game.
    std::optional<bool> m_checkDue;
    QTimer m_checkDelay;
    std::vector<FileStep> m_fileSteps;
};

/// The files that some revisions hold in place of the disk's. Where two hold one file, the first counts.
[[nodiscard]] UnsavedFiles filesOf(const std::vector<Revision>& revisions);

} // namespace lapidary
