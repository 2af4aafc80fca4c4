#pragma once

#include "editor/Document.h"
#include "editor/JobQueue.h"
#include "editor/Project.h"
#include "editor/Prompts.h"
#include "editor/RecoveryStore.h"

namespace lapidary {

/// The open documents: opening, saving and closing them, following their files, and keeping unsaved work for
/// a crash.
class DocumentManager {
public:
    /// All must outlive it. `beforeSaving` may throw, which stops the save.
    DocumentManager(const WorkbenchHost& host, EditorContext& context, Project& project, Prompts& prompts,
                    JobQueue& jobs, Callback beforeSaving);

    [[nodiscard]] std::vector<Document*> documents() const;
    [[nodiscard]] Document* find(const std::filesystem::path& file) const;
    /// The active document, and its editor. Null if none is open.
    [[nodiscard]] Document* current() const { return m_current; }
    [[nodiscard]] Editor* editor() const { return m_current ? &m_current->editor() : nullptr; }
    /// Makes a document the active one, and drops any stroke in progress.
    void bringForward(Document* document);
    /// Moves a tab before another, or with their number to the end.
    void move(std::size_t from, std::size_t before);
    /// Sets the size of the canvas, in points.
    void resize(const Vec2& size);

    /// Opens a file; without one, the game's first level or else its game.json. `then` is called once it is
    /// the active document.
    void open(std::filesystem::path file, const Callback& then = {});
    [[nodiscard]] bool opens(const std::filesystem::path& file) const { return kindOf(file) != nullptr; }
    void save(Document& document);
    /// Asks what to do with those that are not saved, and then goes on. `before` says what is about to be
    /// done, and with `mayDiscard` the user can throw their changes away.
    void settle(const std::vector<Document*>& documents, const std::string& before, bool mayDiscard,
                const Callback& then);
    /// Asks about its unsaved changes, and then closes it.
    void close(Document* document);
    /// Closes it without asking.
    void drop(Document* document);

    /// Looks at the disk again, and reloads or closes the documents whose files have changed or gone.
    void followDisk();
    /// Starts to keep unsaved work for the project's folder, and opens what an earlier run has left.
    void startRecovery();
    /// Writes the recovery files now. Throws Error if the last attempt failed.
    void keepUnsaved() { m_recovery->keep(m_documents); }

    [[nodiscard]] std::vector<Revision> unsavedRevisions() const;

    /// The file that is highlighted in the project's tree. It follows the active document.
    std::filesystem::path chosenFile;
    /// How each file was last seen, for when it is opened again.
    std::map<std::filesystem::path, EditorView> views;
    /// Whether the left button is down on the canvas. No command runs meanwhile.
    bool isStroking = false;

private:
    [[nodiscard]] const DocumentKind* kindOf(const std::filesystem::path& file) const;
    Document& add(const DocumentKind& kind, const std::filesystem::path& file, Document::Reading reading);
    void reload(Document& document, bool keepsEdits = false);
    Document::DiskChange compareWithDisk(Document& document);
    void recover(const Unsaved& unsaved);

    const WorkbenchHost& m_host;
    EditorContext& m_context;
    Project& m_project;
    Prompts& m_prompts;
    JobQueue& m_jobs;
    Callback m_beforeSaving;
    std::vector<std::unique_ptr<Document>> m_documents;
    Document* m_current = nullptr;
    std::unique_ptr<RecoveryStore> m_recovery;
    Vec2 m_viewSize{1};
};

} // namespace lapidary
